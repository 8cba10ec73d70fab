// What a module declares. Sizes, offsets and strides are in bytes, and every target keeps them.

export type Stage =
  "vertex" | "fragment" | "compute" | "geometry" | "tess-control" | "tess-evaluation";
export type Access = "read" | "write" | "read_write" | "atomic";
export type Dimension = "1d" | "2d" | "3d" | "cube" | "buffer";
export type SampleType = "float" | "sint" | "uint" | "depth";
export type Scalar = "bool" | `${"i" | "u"}${8 | 16 | 32 | 64}` | `f${16 | 32 | 64}`;

/** Where a resource is bound. In Vulkan the group is the descriptor set. */
export interface Binding {
  group: number;
  binding: number;
}

/** Everything that a host may need to know of a module before it makes a pipeline. */
export interface Reflection {
  entryPoints: EntryPoint[];
  /** Every override, used or not. */
  overrides: Override[];
  /** The structs that a {@link DataType} refers to, each after those that it contains. */
  structs: Struct[];
}

/** An entry point and what it statically uses. */
export interface EntryPoint {
  name: string;
  stage: Stage;
  /** For a compute shader, each dimension that no override decides. */
  workgroupSize: [number | null, number | null, number | null] | null;
  /** For a compute shader, its workgroup memory, unless an override decides. */
  workgroupBytes: number | null;
  geometry?: Geometry;
  tessellation?: Tessellation;
  inputs: StageVariable[];
  outputs: StageVariable[];
  overrides: Override[];
  /** In the order of group and binding. */
  resources: Resource[];
  /** Its immediate data, or push constants. */
  immediates: { name: string; size: number; type: DataType } | null;
  /** Each texture and sampler that it uses together. */
  textureSamplers: { texture: Binding; sampler: Binding; comparison: boolean }[];
  /** The automatic layout for it alone. */
  layout: Layout;
}

/** What a geometry shader takes and makes. */
export interface Geometry {
  input: "points" | `${"lines" | "triangles"}${"" | "_adjacency"}`;
  output: "points" | "line_strip" | "triangle_strip";
  maxVertices: number;
  invocations: number;
}

/** What one tessellation shader says of how patches are tessellated. */
export interface Tessellation {
  vertices: number | null;
  domain: "triangles" | "quads" | "isolines" | null;
  spacing: `${"equal" | "fractional_even" | "fractional_odd"}_spacing` | null;
  winding: "cw" | "ccw" | null;
  pointMode: boolean;
}

/** An input or output of a stage. */
export type StageVariable = Variable & (BuiltinIo | LocationIo);

interface Variable {
  name: string;
  type: DataType;
  /** Whether its type is an array with an element for each vertex of a primitive. */
  perVertex?: true;
  /** Whether a tessellated patch has one of it. */
  perPatch?: true;
}

export interface BuiltinIo {
  /** As WGSL spells it, such as `position`. */
  builtin: string;
  invariant: boolean;
  depthMode: "less" | "greater" | null;
}

export interface LocationIo {
  location: number;
  component: number;
  blendSrc: number | null;
  interpolation: "perspective" | "linear" | "flat";
  sampling: "center" | "centroid" | "sample" | "first" | "either";
}

/** An override, or a specialisation constant. */
export interface Override {
  name: string;
  id: number | null;
  type: Scalar;
  hasDefault: boolean;
}

/** A buffer, texture or sampler that the host binds. */
export type Resource = ResourceBinding & ResourceKind;

interface ResourceBinding extends Binding {
  name: string;
  /** How many there are: null for an array whose size the host or an override decides. */
  count: number | null;
  isArray?: true;
  /** Whether the invocations of a draw may pick different ones from the array. */
  nonUniform?: true;
}

type ResourceKind =
  | (BufferKind & { type: DataType })
  | TextureKind
  | OtherKind
  | { kind: "input_attachment"; index: number; multisampled: boolean; sampleType: SampleType };

/** What WebGPU makes of `layout: "auto"`. */
export interface Layout {
  entries: LayoutEntry[];
  immediateSize: number;
}

/** What a `GPUBindGroupLayoutEntry` says. */
export type LayoutEntry = Binding & {
  visibility: Stage[];
  count: number | null;
  isArray?: true;
} & (BufferKind | (TextureKind & { filterable: boolean }) | OtherKind);

type BufferKind =
  | { kind: "uniform_buffer"; minSize: number }
  | { kind: "storage_buffer"; minSize: number; access: Access };

interface TextureKind {
  kind: "texture";
  dimension: Dimension;
  arrayed: boolean;
  multisampled: boolean;
  sampleType: SampleType;
  /** Whether a sampler is bound with it, as SPIR-V allows. */
  hasSampler: boolean;
}

type OtherKind =
  | {
      kind: "storage_texture";
      dimension: Dimension;
      arrayed: boolean;
      /** As WGSL spells it, such as `rgba8unorm`. */
      format: string;
      access: Access;
    }
  | { kind: "multisampled_storage_texture"; arrayed: boolean; format: string; access: Access }
  | { kind: "external_texture" }
  | { kind: "sampler"; comparison: boolean };

/** The type of some data. A `count` or `size` is null if the binding or an override decides it. */
export type DataType =
  | { kind: "scalar" | "atomic"; scalar: Scalar }
  | { kind: "vector"; scalar: Scalar; size: number }
  | {
      kind: "matrix";
      scalar: Scalar;
      columns: number;
      rows: number;
      stride: number;
      rowMajor: boolean;
    }
  | { kind: "array"; element: DataType; count: number | null; stride: number }
  | { kind: "struct"; index: number }
  | { kind: "bytes"; size: number | null };

export interface Struct {
  name: string;
  size: number;
  align: number;
  members: { name: string; offset: number; type: DataType }[];
}
