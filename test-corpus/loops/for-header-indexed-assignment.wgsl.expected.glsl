#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};
uint calls = 0u;

uint next() {
  calls++;
  return calls;
}

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  uint a[4] = uint[4](0u, 0u, 0u, 0u);
  mat2 m = mat2(0.0);
  uvec3 v = uvec3(0u);
  uvec2 trips = uvec2(0u);
  for (a[min(inp[0], 3u)] = inp[2]; calls < 4u;) {
    if (tint_give_up(trips)) {
      break;
    }
    uint _1 = min(next(), 3u);
    uint _2 = a[_1];
    a[_1] = _2 + 2u * next();
  }
  for (uint i = 0u; i < 4u; i++) {
    out_[i] = a[i];
  }
  uvec2 trips_1 = uvec2(0u);
  for (m[min(inp[1], 1u)][min(inp[0], 1u)] = 1.0; m[1].x < 3.0;) {
    if (tint_give_up(trips_1)) {
      break;
    }
    uint _3 = min(inp[1], 1u);
    uint _4 = min(inp[0], 1u);
    m[_3][_4] += 1.0;
  }
  out_[4] = uint(clamp(m[1].x, 0.0, 4294967000.0));
  uvec2 trips_2 = uvec2(0u);
  for (v[min(inp[2], 2u)] = 0u; v[min(inp[2], 2u)] < inp[3];) {
    if (tint_give_up(trips_2)) {
      break;
    }
    uint _5 = min(inp[2], 2u);
    v[_5]++;
  }
  out_[5] = v.z;
}
