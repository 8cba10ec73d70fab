#version 310 es

struct Small {
  uint only;
};

struct Small_1 {
  uint only;
};

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform padded_block {
  uint first;
  Small small;
  uint pair[2];
  mat2 columns;
  layout(row_major) mat2 rows;
  uint flag;
} padded;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
layout(std430, binding = 1) buffer tight_block {
  uint first;
  Small_1 small;
  uint pair[2];
  layout(row_major) mat2 rows;
  uint tint_padding_32[4];
  uint placed;
  uint tint_padding_52[3];
  uint aligned;
} tight;
layout(std430, binding = 2) buffer scalars_block {
  uint scalars[11];
};

void main() {
  Results.results[0] = padded.small.only;
  Results.results[min(1u, uint(Results.results.length()) - 1u)] = padded.pair[0];
  Results.results[min(2u, uint(Results.results.length()) - 1u)] = padded.pair[1];
  Results.results[min(3u, uint(Results.results.length()) - 1u)] = floatBitsToUint(padded.columns[1].x);
  Results.results[min(4u, uint(Results.results.length()) - 1u)] = floatBitsToUint(padded.rows[0].y);
  Results.results[min(5u, uint(Results.results.length()) - 1u)] = uint(bool(padded.flag));
  Results.results[min(6u, uint(Results.results.length()) - 1u)] = tight.small.only;
  Results.results[min(7u, uint(Results.results.length()) - 1u)] = tight.pair[0];
  Results.results[min(8u, uint(Results.results.length()) - 1u)] = floatBitsToUint(tight.rows[0].x);
  Results.results[min(9u, uint(Results.results.length()) - 1u)] = floatBitsToUint(tight.rows[1].y);
  Results.results[min(10u, uint(Results.results.length()) - 1u)] = tight.placed;
  Results.results[min(11u, uint(Results.results.length()) - 1u)] = tight.aligned;
  Results.results[min(12u, uint(Results.results.length()) - 1u)] = scalars[1];
  Results.results[min(13u, uint(Results.results.length()) - 1u)] = scalars[4];
  Results.results[min(14u, uint(Results.results.length()) - 1u)] = scalars[10];
  tight.small = Small_1(padded.small.only);
  Results.results[min(15u, uint(Results.results.length()) - 1u)] = tight.small.only;
  uint _1[2] = tight.pair;
  uint _2[2] = uint[2](padded.pair[0], padded.pair[1]);
  Results.results[min(16u, uint(Results.results.length()) - 1u)] = uint(_1[0] == _2[0] && _1[1] == _2[1]);
}
