import { Module as Raw, Program as RawProgram } from "../wasm/full.js";
import { BasicCompiler } from "./compiler.js";
import { ShaderModule } from "./full-module.js";
import { Handle } from "./handle.js";
import { snapshot, sourceBytes, sourceText } from "./input.js";
import type { Instance } from "./instance.js";
import { byStage, withProgram } from "./link.js";
import type {
  GlslReadOptions,
  HlslOptions,
  LinkOptions,
  Program,
  ProgramStage,
  ReadOptions,
} from "./types/options.js";
import type { Layout, Stage } from "./types/reflection.js";
import type { HlslShader } from "./types/shaders.js";

/** The compiler with every reader and writer. */
export class Compiler extends BasicCompiler<ShaderModule, never> {
  /** @internal */
  constructor(instance: Instance) {
    super(instance, RawProgram, (source, options) =>
      this.create(() => Raw.readWgsl(source, options)),
    );
  }

  /** Reads and checks a SPIR-V binary: words, or bytes in either order. */
  readSpirv(binary: ArrayBufferLike | ArrayBufferView, options?: ReadOptions): ShaderModule {
    const [bytes, kept] = [sourceBytes(binary), snapshot(options)];
    return this.create(() => Raw.readSpirv(bytes, kept));
  }

  /** Reads and checks SPIR-V assembly, as `spirv-dis` writes it. */
  readSpirvAssembly(source: string, options?: ReadOptions): ShaderModule {
    const [text, kept] = [sourceText(source), snapshot(options)];
    return this.create(() => Raw.readSpirvAssembly(text, kept));
  }

  /** Reads and checks Vulkan GLSL for one `stage`. */
  readGlsl(source: string, stage: Stage, options?: GlslReadOptions): ShaderModule {
    const [text, kept] = [sourceText(source), snapshot(options)];
    return this.create(() => Raw.readGlsl(text, stage, kept));
  }

  /** Writes the stages of a draw as HLSL whose registers and signatures agree. */
  linkHlsl(stages: LinkOptions<ShaderModule, HlslOptions>): Program<HlslShader> {
    const shaders = withProgram(this.instance, RawProgram, stages, (raw) => raw.toHlsl());
    return byStage(stages, shaders);
  }

  /** What WebGPU makes of `layout: "auto"` for a draw. That of one stage is in its reflection. */
  layoutOf(stages: Program<ProgramStage<ShaderModule>>): Layout {
    return withProgram(this.instance, RawProgram, stages, (raw) => raw.toLayout());
  }

  /** @internal */
  private create(read: () => Raw): ShaderModule {
    return new ShaderModule(new Handle(this.instance, read));
  }
}
