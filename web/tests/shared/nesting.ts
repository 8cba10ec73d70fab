// Shaders that nest as deeply as the readers allow.

import { type Compiler, ShaderError, type ShaderModule } from "tint-rs";
import type { Compiler as SmallCompiler } from "tint-rs/wgsl-to-glsl";

const nest = (open: string, inner: string, close: string, depth: number) =>
  open.repeat(depth) + inner + close.repeat(depth);
const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

const wgslMain = (body: string, before = "") => `${before}
  @group(0) @binding(0) var<storage, read_write> data: array<i32, 4>;
  fn same(x: i32) -> i32 { return x; }
  @compute @workgroup_size(1) fn main() { var x = data[0]; ${body} data[1] = x; }`;
const wgslCalls = `x = ${nest("same(", "x", ")", 255)};`;

/** Each makes a shader of a depth, and says a depth that must be within the limit. */
const wgsl: Record<string, [number, (depth: number) => string]> = {
  parentheses: [250, (n) => wgslMain(`x = ${nest("(1 + ", "x", ")", n)};`)],
  indices: [250, (n) => wgslMain(`x = ${nest("data[", "x", "]", n)};`)],
  conditions: [250, (n) => wgslMain(`x = i32(${nest("(x > 1 && ", "true", ")", n)});`)],
  ifs: [150, (n) => wgslMain(nest("if x > data[2] { x--; ", wgslCalls, "}", n))],
  loops: [70, (n) => wgslMain(nest("for (; x < data[2]; x++) {", wgslCalls, "}", n))],
  switches: [70, (n) => wgslMain(nest("switch x { case 1 {} default {", wgslCalls, "}}", n))],
  arrays: [
    250,
    (n) => wgslMain("let b = a; a = b;", `var<workgroup> a: ${nest("array<", "i32", ", 1>", n)};`),
  ],
  structs: [
    250,
    (n) => {
      const structs = times(n, (at) => `struct S${at + 1} { m: S${at} }`);
      const buffer = `@group(0) @binding(1) var<storage, read_write> s: S${n};`;
      return wgslMain(
        `let t = s; s = S${n}(); x = t${".m".repeat(n)};`,
        `alias S0 = i32; ${structs} ${buffer}`,
      );
    },
  ],
};

const glslMain = (body: string) => `#version 450
  #define SAME(x) x
  layout(binding = 0) buffer Data { int x; };
  void main() { ${body} }`;
const glslCalls = `x = ${nest("abs(", "x", ")", 120)};`;

const glsl: typeof wgsl = {
  "GLSL choices": [60, (n) => glslMain(`x = ${nest("(x++ > 1 ? ", "x", " : 2)", n)};`)],
  "GLSL macros": [120, (n) => glslMain(`x = ${nest("SAME(", "1", ")", n)};`)],
  "GLSL loops": [90, (n) => glslMain(nest("for (; x < 9; x++) ", glslCalls, "", n))],
};

const spirv: typeof wgsl = {
  "SPIR-V selections": [
    390,
    (n) => `OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint Fragment %main "main" %front OpExecutionMode %main OriginUpperLeft
      OpDecorate %front BuiltIn FrontFacing
      %void = OpTypeVoid %type = OpTypeFunction %void %bool = OpTypeBool
      %input = OpTypePointer Input %bool %front = OpVariable %input Input
      %main = OpFunction %void None %type %start = OpLabel %test = OpLoad %bool %front
      ${times(n, (at) => `OpSelectionMerge %end${at} None OpBranchConditional %test %in${at} %end${at} %in${at} = OpLabel`)}
      OpKill
      ${times(n, (at) => `%end${n - 1 - at} = OpLabel ${at < n - 1 ? `OpBranch %end${n - 2 - at}` : "OpReturn"}`)}
      OpFunctionEnd`,
  ],
};

/** Compiles each kind of nesting at its limit for every target, and describes what went wrong. */
export function faultsAtLimits(tint: Compiler, small: SmallCompiler): string[] {
  const faults: string[] = [];
  /** A target may refuse a deep shader, and that is no fault. */
  const succeeds = (what: string, work: () => unknown) => {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof ShaderError) || error.kind === "internal")
        faults.push(`${what}: ${error}`);
      return false;
    }
  };
  const readers: [typeof wgsl, (source: string) => ShaderModule][] = [
    [wgsl, (source) => tint.readWgsl(source)],
    [glsl, (source) => tint.readGlsl(source, "compute")],
    [spirv, (source) => tint.readSpirvAssembly(source)],
  ];
  for (const [kinds, read] of readers) {
    for (const [kind, [least, shader]] of Object.entries(kinds)) {
      const limit = greatest(least, (depth) => succeeds(kind, () => read(shader(depth)).dispose()));
      if (succeeds(kind, () => read(shader(5000)))) faults.push(`${kind} have no limit`);
      const module = read(shader(limit));
      succeeds(`${kind}, reflected`, () => module.reflect());
      for (const target of ["toGlsl", "toSpirv", "toWgsl", "toHlsl", "toMsl"] as const) {
        succeeds(`${kind} ${target}`, () => module[target]());
        succeeds(`${kind} ${target} optimised`, () => module[target]({ optimize: true }));
      }
      if (kinds === wgsl) succeeds(`${kind}, small`, () => small.readWgsl(shader(limit)).toGlsl());
    }
  }
  return faults;
}

/** The greatest depth that `fits`, from `least` to 512 more. */
function greatest(least: number, fits: (depth: number) => boolean): number {
  let depth = least;
  for (let step = 256; step >= 1; step /= 2) if (fits(depth + step)) depth += step;
  return depth;
}
