// Prints Dawn's verdict on WGSL. Each input line is a shader as a JSON string; each answer is a line
// of `answer ` and Dawn's error as a JSON string, or null. Dawn prints its warnings in between.

import { createInterface } from 'node:readline';
import { create } from 'webgpu';

// Some language features are only offered with this toggle.
const gpu = create(['backend=null', 'enable-dawn-features=allow_unsafe_apis']);
// Dawn shuts down if this object is collected.
Object.assign(globalThis, { gpu });
const adapter = await gpu.requestAdapter();
if (!adapter) throw new Error('Dawn has no null adapter');

/** @type {GPUFeatureName[]} */
const requiredFeatures = [
  'clip-distances',
  'dual-source-blending',
  'primitive-index',
  'shader-f16',
  'subgroups',
  'subgroup-size-control',
  'texture-formats-tier1',
];
const device = await adapter.requestDevice({ requiredFeatures });

for await (const line of createInterface({ input: process.stdin })) {
  device.pushErrorScope('validation');
  device.createShaderModule({ code: JSON.parse(line) });
  const error = await device.popErrorScope();
  console.log(`answer ${JSON.stringify(error?.message ?? null)}`);
}
device.destroy();
Reflect.deleteProperty(globalThis, 'gpu');
