import type { Module as Raw } from "../wasm/small.js";
import type { Instance } from "./instance.js";
import type { BasicModule } from "./module.js";
import type { Program, ProgramStage } from "./types/options.js";
import type { Stage } from "./types/reflection.js";

const lastToFirst = [
  ["fragment", "fragment"],
  ["geometry", "geometry"],
  ["tessEvaluation", "tess-evaluation"],
  ["tessControl", "tess-control"],
  ["vertex", "vertex"],
] as const satisfies [keyof Program<unknown>, Stage][];

type Stages = Program<ProgramStage<BasicModule>>;

/** Gives `work` a raw program of `stages`, each of which has its own options over the shared ones. */
export function withProgram<RawProgram extends { prepend(module: Raw, options: object): void }, T>(
  instance: Instance,
  create: new () => RawProgram,
  stages: Stages,
  work: (program: RawProgram) => T,
): T {
  const { vertex, tessControl, tessEvaluation, geometry, fragment, ...shared } = stages;
  if (!vertex || !fragment) throw new TypeError("a program needs `vertex` and `fragment`");
  const present = lastToFirst.flatMap(([key, stage]) => {
    if (!stages[key]) return [];
    const { module, ...own } = stages[key];
    if (module?.handle?.instance !== instance) {
      throw new TypeError(`\`${key}.module\` must be a module that this compiler has read`);
    }
    return [{ module, options: { ...shared, ...own, stage } }];
  });
  return instance.call(() => {
    const program = new create();
    for (const { module, options } of present) program.prepend(module.handle.current(), options);
    return work(program);
  });
}

/** Names the `shaders` of a raw program after its `stages`. */
export function byStage<Shader>(stages: Stages, shaders: Shader[]): Program<Shader> {
  const keys = lastToFirst.map(([key]) => key).filter((key) => stages[key]);
  const entries = keys.map((key, at) => [key, shaders[at]]);
  return Object.fromEntries(entries.reverse()) as Program<Shader>;
}
