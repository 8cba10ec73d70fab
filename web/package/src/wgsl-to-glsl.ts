// The small entry: only WebGPU's WGSL to GLSL.

import * as bindings from "../wasm/small.js";
import { BasicCompiler } from "./compiler.js";
import { Handle } from "./handle.js";
import { type Instance, loader } from "./instance.js";
import { BasicModule } from "./module.js";
import type { MainEntryOption, WasmSource } from "./types/options.js";

export * from "./common.js";
export type ShaderModule = BasicModule;
export type Compiler = BasicCompiler<ShaderModule, MainEntryOption>;

function create(instance: Instance): Compiler {
  return new BasicCompiler(instance, bindings.Program, (source, options) => {
    const read = () => bindings.Module.readWgsl(source, options);
    return new BasicModule(new Handle(instance, read));
  });
}

const start = loader(bindings, create);

/** Starts the compiler, from the package's own file unless `wasm` is given. Later calls share it. */
export function load(wasm?: WasmSource): Promise<Compiler> {
  return start(wasm ?? new URL("../wasm/small_bg.wasm", import.meta.url));
}
