// The main entry: WGSL, SPIR-V and Vulkan GLSL to GLSL, SPIR-V, WGSL, HLSL and MSL.

import * as bindings from "../wasm/full.js";
import { Compiler } from "./full-compiler.js";
import { loader } from "./instance.js";
import type { WasmSource } from "./types/options.js";

export * from "./common.js";
export type { ShaderModule } from "./full-module.js";
export type { Compiler };

const start = loader(bindings, (instance) => new Compiler(instance));

/** Starts the compiler, from the package's own file unless `wasm` is given. Later calls share it. */
export function load(wasm?: WasmSource): Promise<Compiler> {
  return start(wasm ?? new URL("../wasm/full_bg.wasm", import.meta.url));
}
