// A module keeps its input, to be read again after a fault. So what can change is copied.

const encoder = new TextEncoder();

/** `text` in UTF-8. A byte-order mark becomes a space, so positions still index the string. */
export function sourceText(text: string): Uint8Array {
  if (typeof text !== "string") throw new TypeError("the source must be a string");
  return encoder.encode(text.startsWith("\uFEFF") ? ` ${text.slice(1)}` : text);
}

export function sourceBytes(binary: ArrayBufferLike | ArrayBufferView): Uint8Array {
  if (ArrayBuffer.isView(binary)) {
    return new Uint8Array(binary.buffer, binary.byteOffset, binary.byteLength).slice();
  }
  if (typeof binary?.byteLength !== "number") {
    throw new TypeError("SPIR-V must be an ArrayBuffer or a typed array");
  }
  return new Uint8Array(binary).slice();
}

/** A deep copy of the arrays and plain objects in `options`. */
export function snapshot<T>(options: T): T {
  if (Array.isArray(options)) return options.map(snapshot) as T;
  if (Object.prototype.toString.call(options) !== "[object Object]") return options;
  const entries = Object.entries(options as object);
  return Object.fromEntries(entries.map(([name, value]) => [name, snapshot(value)])) as T;
}
