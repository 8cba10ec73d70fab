import type { Program as RawProgram } from "../wasm/small.js";
import { snapshot, sourceText } from "./input.js";
import type { Instance } from "./instance.js";
import { byStage, withProgram } from "./link.js";
import type { BasicModule } from "./module.js";
import type { GlslOptions, LinkOptions, Program, WgslReadOptions } from "./types/options.js";
import type { GlslShader } from "./types/shaders.js";

/** What both entries' compilers have. `Lacking` names the options that this one does not take. */
export class BasicCompiler<Module extends BasicModule, Lacking extends string> {
  /** @internal */
  constructor(
    /** @internal */
    protected readonly instance: Instance,
    /** @internal */
    private readonly programs: typeof RawProgram,
    /** @internal */
    private readonly wgslReader: (source: Uint8Array, options: unknown) => Module,
  ) {}

  /** Reads and checks WGSL, as `createShaderModule` does. */
  readWgsl(source: string, options?: Omit<WgslReadOptions, Lacking>): Module {
    return this.wgslReader(sourceText(source), snapshot(options));
  }

  /** Writes the stages of a draw as GLSL whose slots and varyings agree. */
  linkGlsl(stages: LinkOptions<Module, Omit<GlslOptions, Lacking>>): Program<GlslShader> {
    const shaders = withProgram(this.instance, this.programs, stages, (raw) => raw.toGlsl());
    return byStage(stages, shaders);
  }
}
