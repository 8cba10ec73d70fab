#version 310 es

struct Holed {
  uint a;
  uvec3 points[2];
  mat2x3 m;
  uint b;
};

const Holed TABLE = Holed(1u, uvec3[2](uvec3(2u, 3u, 4u), uvec3(5u, 6u, 7u)), mat2x3(vec3(1.0, 2.0, 3.0), vec3(4.0, 5.0, 6.0)), 8u);

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint a;
  uvec3 points[2];
  mat2x3 m;
  uint b;
} out_;

void tint_store_out_array(uvec3 value[2]) {
  for (uint i = 0u; i < 2u; i++) {
    out_.points[i] = value[i];
  }
}

void tint_store_out_Holed(Holed value) {
  out_.a = value.a;
  tint_store_out_array(value.points);
  mat2x3 _1 = value.m;
  out_.m[0] = _1[0];
  out_.m[1] = _1[1];
  out_.b = value.b;
}

void main() {
  tint_store_out_Holed(TABLE);
}
