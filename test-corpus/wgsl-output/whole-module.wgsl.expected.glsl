// place (vertex) --glsl-version 460
#version 460

layout(std140, binding = 0) uniform bounds_block_vs {
  vec2 min_;
  uint tint_padding_8;
  vec2 max_;
  float weight;
} bounds;
invariant gl_Position;
layout(location = 0) noperspective out float shade;

void main() {
  uint i = uint(gl_VertexID);
  gl_Position = vec4(mix(bounds.min_, bounds.max_, bvec2(i < 1u, i > 1u)) * 2.0, 0.0, 1.0);
  shade = 0.5;
  gl_Position.y = -gl_Position.y;
  gl_Position.z = gl_Position.z * 2.0 - gl_Position.w;
  gl_PointSize = 1.0;
}

// paint (fragment) --glsl-version 460
#version 460

struct _modf_result_f32 {
  float fract_;
  float whole;
};

struct Corner {
  vec4 at;
  float shade;
};

layout(std140, binding = 0) uniform bounds_block_fs {
  vec2 min_;
  uint tint_padding_8;
  vec2 max_;
  float weight;
} bounds;
layout(location = 0) noperspective in float shade;
layout(location = 0) out vec4 result;

_modf_result_f32 tint_modf_f32(float x) {
  float part;
  float fraction = modf(x, part);
  return _modf_result_f32(fraction, part);
}

void main() {
  Corner corner = Corner(gl_FragCoord, shade);
  result = vec4(tint_modf_f32(corner.shade).whole - -bounds.weight);
}

// count (compute) --glsl-version 460
#version 460

layout(local_size_x = 4) in;
layout(std430, binding = 0) buffer counts_block {
  uint counts[];
};
shared uint row[8];

void bump(uint index, uint mask) {
  uint _1 = min(index, uint(counts.length()) - 1u);
  counts[_1] += counts[_1] & mask | mask << 1u;
}

void main() {
  for (uint i = gl_LocalInvocationIndex; i < 8u; i += 4u) {
    row[i] = 0u;
  }
  memoryBarrierShared();
  barrier();
  uint last = uint(counts.length()) - 1u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (bool again = false; ; again = true) {
    if (again) {
      row[gl_LocalInvocationIndex]++;
      if (row[gl_LocalInvocationIndex] >= 4u || laps_left == 0u) {
        break;
      }
    }
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (row[gl_LocalInvocationIndex] == 1u) {
      continue;
    }
    bump(gl_LocalInvocationIndex, 3u);
  }
}
