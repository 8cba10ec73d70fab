// Every option may be left out, and then has the default of the Rust library and the program.

import type { GlslVersion, HlslModel, MslVersion, SpirvVersion, WgslDialect } from "../versions.js";
import type { Binding, Stage } from "./reflection.js";
import type { GlslResource, HlslResource, HostValue, MslResource, Upload } from "./shaders.js";

/**
 * The WebAssembly: its address, a `Response`, its bytes, or a `WebAssembly.Module`, whose type is
 * any object.
 */
export type WasmSource = string | object;

export interface ReadOptions {
  /** What messages call the input. Without one it is `shader`. */
  name?: string | undefined;
}

export interface WgslReadOptions extends ReadOptions {
  /** The only extensions and language features allowed, by their names in WGSL. By default, all. */
  features?: readonly string[] | undefined;
  /** Allows wgpu's extensions too, such as `i64`. */
  wgpuExtensions?: boolean | undefined;
}

export interface GlslReadOptions extends ReadOptions {
  /** Macros and their replacements. */
  defines?: Readonly<Record<string, string>> | undefined;
  /** The text of each file that may be included, by its path. */
  files?: Readonly<Record<string, string>> | undefined;
}

/** What a pipeline decides about one stage, on any target. */
export interface PipelineOptions {
  /** Needed unless only one entry point fits. */
  entryPoint?: string | undefined;
  stage?: Stage | undefined;
  /** Values by name or id, as WebGPU's `constants`. */
  overrides?: Readonly<Record<string, number | boolean | undefined>> | undefined;
  /** How many resources the host binds to an array of them, in place of what the source says. */
  bindingCounts?: Table<Binding, { count: number }>;
  optimize?: boolean | "inline_all" | undefined;
  /** Adds a source map and `#line` directives to text, and debug instructions to SPIR-V. */
  debugInfo?: boolean | undefined;
  safety?: Safety | undefined;
  /** Replaces the source's names with short ones. */
  renameAll?: boolean | undefined;
  renameEntryPoint?: string | undefined;
  /** The stage that feeds the rasteriser. Linking sets it. */
  lastStage?: Stage | undefined;
  /** How many views one draw renders by the target's own multiview. */
  views?: number | undefined;
}

/** The options that `tint-rs/wgsl-to-glsl` does not take. */
export type MainEntryOption =
  "bindingCounts" | "debugInfo" | "lastStage" | "optimize" | "views" | "wgpuExtensions";

/** Which safety code to add. By default, all of it. */
export interface Safety {
  bufferBoundsChecks?: boolean | undefined;
  textureBoundsChecks?: boolean | undefined;
  variableBoundsChecks?: boolean | undefined;
  loopGuards?: boolean | undefined;
  workgroupInit?: boolean | undefined;
}

interface WriteOptions extends PipelineOptions {
  /** Whether to negate the position's y. By default, where that keeps the source's picture. */
  flipY?: boolean | undefined;
}

interface RasterOptions {
  /** Whether a WGSL vertex shader sets the point size to 1. By default it does. */
  pointSize?: boolean | undefined;
  /** Whether a written depth is clamped to the viewport's range. By default it is. */
  clampDepth?: boolean | undefined;
}

/** Each key with a value beside it, as in `[{ group: 0, binding: 1, slot: 3 }]`. */
type Table<Key, Value> = readonly (Key & Value)[] | undefined;

export interface GlslOptions extends WriteOptions, RasterOptions {
  /** By default `310es`. WebGL 2 takes `300es`. */
  version?: GlslVersion | undefined;
  /** The only extensions that the code may require, such as `GL_OES_sample_variables`. */
  extensions?: readonly string[] | undefined;
  slots?: Table<Binding, { slot: number }>;
  /** Slots for what a binding does not identify. An earlier shader's `resources` will do. */
  resourceSlots?: Table<GlslResource, { slot: number }>;
  /** Offsets in the `host_values` buffer. A value without one is a uniform of its own. */
  hostValues?: Table<HostValue, { offset?: number }>;
  bufferSizesFromHost?: boolean | undefined;
  /** The locations of the vertex inputs whose format is BGRA. */
  bgraInputs?: readonly number[] | undefined;
  /** For ES: the host makes the first vertex provoke, or any vertex will do. */
  provokingVertex?: "first" | "any" | undefined;
  /** Whether to map z from 0..w to OpenGL's -w..w. By default it is. */
  remapDepth?: boolean | undefined;
}

export interface WgslOptions extends WriteOptions {
  dialect?: WgslDialect | undefined;
  minify?: boolean | undefined;
  /** Lets the code use wgpu's extensions, such as `binding_array` and `i64`. */
  wgpuExtensions?: boolean | undefined;
  bindings?: Table<Binding, { to: Binding }>;
  /** Makes the immediates, or push constants, a uniform buffer here. */
  immediatesSlot?: Binding | undefined;
  /** How far a combined sampler is bound after its texture. By default 500. */
  samplerBindingOffset?: number | undefined;
  /** The format of each storage texture whose source names none, such as `rgba8unorm`. */
  storageFormats?: Table<Binding, { format: string }>;
}

export interface SpirvOptions extends WriteOptions, RasterOptions {
  /** By default 1.3, or that of a SPIR-V source if it is later. */
  version?: SpirvVersion | undefined;
  /** The only capabilities that the code may need beside `Shader`. */
  capabilities?: readonly string[] | undefined;
  features?: VulkanFeatures | undefined;
  bindings?: Table<Binding, { to: Binding }>;
  externalTextures?: Table<Binding, { to: { secondPlane: Binding; parameters: Binding } }>;
  /** Makes the push constants a uniform buffer here. */
  immediatesSlot?: Binding | undefined;
  hostValues?: readonly Upload[] | undefined;
}

/** The optional features that the device has enabled. */
export interface VulkanFeatures {
  demoteToHelperInvocation?: boolean | undefined;
  zeroInitializeWorkgroupMemory?: boolean | undefined;
  storageInputOutput16?: boolean | undefined;
  uniformBufferStandardLayout?: boolean | undefined;
}

export interface HlslOptions extends WriteOptions {
  /** By default 6.0. */
  model?: HlslModel | undefined;
  /** In `to`, the group is the space and the binding is the register. */
  bindings?: Table<Binding, { to: Binding }>;
  resourceBindings?: Table<HlslResource, { to: Binding }>;
  hostValues?: readonly Upload[] | undefined;
  /** The storage buffers whose offset and size the host uploads. */
  dynamicOffsets?: readonly Binding[] | undefined;
  bufferSizesFromHost?: boolean | undefined;
  /** Whether the first vertex and instance are added to Direct3D's ids. By default they are. */
  drawOffsets?: boolean | undefined;
  bgraInputs?: readonly number[] | undefined;
}

export interface MslOptions extends WriteOptions, RasterOptions {
  /** The newest version whose features may be used. By default, any. */
  version?: MslVersion | undefined;
  slots?: Table<Binding, { slot: number }>;
  resourceSlots?: Table<MslResource, { slot: number }>;
  hostValues?: readonly Upload[] | undefined;
  /** With any, a vertex shader fetches its own attributes. */
  vertexBuffers?: readonly VertexBufferLayout[] | undefined;
  sampleMask?: number | undefined;
}

/** A `GPUVertexBufferLayout`. */
export interface VertexBufferLayout {
  arrayStride: number;
  stepMode?: "vertex" | "instance" | undefined;
  attributes: readonly { shaderLocation: number; format: string; offset: number }[];
}

export interface TargetOptions {
  glsl: GlslOptions;
  hlsl: HlslOptions;
  msl: MslOptions;
  spirv: SpirvOptions;
  wgsl: WgslOptions;
}

/** Something for each stage of a draw. */
export interface Program<T> {
  vertex: T;
  tessControl?: T;
  tessEvaluation?: T;
  geometry?: T;
  fragment: T;
}

/** One stage of a draw, as in `createRenderPipeline`. */
export interface ProgramStage<Module> extends Pick<PipelineOptions, "entryPoint" | "overrides"> {
  module: Module;
}

/** The stages of a draw, beside the options that they share. */
export type LinkOptions<Module, Options> = Program<ProgramStage<Module>> &
  Omit<Options, "entryPoint" | "stage">;
