import {
  type Compiler,
  type EntryPoint,
  type PipelineOptions,
  type Reflection,
  ShaderError,
  type ShaderModule,
} from "tint-rs";
import { recipe } from "../picture/recipe.ts";
import type { State } from "../state.ts";
import { entryPointKey, type Outcome } from "./outcome.ts";
import { SOURCE_NAME, write } from "./write.ts";

/** Does as much of what `state` asks as can be done. */
export function compile(tint: Compiler, state: State): Outcome {
  const outcome: Outcome = { messages: [] };
  let module: ShaderModule | undefined;
  try {
    const start = performance.now();
    module = read(tint, state);
    const readingTime = performance.now() - start;
    const reflection = module.reflect();
    Object.assign(outcome, { reflection, messages: module.messages });

    const all = reflection.entryPoints;
    const chosen = all.find((it) => entryPointKey(it) === state.entryPoint);
    const fragment = [chosen, ...all].find((it) => it?.stage === "fragment");
    const entryPoint = chosen ?? fragment ?? all[0];
    outcome.picture = fragment
      ? recipe(tint, module, reflection, fragment, pipeline(state, reflection, fragment))
      : "A fragment shader would be drawn here.";
    if (entryPoint) {
      outcome.entryPoint = entryPoint;
      outcome.output = write(module, state, pipeline(state, reflection, entryPoint));
      outcome.output.milliseconds += readingTime;
    }
  } catch (error) {
    outcome.messages.push(...messagesOf(error));
  }
  module?.dispose();
  return outcome;
}

function read(tint: Compiler, { language, source, stage }: State): ShaderModule {
  const options = { name: SOURCE_NAME };
  switch (language) {
    case "wgsl":
      return tint.readWgsl(source, options);
    case "glsl":
      return tint.readGlsl(source, stage, options);
    case "spvasm":
      return tint.readSpirvAssembly(source, options);
  }
}

function pipeline(state: State, reflection: Reflection, { name, stage }: EntryPoint) {
  // Values stay in the state while their override is being retyped. One with an id goes by that.
  const known = reflection.overrides.filter((it) => Object.hasOwn(state.overrides, it.name));
  const checks = state.safety;
  return {
    entryPoint: name,
    stage,
    overrides: Object.fromEntries(known.map((it) => [it.id ?? it.name, state.overrides[it.name]])),
    optimize: state.optimize,
    renameAll: state.renameAll,
    safety: {
      bufferBoundsChecks: checks,
      textureBoundsChecks: checks,
      variableBoundsChecks: checks,
      loopGuards: checks,
      workgroupInit: checks,
    },
  } satisfies PipelineOptions;
}

function messagesOf(error: unknown): Outcome["messages"] {
  if (error instanceof ShaderError && error.messages.length > 0) return [...error.messages];
  return [{ severity: "error", text: String(error), location: null, notes: [], remarks: [] }];
}
