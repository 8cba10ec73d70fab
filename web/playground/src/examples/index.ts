import { defaults, type State } from "../state.ts";
import aurora from "./aurora.wgsl?raw";
import gradient from "./gradient.spvasm?raw";
import histogram from "./histogram.wgsl?raw";
import julia from "./julia.frag?raw";
import ripples from "./ripples.wgsl?raw";
import uniformity from "./uniformity.wgsl?raw";

export const firstExample: State = { ...defaults, source: aurora };

export const examples = new Map<string, State>([
  ["Aurora: WGSL to WebGL 2", firstExample],
  ["Ripples: a texture, to Metal", { ...defaults, source: ripples, target: "msl" }],
  ["Histogram: compute, to HLSL", { ...defaults, source: histogram, target: "hlsl" }],
  ["Julia set: GLSL to WGSL", { ...defaults, source: julia, language: "glsl", target: "wgsl" }],
  ["Gradient: SPIR-V to GLSL", { ...defaults, source: gradient, language: "spvasm" }],
  ["An error: uniformity", { ...defaults, source: uniformity }],
]);
