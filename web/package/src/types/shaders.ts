// What each target gives: the code, and what the host must do to run it.

import type { MslVersion, SpirvVersion } from "../versions.js";
import type { Binding } from "./reflection.js";
import type { GlslSourceMap, TextSourceMap } from "./source-map.js";

/** The workgroup of a compute shader, with overrides applied. */
export interface Workgroup {
  size: [number, number, number];
  /** Its workgroup memory, as WebGPU counts that against its limit. */
  bytes: number;
  subgroupSize: number | null;
}

/** One buffer, texture or sampler of the source. In an option, `element` is 0 unless given. */
export interface Handle extends Binding {
  /** Its index, if the binding is an array. */
  element?: number;
}

/** A 32-bit number that a target cannot find out, so the host uploads it. */
export type HostValue =
  | { value: "first_vertex" | "first_instance" | "view_index" | "draw_index" }
  | { value: "min_depth" | "max_depth" | `num_workgroups_${"x" | "y" | "z"}` }
  | ({ value: "level_count" | "sample_count" | "binding_count" } & Handle)
  | ({ value: "buffer_size" | "dynamic_offset" } & Handle)
  | { value: "vertex_buffer_size"; index: number };

/** A {@link HostValue} at a byte offset. */
export type Upload = HostValue & { offset: number };

type SlotResource =
  | { kind: "uniform_buffer" | "storage_buffer"; buffer: Handle }
  | { kind: "storage_texture" | "external_parameters"; texture: Handle }
  | { kind: "immediates" | "host_values" };

export type GlslResource =
  SlotResource | { kind: "texture" | "external_plane"; texture: Handle; sampler?: Handle | null };

export interface GlslShader {
  code: string;
  /** What to bind. `minSize` is the fewest bytes of a buffer that OpenGL takes. */
  resources: (GlslResource & { slot: number; name: string; minSize: number | null })[];
  /** Whether the code states each slot. If not, as on WebGL 2, assign them by name after linking. */
  declaresSlots: boolean;
  /** Each is a uniform of that name, or lies at an offset in the `host_values` buffer. */
  uploads: (Upload | (HostValue & { uniform: string }))[];
  workgroup: Workgroup | null;
  /** The extensions that the code requires. */
  extensions: string[];
  /** With `debugInfo`. */
  sourceMap?: GlslSourceMap;
}

export interface WgslShader {
  code: string;
  entryPointNames: string[];
  resources: (Binding & {
    kind: WgslResourceKind;
    /** Where the source binds it, and which `element` of an array there it is. */
    source: Binding | null;
    element?: number;
    /** 1 but for a `binding_array`, and null if that has no size. */
    count: number | null;
    name: string;
  })[];
  /** The extensions that the code enables. */
  extensions: string[];
  workgroup: Workgroup | null;
  /** With `debugInfo`, and without `minify`. */
  sourceMap?: TextSourceMap;
}

export type WgslResourceKind =
  | `${"uniform" | "storage" | "read_only_storage"}_buffer`
  | `${"" | "depth_" | "external_"}texture`
  | `${"" | "read_only_" | "write_only_" | "atomic_"}storage_texture`
  | `${"" | "comparison_"}sampler`;

export type SpirvResource =
  | { kind: "binding" | "external_plane" | "external_parameters"; source: Binding }
  | { kind: "immediates" };

interface SpirvInterface {
  version: SpirvVersion;
  entryPointNames: string[];
  resources: (SpirvResource & {
    slot: Binding;
    /** A `VkDescriptorType`, such as `uniform_buffer`. */
    descriptorType: string;
    count: number;
    minSize: number | null;
  })[];
  pushConstantSize: number;
  /** Their offsets are among the push constants. */
  uploads: Upload[];
  specializationConstants: { name: string; id: number; size: number; isRequired: boolean }[];
  workgroup: Workgroup | null;
  capabilities: string[];
  extensions: string[];
  /** Whether buffers may need `uniformBufferStandardLayout` or `scalarBlockLayout`. */
  keepsSourceLayouts: boolean;
}

export interface SpirvShader extends SpirvInterface {
  words: Uint32Array<ArrayBuffer>;
}

export interface SpirvAssembly extends SpirvInterface {
  code: string;
}

export type HlslResource =
  | ({ kind: "uniform_buffer" | "storage_buffer" | "texture" | "storage_texture" } & Binding)
  | ({ kind: "sampler" | "external_plane" | "external_parameters" } & Binding)
  | { kind: "immediates" | "host_values" };

export interface HlslShader {
  code: string;
  entryPointName: string;
  /** The profile to compile it with, such as `ps_6_0`. */
  profile: string;
  /** Whether DXC must be given `-enable-16bit-types`. */
  needs16bitTypes: boolean;
  resources: (HlslResource & {
    registerKind: "b" | "t" | "u" | "s";
    register: number;
    space: number;
    count: number;
    minSize: number | null;
    name: string;
  })[];
  uploads: Upload[];
  workgroup: Workgroup | null;
  /** With `debugInfo`. */
  sourceMap?: TextSourceMap;
}

export type MslResource =
  | SlotResource
  | { kind: "texture" | "external_plane"; texture: Handle }
  | { kind: "sampler"; sampler: Handle }
  | { kind: "vertex_buffer"; index: number };

export interface MslShader {
  code: string;
  entryPointName: string;
  /** The oldest version that compiles it. */
  version: MslVersion;
  preserveInvariance: boolean;
  resources: (MslResource & { slot: number; minSize: number | null })[];
  uploads: Upload[];
  workgroup: Workgroup | null;
  /** What to ask for with `setThreadgroupMemoryLength`. */
  threadgroupMemory: { slot: number; bytes: number }[];
  /** With `debugInfo`. */
  sourceMap?: TextSourceMap;
}

/** The IR as one pass left it. */
export interface PassDump {
  pass: string;
  ir: string;
}
