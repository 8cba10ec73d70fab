// Runs compute shaders on Dawn. Each input line is a JSON job; each answer is a line of `answer `
// and the words of binding 0 as a JSON array. Binding 1 holds the job's input.

import { createInterface } from 'node:readline';
import { create } from 'webgpu';

const USAGE = { mapRead: 0x1, copySource: 0x4, copyDestination: 0x8, storage: 0x80 };
const MAP_READ = 0x1;

const gpu = create(['backend=vulkan']);
const adapter = await gpu.requestAdapter();
if (!adapter) throw new Error('Dawn has no Vulkan adapter');
const device = await adapter.requestDevice();

/** @param {{ code: string, input: number[], words: number }} job */
async function run({ code, input, words }) {
  const size = 4 * words;
  const result = device.createBuffer({ size, usage: USAGE.storage | USAGE.copySource });
  const readable = device.createBuffer({ size, usage: USAGE.mapRead | USAGE.copyDestination });
  const source = device.createBuffer({
    size: 4 * input.length,
    usage: USAGE.storage | USAGE.copyDestination,
  });
  device.queue.writeBuffer(source, 0, new Uint32Array(input));

  const module = device.createShaderModule({ code });
  const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module } });
  const entries = [result, source].map((buffer, binding) => ({ binding, resource: { buffer } }));
  const encoder = device.createCommandEncoder();
  const pass = encoder.beginComputePass();
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
  pass.dispatchWorkgroups(1);
  pass.end();
  encoder.copyBufferToBuffer(result, 0, readable, 0, size);
  device.queue.submit([encoder.finish()]);

  await readable.mapAsync(MAP_READ);
  const answer = [...new Uint32Array(readable.getMappedRange())];
  for (const buffer of [result, readable, source]) buffer.destroy();
  return answer;
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(`answer ${JSON.stringify(await run(JSON.parse(line)))}`);
}
device.destroy();
