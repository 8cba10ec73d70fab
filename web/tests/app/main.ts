// A page that uses the package as an engine would, and writes what happened into its <output>.

import { load } from "tint-rs/wgsl-to-glsl";
import address from "tint-rs/wgsl-to-glsl.wasm?url";
import { exercise } from "./exercise.js";

const source = `
  struct Out { @builtin(position) at: vec4f, @location(0) blue: f32 }
  @group(0) @binding(0) var<uniform> color: vec4f;
  @vertex fn place(@builtin(vertex_index) i: u32) -> Out {
    return Out(vec4(vec2f(vec2(i & 1, i >> 1)) * 4 - 1, 0, 1), 0.6);
  }
  @fragment fn shade(in: Out) -> @location(0) vec4f { return vec4(color.rg, in.blue, 1); }`;

async function drawPixel(): Promise<number[]> {
  const tint = await load(address);
  const module = tint.readWgsl(source);
  const { vertex, fragment } = tint.linkGlsl({
    vertex: { module },
    fragment: { module },
    version: "300es",
    slots: [{ group: 0, binding: 0, slot: 3 }],
  });

  const gl = new OffscreenCanvas(1, 1).getContext("webgl2") as WebGL2RenderingContext;
  const program = gl.createProgram();
  for (const [kind, { code }] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(kind) as WebGLShader;
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  for (const { name, slot } of fragment.resources) {
    gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, name), slot);
  }
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 3, gl.createBuffer());
  gl.bufferData(gl.UNIFORM_BUFFER, new Float32Array([0.2, 0.4, 0, 0]), gl.STATIC_DRAW);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixel = new Uint8Array(4);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return [...pixel];
}

function inWorker(): Promise<unknown> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(message);
  });
}

async function run(): Promise<object> {
  return { pixel: await drawPixel(), page: await exercise(), worker: await inWorker() };
}

run()
  .catch(String)
  .then((outcome) => document.querySelector("output")?.append(JSON.stringify(outcome)));
