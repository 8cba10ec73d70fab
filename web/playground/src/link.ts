// The whole state as the fragment of an address, which no server sees.

import { type State, validState } from "./state.ts";

/** A short link can unpack to far more than anyone would type. */
const MAX_BYTES = 16 << 20;

export async function toFragment(state: State): Promise<string> {
  const json = new Blob([JSON.stringify(state)]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return `#${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Throws if the fragment is cut short or is not one of ours. */
export async function fromFragment(fragment: string): Promise<State> {
  const binary = atob(fragment.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
  const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited());
  return validState(await new Response(json).json());
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) throw new RangeError("the link holds too much");
      controller.enqueue(chunk);
    },
  });
}
