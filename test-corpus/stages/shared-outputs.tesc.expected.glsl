#version 310 es
#extension GL_EXT_tessellation_shader : require

layout(vertices = 3) out;
layout(location = 0) in vec3 normals[];
layout(location = 0) out vec3 corners[];
layout(location = 1) out float corners_1[];
layout(location = 3) patch out float edges[2];
layout(location = 5) patch out float edges_1[2];

void publish(int source) {
  uint v_gl_InvocationID = uint(gl_InvocationID);
  vec4 _1 = gl_in[min(uint(source), 31u)].gl_Position;
  float _2 = _1.w;
  vec4 position = vec4(_1.x, _1.y, (_1.z + _2) * 0.5, _2);
  gl_out[gl_InvocationID].gl_Position = position;
  corners[gl_InvocationID] = normals[min(uint(source), 31u)];
}

void main() {
  publish(int(uint(gl_InvocationID)));
  barrier();
  int _1 = int(uint(gl_InvocationID)) + 1;
  float span = distance(gl_out[min(uint(int(uint(gl_InvocationID))), 2u)].gl_Position, gl_out[min(uint(_1 - _1 / 3 * 3), 2u)].gl_Position);
  corners_1[gl_InvocationID] = span;
  gl_TessLevelOuter[min(uint(int(uint(gl_InvocationID))), 3u)] = span;
  uint v_gl_PatchVerticesIn = uint(gl_PatchVerticesIn);
  gl_TessLevelInner[0] = float(int(v_gl_PatchVerticesIn));
  if (int(uint(gl_InvocationID)) < 2) {
    int _2 = int(uint(gl_InvocationID));
    float _3 = span;
    if (uint(_2) == 0u) {
      edges[0] = _3;
    }
    if (uint(_2) == 1u) {
      edges_1[0] = _3;
    }
  }
}
