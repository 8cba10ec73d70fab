import type { Stage } from "tint-rs";
import { type Target, targets } from "./targets.ts";

export const languages = ["wgsl", "glsl", "spvasm"] as const;
export const stages = [
  "vertex",
  "fragment",
  "compute",
  "geometry",
  "tess-control",
  "tess-evaluation",
] as const satisfies Stage[];

/** All that the user has chosen. The page is a function of it, and a link holds it. */
export interface State {
  source: string;
  language: (typeof languages)[number];
  /** What Vulkan GLSL is read as. */
  stage: Stage;
  target: Target;
  /** One of the target's versions. Anything else stands for its first choice. */
  version: string;
  /** A stage and a name. Anything else stands for the first fragment shader. */
  entryPoint: string;
  /** The place of the pass whose IR is shown, or `CODE`. */
  pass: number;
  optimize: boolean;
  safety: boolean;
  renameAll: boolean;
  debugInfo: boolean;
  minify: boolean;
  overrides: Record<string, number>;
}

export const CODE = -1;

export const defaults: State = {
  source: "",
  language: "wgsl",
  stage: "fragment",
  target: "glsl",
  version: "",
  entryPoint: "",
  pass: CODE,
  optimize: false,
  safety: true,
  renameAll: false,
  debugInfo: false,
  minify: false,
  overrides: {},
};

/** The state that `data` describes. It comes from a link, so what does not fit takes its default. */
export function validState(data: Record<string, unknown>): State {
  const alike = <T>(value: unknown, fallback: T) =>
    typeof value === typeof fallback ? (value as T) : fallback;
  const oneOf = <T>(all: readonly T[], value: unknown, fallback: T) =>
    all.find((it) => it === value) ?? fallback;
  const fields = Object.entries(defaults).map(([key, value]) => [key, alike(data[key], value)]);
  const overrides = Object.entries(data.overrides ?? {}).filter(([, it]) => Number.isFinite(it));
  return {
    ...(Object.fromEntries(fields) as State),
    language: oneOf(languages, data.language, defaults.language),
    stage: oneOf(stages, data.stage, defaults.stage),
    target: oneOf(Object.keys(targets) as Target[], data.target, defaults.target),
    overrides: Object.fromEntries(overrides) as State["overrides"],
  };
}
