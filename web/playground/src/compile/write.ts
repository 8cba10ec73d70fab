import type { Origin, PassDump, PipelineOptions, ShaderModule } from "tint-rs";
import type { State } from "../state.ts";
import { targets } from "../targets.ts";
import type { Link, Output } from "./outcome.ts";

export const SOURCE_NAME = "source";

interface Shader {
  code: string;
  sourceMap?: {
    files: string[];
    lines: (Origin & ({ glslLine: number } | { outputLine: number }))[];
  };
}

interface Writer {
  write(debugInfo: boolean): Shader;
  trace(): PassDump[];
  words?(): Uint32Array<ArrayBuffer>;
}

/** One entry point of `module`, for the target that `state` names. */
export function write(module: ShaderModule, state: State, pipeline: PipelineOptions): Output {
  const writer = writerFor(module, state, { ...pipeline, debugInfo: state.debugInfo });
  const start = performance.now();
  const { code, sourceMap: _, ...host } = writer.write(state.debugInfo);
  const milliseconds = performance.now() - start;
  const dumps = [{ pass: "read", ir: module.toIr() }, ...writer.trace()];
  return {
    code,
    ...(writer.words && { binary: writer.words() }),
    links: links(writer.write(true), state.debugInfo),
    host,
    passes: dumps.map(({ pass, ir }, at) => ({ name: pass, isIdle: ir === dumps[at - 1]?.ir })),
    ir: dumps[state.pass]?.ir,
    milliseconds,
  };
}

function writerFor(module: ShaderModule, state: State, shared: PipelineOptions): Writer {
  const bind = <Options>(
    options: Options,
    write: (options: Options) => Shader,
    trace: (options: Options) => PassDump[],
  ): Writer => ({
    write: (debugInfo) => write({ ...options, debugInfo }),
    trace: () => trace(options),
  });
  const choice = state.version;
  switch (state.target) {
    case "glsl":
      return bind(
        { ...shared, version: targets.glsl.version(choice) },
        (options) => module.toGlsl(options),
        (options) => module.trace("glsl", options),
      );
    case "wgsl":
      return bind(
        { ...shared, dialect: targets.wgsl.version(choice), minify: state.minify },
        (options) => module.toWgsl(options),
        (options) => module.trace("wgsl", options),
      );
    case "hlsl":
      return bind(
        { ...shared, model: targets.hlsl.version(choice) },
        (options) => module.toHlsl(options),
        (options) => module.trace("hlsl", options),
      );
    case "msl":
      return bind(
        { ...shared, version: targets.msl.version(choice) },
        (options) => module.toMsl(options),
        (options) => module.trace("msl", options),
      );
    case "spirv": {
      const options = { ...shared, version: targets.spirv.version(choice) };
      const writer = bind(
        options,
        (options) => module.toSpirvAssembly(options),
        (options) => module.trace("spirv", options),
      );
      return { ...writer, words: () => module.toSpirv(options).words };
    }
  }
}

/** The links of a shader with debug information, to code that may lack its `#line` directives. */
function links({ code, sourceMap }: Shader, showsDirectives: boolean): Link[] {
  let shown = 0;
  const shownLines = code
    .split("\n")
    .map((line) => (showsDirectives || !line.startsWith("#line") ? ++shown : shown));
  return (sourceMap?.lines ?? []).flatMap((mapped) => {
    const output = shownLines[("glslLine" in mapped ? mapped.glslLine : mapped.outputLine) - 1];
    // SPIR-V may name files of its own, which are not in the editor.
    const isInSource = sourceMap?.files[mapped.file ?? -1] === SOURCE_NAME;
    return isInSource && mapped.line && output ? [[mapped.line, output] as const] : [];
  });
}
