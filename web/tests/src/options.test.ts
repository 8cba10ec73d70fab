import assert from "node:assert/strict";
import { test } from "node:test";
import {
  glslVersions,
  hlslModels,
  load,
  mslVersions,
  spirvVersions,
  type TargetOptions,
  wgslDialects,
} from "tint-rs";

const tint = await load();
const module = tint.readWgsl(`
  struct Out { @builtin(position) at: vec4f }
  @group(0) @binding(1) var<storage> values: array<vec4f>;
  @group(0) @binding(2) var video: texture_external;
  var<immediate> shift: vec4f;
  var<workgroup> total: u32;
  fn shifted(at: vec4f) -> vec4f { return at + shift; }
  @vertex fn place(@location(0) at: vec4f, @builtin(instance_index) i: u32) -> Out {
    return Out(shifted(at) + values[i] + textureLoad(video, vec2(0)));
  }
  @fragment fn shade(@location(0) depth: f32) -> @builtin(frag_depth) f32 {
    if depth > 1 { discard; }
    return depth;
  }
  @compute @workgroup_size(1) fn count() { while total != 7 { total += 2; } }`);

const writers = {
  glsl: (options: object) => module.toGlsl(options),
  hlsl: (options: object) => module.toHlsl(options),
  msl: (options: object) => module.toMsl(options),
  spirv: (options: object) => module.toSpirvAssembly(options),
  wgsl: (options: object) => module.toWgsl(options),
};

const values = { group: 0, binding: 1 };
const to = { group: 3, binding: 9 };
const slots = [{ ...values, slot: 5 }];
const bindings = [{ ...values, to }];
const resourceSlots = [{ kind: "immediates", slot: 6 }] as const;
const hostValues = [{ value: "first_instance", offset: 32 }] as const;

/** Options that each change the code of their stage, which is the vertex shader unless named. */
const changes: { [Target in keyof TargetOptions]: TargetOptions[Target][] } = {
  glsl: [
    { slots },
    { resourceSlots },
    { hostValues },
    { bufferSizesFromHost: true },
    { bgraInputs: [0] },
    { flipY: false },
    { remapDepth: false },
    { pointSize: false },
    { clampDepth: false, stage: "fragment" },
    { debugInfo: true },
    { renameAll: true },
    { optimize: "inline_all" },
    { safety: { bufferBoundsChecks: false } },
    { safety: { loopGuards: false }, stage: "compute" },
    { safety: { workgroupInit: false }, stage: "compute" },
  ],
  hlsl: [
    { bindings },
    { resourceBindings: [{ kind: "storage_buffer", ...values, to }] },
    { hostValues },
    { dynamicOffsets: [values] },
    { bufferSizesFromHost: true },
    { drawOffsets: false },
    { bgraInputs: [0] },
    { flipY: true },
    { renameEntryPoint: "other" },
  ],
  msl: [
    { slots },
    { resourceSlots },
    { hostValues: [{ value: "buffer_size", ...values, offset: 32 }] },
    {
      vertexBuffers: [
        { arrayStride: 4, attributes: [{ shaderLocation: 0, format: "unorm8x4", offset: 0 }] },
      ],
    },
    { flipY: true },
    { pointSize: false },
    { clampDepth: false, stage: "fragment" },
    { sampleMask: 3, stage: "fragment" },
  ],
  spirv: [
    { version: "1.6" },
    { bindings },
    {
      externalTextures: [
        { group: 0, binding: 2, to: { secondPlane: to, parameters: { ...to, binding: 8 } } },
      ],
    },
    { immediatesSlot: to },
    { flipY: false },
    { pointSize: false },
    { clampDepth: false, stage: "fragment" },
    { features: { demoteToHelperInvocation: true }, stage: "fragment" },
    { features: { zeroInitializeWorkgroupMemory: true }, stage: "compute" },
  ],
  wgsl: [{ minify: true }, { bindings }, { immediatesSlot: to }, { flipY: true }],
};

for (const [target, write] of Object.entries(writers)) {
  test(`each option changes the ${target}`, () => {
    for (const options of changes[target as keyof TargetOptions]) {
      const stage = options.stage ?? "vertex";
      assert.notEqual(
        write({ stage, ...options }).code,
        write({ stage }).code,
        JSON.stringify(options),
      );
    }
  });
}

test("a shader's resources serve as the slots of the next", () => {
  const first = module.toGlsl({ stage: "vertex", slots, resourceSlots });
  assert.deepEqual(module.toGlsl({ stage: "vertex", resourceSlots: first.resources }), first);
});

test("the lists of versions are the compiler's", () => {
  for (const [write, name, all] of [
    [writers.glsl, "version", glslVersions],
    [writers.hlsl, "model", hlslModels],
    [writers.msl, "version", mslVersions],
    [writers.spirv, "version", spirvVersions],
    [writers.wgsl, "dialect", wgslDialects],
  ] as const) {
    const message = `\`${name}\` must be one of "${all.join('", "')}"`;
    assert.throws(() => write({ [name]: "" }), new TypeError(message));
  }
});

test("a bad argument is a TypeError that names it", () => {
  for (const [options, message] of [
    [{ flip_y: true }, "`flip_y` is not an option of this call"],
    [{ safety: { loopGuards: 0 } }, "`safety.loopGuards` must be true or false"],
    [
      { slots: [{ ...values, slot: -1 }] },
      "`slots[0].slot` must be a whole number from 0 to 2^32 - 1",
    ],
    [{ overrides: new Map([["a", 1]]) }, "`overrides` must be a plain object"],
    ["place", "`options` must be a plain object"],
  ] as const) {
    assert.throws(() => writers.glsl(options as object), new TypeError(message));
  }
  assert.throws(() => tint.readWgsl(new Uint8Array() as never), /the source must be a string/);
  assert.throws(() => tint.readSpirv("%1" as never), /must be an ArrayBuffer or a typed array/);
  assert.throws(() => tint.readGlsl("", "frag" as never), /`stage` must be one of "vertex"/);
});
