// Runs compute shaders on Dawn. Each input line is a JSON job. Each answer is a line of `answer ` and
// either `{"Ok": [...]}`, with the words of each buffer after the run, or `{"Err": message}`.

import { createInterface } from 'node:readline';
import { create } from 'webgpu';

/**
 * @typedef {{ group: number, binding: number, type: GPUBufferBindingType, words: number[] }} Buffer
 * @typedef {{ code: string, entryPoint: string, constants: Record<string, number>,
 *             buffers: Buffer[], workgroups: [number, number, number] }} Job
 */

const USAGE = { mapRead: 0x1, copySource: 0x4, copyDestination: 0x8, uniform: 0x40, storage: 0x80 };
const BOUND = USAGE.uniform | USAGE.storage | USAGE.copySource | USAGE.copyDestination;
const MAP_READ = 0x1;
const COMPUTE = 0x4;

// Some language features are only offered with this toggle.
const gpu = create(['backend=vulkan', 'enable-dawn-features=allow_unsafe_apis']);
// Dawn shuts down if this object is collected.
Object.assign(globalThis, { gpu });
const adapter = await gpu.requestAdapter();
if (!adapter) throw new Error('Dawn has no Vulkan adapter');
/** @type {GPUFeatureName[]} */
const wanted = ['shader-f16', 'subgroups'];
// SwiftShader has no `f16`. A shader that needs what the driver lacks is refused.
const device = await adapter.requestDevice({
  requiredFeatures: wanted.filter((feature) => adapter.features.has(feature)),
});

/** Starts the work, and gives the buffers that its results are copied to. @param {Job} job */
function submit({ code, entryPoint, constants, buffers, workgroups }) {
  const bound = buffers.map(({ words, ...where }) => {
    const buffer = device.createBuffer({ size: 4 * words.length, usage: BOUND });
    device.queue.writeBuffer(buffer, 0, new Uint32Array(words));
    return { ...where, buffer };
  });
  const groupCount = 1 + Math.max(...bound.map(({ group }) => group));
  const groups = Array.from({ length: groupCount }, (_, at) => bound.filter((it) => it.group === at));
  const bindGroupLayouts = groups.map((group) =>
    device.createBindGroupLayout({
      entries: group.map(({ binding, type }) => ({ binding, visibility: COMPUTE, buffer: { type } })),
    }),
  );
  const pipeline = device.createComputePipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts }),
    compute: { module: device.createShaderModule({ code }), entryPoint, constants },
  });

  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  groups.forEach((group, at) => {
    const entries = group.map(({ binding, buffer }) => ({ binding, resource: { buffer } }));
    pass.setBindGroup(at, device.createBindGroup({ layout: bindGroupLayouts[at], entries }));
  });
  pass.dispatchWorkgroups(...workgroups);
  pass.end();
  const copies = bound.map(({ buffer }) => {
    const usage = USAGE.mapRead | USAGE.copyDestination;
    const copy = device.createBuffer({ size: buffer.size, usage });
    encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size);
    return copy;
  });
  device.queue.submit([encoder.finish()]);
  for (const { buffer } of bound) buffer.destroy();
  return copies;
}

/** @param {GPUBuffer} buffer */
async function read(buffer) {
  await buffer.mapAsync(MAP_READ);
  const words = [...new Uint32Array(buffer.getMappedRange())];
  buffer.destroy();
  return words;
}

for await (const line of createInterface({ input: process.stdin })) {
  device.pushErrorScope('validation');
  const copies = submit(JSON.parse(line));
  const error = await device.popErrorScope();
  const answer = error ? { Err: error.message } : { Ok: await Promise.all(copies.map(read)) };
  console.log(`answer ${JSON.stringify(answer)}`);
}
device.destroy();
Reflect.deleteProperty(globalThis, 'gpu');
