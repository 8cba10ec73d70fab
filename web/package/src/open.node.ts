import { readFile } from "node:fs/promises";

/** Opens a WebAssembly file in Node, whose `fetch` takes no files. */
export function open(url: string | URL): Promise<Response | Uint8Array> {
  const isWeb = /^(https?|data|blob):/i.test(String(url));
  return isWeb ? fetch(url) : readFile(/^file:/i.test(String(url)) ? new URL(url) : url);
}
