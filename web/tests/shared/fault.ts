import { ShaderError } from "tint-rs";

/** Makes the stack overflow inside the compiler, by calling it with too little left. */
export function overflowInside(tint: { readWgsl(source: string): unknown }): ShaderError {
  const source = `const deep = ${"(".repeat(200)}1${")".repeat(200)};`;
  const descend = (): ShaderError => {
    try {
      return descend();
    } catch {
      // With the least stack left, the call fails before the compiler can say why.
      try {
        tint.readWgsl(source);
      } catch (error) {
        if (error instanceof ShaderError) return error;
        throw error;
      }
      return new ShaderError("unsupported", "the stack did not overflow");
    }
  };
  return descend();
}
