// main (geometry) --glsl-version 310es --provoking-vertex first
#version 310 es
#extension GL_EXT_geometry_shader : require

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
layout(location = 0) out vec2 uv;
uint v_gl_Layer;
uint v_gl_PrimitiveID;
layout(location = 0) in vec2 sprites[];
layout(location = 1) flat in int sprites_1[];

void tint_finish_outputs() {
  gl_Layer = int(v_gl_Layer);
  gl_PrimitiveID = int(v_gl_PrimitiveID);
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

void corner(vec2 at) {
  vec4 _1 = gl_in[0].gl_Position;
  float _2 = _1.w;
  vec4 position = vec4(_1.x, _1.y, (_1.z + _2) * 0.5, _2);
  gl_Position = position + vec4(at * sprites[0], 0.0, 0.0);
  v_gl_Layer = uint(sprites_1[0]);
  uint v_gl_PrimitiveIDIn = uint(gl_PrimitiveIDIn);
  v_gl_PrimitiveID = uint(int(v_gl_PrimitiveIDIn));
  uv = at;
  tint_finish_outputs();
  EmitVertex();
}

void main() {
  for (int i = 0; i < 4; i++) {
    corner(vec2(float(i & 1), float(i >> 1u)));
  }
  EndPrimitive();
}

// main (geometry) --glsl-version 330 --last-stage geometry -O
#version 330

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;
out vec2 tint_varying_0;
uint v_gl_Layer;
uint v_gl_PrimitiveID;
in vec2 tint_vertex_0[];
flat in int tint_vertex_1[];

void tint_finish_outputs() {
  gl_Layer = int(v_gl_Layer);
  gl_PrimitiveID = int(v_gl_PrimitiveID);
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
}

void main() {
  for (int i = 0; i < 4; i++) {
    vec2 _1 = vec2(float(i & 1), float(i >> 1u));
    gl_Position = gl_in[0].gl_Position + vec4(_1 * tint_vertex_0[0], 0.0, 0.0);
    v_gl_Layer = uint(tint_vertex_1[0]);
    uint v_gl_PrimitiveIDIn = uint(gl_PrimitiveIDIn);
    v_gl_PrimitiveID = v_gl_PrimitiveIDIn;
    tint_varying_0 = _1;
    tint_finish_outputs();
    EmitVertex();
  }
  EndPrimitive();
}
