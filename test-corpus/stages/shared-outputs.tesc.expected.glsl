#version 310 es
#extension GL_EXT_tessellation_shader : require

layout(vertices = 3) out;
layout(location = 0) in vec3 normals[];
layout(location = 0) out vec3 corners[];
layout(location = 2) out float corners_1[];
layout(location = 3) patch out float edges[2];
layout(location = 5) patch out float edges_1[2];

void main() {
  uint v_gl_InvocationID = uint(gl_InvocationID);
  int _1 = int(v_gl_InvocationID);
  vec4 _2 = gl_in[min(uint(_1), 31u)].gl_Position;
  float _3 = _2.w;
  vec4 position = vec4(_2.x, _2.y, (_2.z + _3) * 0.5, _3);
  gl_out[gl_InvocationID].gl_Position = position;
  corners[gl_InvocationID] = normals[min(uint(_1), 31u)];
  barrier();
  int _4 = _1 + 1;
  float span = distance(gl_out[min(uint(_1), 2u)].gl_Position, gl_out[min(uint(_4 - _4 / 3 * 3), 2u)].gl_Position);
  corners_1[gl_InvocationID] = span;
  gl_TessLevelOuter[min(uint(_1), 3u)] = span;
  uint v_gl_PatchVerticesIn = uint(gl_PatchVerticesIn);
  gl_TessLevelInner[0] = float(int(v_gl_PatchVerticesIn));
  if (_1 < 2) {
    if (v_gl_InvocationID == 0u) {
      edges[0] = span;
    }
    if (v_gl_InvocationID == 1u) {
      edges_1[0] = span;
    }
  }
}
