/// <reference lib="esnext.disposable" preserve="true" />

import type { Module as Raw } from "../wasm/small.js";
import type { Handle } from "./handle.js";
import type { Message } from "./types/messages.js";
import type { GlslOptions, MainEntryOption, PipelineOptions } from "./types/options.js";
import type { Stage } from "./types/reflection.js";
import type { GlslShader, Workgroup } from "./types/shaders.js";

/** A valid shader, as `createShaderModule` gives. It never changes, and needs no freeing. */
export class BasicModule<Lacking extends string = MainEntryOption> {
  /** @internal */
  constructor(
    /** @internal */
    readonly handle: Handle<Raw>,
  ) {}

  /** Its warnings and remarks. */
  get messages(): Message[] {
    return this.handle.use((raw) => raw.messages());
  }

  /** Its entry points, in the order of the source. */
  get entryPoints(): { name: string; stage: Stage }[] {
    const pairs: [string, Stage][] = this.handle.use((raw) => raw.entryPoints());
    return pairs.map(([name, stage]) => ({ name, stage }));
  }

  /** Checks one stage with its overrides, for no target. It gives a compute shader's workgroup. */
  check(options?: Omit<PipelineOptions, Lacking>): Workgroup | null {
    return this.handle.use((raw) => raw.check(options));
  }

  /** Writes one stage as GLSL. WebGL 2 takes `version: "300es"`. */
  toGlsl(options?: Omit<GlslOptions, Lacking>): GlslShader {
    return this.handle.use((raw) => raw.toGlsl(options));
  }

  /** Frees its memory before the garbage collector would. A later call reads the source again. */
  dispose(): void {
    this.handle.release();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
