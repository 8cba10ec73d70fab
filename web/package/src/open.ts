/** Opens a WebAssembly file in a browser or a worker. */
export function open(url: string | URL): Promise<Response | Uint8Array> {
  return fetch(url);
}
