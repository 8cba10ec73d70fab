// What it takes to draw a fragment shader that comes with no host.

import {
  type Compiler,
  type DataType,
  type EntryPoint,
  type GlslShader,
  type PipelineOptions,
  type Reflection,
  ShaderError,
  type ShaderModule,
} from "tint-rs";

export interface Picture {
  vertex: string;
  fragment: string;
  blocks: { name: string; size: number; fields: Field[] }[];
  /** The names of the samplers, which all get one test pattern. */
  textures: string[];
}

/** Adjacent floats in a uniform block: given ones, or the first `count` of a live value. */
export type Field = { offset: number } & ({ floats: number[] } | { live: Live; count: number });
export type Live = "time" | "resolution" | "mouse";

/** The picture of `entryPoint` over the whole canvas, or why there can be none. */
export function recipe(
  tint: Compiler,
  module: ShaderModule,
  reflection: Reflection,
  entryPoint: EntryPoint,
  { overrides, optimize }: PipelineOptions,
): Picture | string {
  const isPlain = (it: EntryPoint["resources"][number]) =>
    it.kind !== "texture" || (it.dimension === "2d" && !it.arrayed && it.sampleType === "float");
  if (!entryPoint.resources.every(isPlain)) return "Only 2D float textures are bound here.";
  let cover: ShaderModule | undefined;
  try {
    cover = tint.readWgsl(coveringTriangle(entryPoint));
    const { vertex, fragment } = tint.linkGlsl({
      vertex: { module: cover },
      fragment: { module, entryPoint: entryPoint.name, overrides },
      version: "300es",
      provokingVertex: "any",
      optimize,
    });
    const textures = fragment.resources.filter((it) => it.kind === "texture");
    return {
      vertex: vertex.code,
      fragment: fragment.code,
      blocks: blocks(fragment, entryPoint, reflection),
      textures: textures.map((it) => it.name),
    };
  } catch (error) {
    if (!(error instanceof ShaderError)) throw error;
    return `WebGL 2 cannot draw this: ${error.messages[0]?.text ?? error.message}`;
  } finally {
    cover?.dispose();
  }
}

/** A vertex shader that gives each input of `fragment` the place on the canvas, as (u, v, 0, 1). */
function coveringTriangle(fragment: EntryPoint): string {
  const varyings = fragment.inputs.flatMap((input) => {
    if (!("location" in input) || !("scalar" in input.type)) return [];
    const size = input.type.kind === "vector" ? input.type.size : 1;
    const scalar = input.type.scalar === "f16" ? "f32" : input.type.scalar;
    const type = size > 1 ? `vec${size}<${scalar}>` : scalar;
    const attributes = `@location(${input.location}) @interpolate(${input.interpolation})`;
    const member = `${attributes} at_${input.location}: ${type},`;
    return [{ member, value: `${type}(vec4(uv, 0, 1).${"xyzw".slice(0, size)}),` }];
  });
  return `
    struct Out { @builtin(position) position: vec4f, ${varyings.map((it) => it.member).join("")} }
    @vertex fn cover(@builtin(vertex_index) corner: u32) -> Out {
      let uv = vec2f(vec2(corner & 1, corner >> 1)) * 2;
      return Out(vec4(uv * vec2(2, -2) + vec2(-1, 1), 0, 1), ${varyings.map((it) => it.value).join("")});
    }`;
}

function blocks(shader: GlslShader, entryPoint: EntryPoint, reflection: Reflection) {
  return shader.resources.flatMap((bound): Picture["blocks"] => {
    if (bound.minSize === null) return [];
    const at = "buffer" in bound ? bound.buffer : undefined;
    const buffer = entryPoint.resources.find(
      (it) => it.group === at?.group && it.binding === at.binding,
    );
    const variable = bound.kind === "immediates" ? entryPoint.immediates : buffer;
    const found =
      variable && "type" in variable ? fields({ ...variable, offset: 0 }, reflection) : [];
    return [{ name: bound.name, size: bound.minSize, fields: found }];
  });
}

/** Live values go by name. Other floats are 1, matrices the identity, and the rest stays zero. */
function fields(
  { name, type, offset }: { name: string; type: DataType; offset: number },
  reflection: Reflection,
): Field[] {
  if (type.kind === "struct") {
    const members = reflection.structs[type.index]?.members ?? [];
    return members.flatMap((it) => fields({ ...it, offset: offset + it.offset }, reflection));
  }
  if (!("scalar" in type) || type.scalar !== "f32") return [];
  if (type.kind === "matrix") {
    const diagonal = { length: Math.min(type.columns, type.rows) };
    return Array.from(diagonal, (_, at) => ({
      offset: offset + at * (type.stride + 4),
      floats: [1],
    }));
  }
  const count = type.kind === "vector" ? type.size : 1;
  const live = /(time|resolution|mouse)$/.exec(name.toLowerCase())?.[1] as Live | undefined;
  return [live ? { offset, live, count } : { offset, floats: Array(count).fill(1) }];
}
