// @ts-check
// Runs the jobs in the page's JSON under WebGL 2, and leaves their outcomes in its title.

/**
 * @typedef {object} Scene What to draw: two instances of six vertices, on 4 by 4 pixels.
 * @property {[string, number[]][]} blocks The name and words of each uniform block.
 * @property {[string, number[]][]} textures The name and bytes of each 2 by 2 texture.
 * @property {[string, number][]} uniforms The name and value of each `uint`.
 */
/** @typedef {{ vertex: string, fragment: string, scene?: Scene }} Job */

const gl = /** @type {WebGL2RenderingContext} */ (
  new OffscreenCanvas(4, 4).getContext("webgl2", { antialias: false })
);
for (const name of gl.getSupportedExtensions() ?? []) gl.getExtension(name);

/** @param {WebGLProgram} program @param {number} stage @param {string} code */
function attach(program, stage, code) {
  const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
  gl.shaderSource(shader, code);
  gl.compileShader(shader);
  if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw gl.getShaderInfoLog(shader);
  gl.attachShader(program, shader);
}

/** @param {WebGLProgram} program @param {Scene} scene */
function draw(program, { blocks, textures, uniforms }) {
  gl.useProgram(program);
  blocks.forEach(([name, words], slot) => {
    gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, name), slot);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, new Uint32Array(words), gl.STATIC_DRAW);
  });
  textures.forEach(([name, bytes], unit) => {
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 2, 2);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 2, 2, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(bytes));
  });
  for (const [name, value] of uniforms) gl.uniform1ui(gl.getUniformLocation(program, name), value);
  gl.frontFace(gl.CW);
  gl.enable(gl.CULL_FACE);
  gl.drawArraysInstanced(gl.TRIANGLES, 0, 6, 2);

  const pixels = new Uint8Array(4 * 4 * 4);
  gl.readPixels(0, 0, 4, 4, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const error = gl.getError();
  if (error !== gl.NO_ERROR) throw `WebGL error ${error}`;
  return [...pixels];
}

/** @param {Job} job */
function run({ vertex, fragment, scene }) {
  try {
    const program = gl.createProgram();
    attach(program, gl.VERTEX_SHADER, vertex);
    attach(program, gl.FRAGMENT_SHADER, fragment);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw gl.getProgramInfoLog(program);
    return { Ok: scene ? draw(program, scene) : [] };
  } catch (error) {
    return { Err: String(error) };
  }
}

/** @type {Job[]} */
const jobs = JSON.parse(document.getElementById("jobs")?.textContent ?? "");
document.title = JSON.stringify(jobs.map(run));
