import type { Live, Picture } from "./recipe.ts";

export interface Program {
  draw(values: Record<Live, number[]>): void;
  delete(): void;
}

/** Links `picture` and binds its resources, or gives the browser's reason for refusing it. */
export function createProgram(gl: WebGL2RenderingContext, picture: Picture): Program | string {
  const program = gl.createProgram();
  const log = [
    attach(gl, program, gl.VERTEX_SHADER, picture.vertex),
    attach(gl, program, gl.FRAGMENT_SHADER, picture.fragment),
  ];
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    log.push(gl.getProgramInfoLog(program) ?? "");
    gl.deleteProgram(program);
    return `This browser refuses the shader: ${log.join(" ").trim()}`;
  }
  gl.useProgram(program);
  for (const name of picture.textures) gl.uniform1i(gl.getUniformLocation(program, name), 0);
  const blocks = picture.blocks.flatMap(({ name, size, fields }, slot) => {
    const index = gl.getUniformBlockIndex(program, name);
    if (index === gl.INVALID_INDEX) return [];
    gl.uniformBlockBinding(program, index, slot);
    return [{ slot, fields, buffer: gl.createBuffer(), data: new Float32Array(size / 4) }];
  });

  return {
    draw(values) {
      for (const { slot, fields, buffer, data } of blocks) {
        for (const field of fields) {
          const floats = "live" in field ? values[field.live].slice(0, field.count) : field.floats;
          data.set(floats, field.offset / 4);
        }
        gl.bindBufferBase(gl.UNIFORM_BUFFER, slot, buffer);
        gl.bufferData(gl.UNIFORM_BUFFER, data, gl.DYNAMIC_DRAW);
      }
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    },
    delete() {
      for (const { buffer } of blocks) gl.deleteBuffer(buffer);
      gl.deleteProgram(program);
    },
  };
}

/** Gives the compiler's log. */
function attach(gl: WebGL2RenderingContext, program: WebGLProgram, stage: number, code: string) {
  const shader = gl.createShader(stage);
  if (!shader) return "";
  gl.shaderSource(shader, code);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
  const log = gl.getShaderInfoLog(shader) ?? "";
  gl.deleteShader(shader);
  return log;
}

/** Binds a coloured chequerboard to texture unit 0. */
export function bindTestPattern(gl: WebGL2RenderingContext): void {
  const size = 256;
  const texels = Array.from({ length: size * size }, (_, at) => {
    const [x, y] = [at % size, Math.floor(at / size)];
    const light = (x ^ y) & 32 ? 1 : 0.55;
    return [x * light, (255 - y) * light, 230 * light, 255];
  });
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  const bytes = new Uint8Array(texels.flat());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, size, size, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  gl.generateMipmap(gl.TEXTURE_2D);
}
