import type { Module as Raw } from "../wasm/full.js";
import type { Handle } from "./handle.js";
import { BasicModule } from "./module.js";
import type {
  HlslOptions,
  MslOptions,
  SpirvOptions,
  TargetOptions,
  WgslOptions,
} from "./types/options.js";
import type { Reflection } from "./types/reflection.js";
import type {
  HlslShader,
  MslShader,
  PassDump,
  SpirvAssembly,
  SpirvShader,
  WgslShader,
} from "./types/shaders.js";

/** A valid shader that can be written for every target. */
export class ShaderModule extends BasicModule<never> {
  /** @internal */
  declare readonly handle: Handle<Raw>;

  /** Describes its entry points, resources and overrides. */
  reflect(): Reflection {
    return this.handle.use((raw) => raw.reflect());
  }

  /** Writes the whole module as WGSL, or one stage if `entryPoint` or `stage` is given. */
  toWgsl(options?: WgslOptions): WgslShader {
    return this.handle.use((raw) => raw.toWgsl(options));
  }

  /** Writes the whole module as SPIR-V, or one stage if `entryPoint` or `stage` is given. */
  toSpirv(options?: SpirvOptions): SpirvShader {
    const [shader, words] = this.handle.use((raw) => raw.toSpirv(options));
    return { words, ...shader };
  }

  /** The same as {@link toSpirv}, in the text form that `spirv-as` takes. */
  toSpirvAssembly(options?: SpirvOptions): SpirvAssembly {
    const [shader, code] = this.handle.use((raw) => raw.toSpirvAssembly(options));
    return { code, ...shader };
  }

  /** Writes one stage as HLSL. */
  toHlsl(options?: HlslOptions): HlslShader {
    return this.handle.use((raw) => raw.toHlsl(options));
  }

  /** Writes one stage in the Metal Shading Language. */
  toMsl(options?: MslOptions): MslShader {
    return this.handle.use((raw) => raw.toMsl(options));
  }

  /** The IR as it was read, for people. Its form may change in any release. */
  toIr(): string {
    return this.handle.use((raw) => raw.toIr());
  }

  /** The IR of one stage after each pass on its way to `target`. */
  trace<T extends keyof TargetOptions>(target: T, options?: TargetOptions[T]): PassDump[] {
    return this.handle.use((raw) => raw.trace(target, options));
  }
}
