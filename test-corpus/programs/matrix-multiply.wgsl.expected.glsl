#version 310 es

layout(local_size_x = 2, local_size_y = 2) in;
layout(std430, binding = 0) buffer product_block {
  uint rows;
  uint columns;
  float cells[];
} product;
layout(std430, binding = 1) buffer left_block {
  uint rows;
  uint columns;
  float cells[];
} left;
layout(std430, binding = 2) buffer right_block {
  uint rows;
  uint columns;
  float cells[];
} right;
shared float left_tile[2][2];
shared float right_tile[2][2];

float cell(uint row, uint column) {
  if (row >= left.rows || column >= left.columns) {
    return 0.0;
  }
  return left.cells[min(row * left.columns + column, uint(left.cells.length()) - 1u)];
}

float cell_1(uint row, uint column) {
  if (row >= right.rows || column >= right.columns) {
    return 0.0;
  }
  return right.cells[min(row * right.columns + column, uint(right.cells.length()) - 1u)];
}

void main() {
  float sum = 0.0;
  for (uint start = 0u; start < min(left.columns, 4294967294u); start += 2u) {
    left_tile[gl_LocalInvocationID.y][gl_LocalInvocationID.x] = cell(gl_GlobalInvocationID.y, start + gl_LocalInvocationID.x);
    right_tile[gl_LocalInvocationID.y][gl_LocalInvocationID.x] = cell_1(start + gl_LocalInvocationID.y, gl_GlobalInvocationID.x);
    memoryBarrierShared();
    barrier();
    for (uint k = 0u; k < 2u; k++) {
      sum += left_tile[gl_LocalInvocationID.y][k] * right_tile[k][gl_LocalInvocationID.x];
    }
    memoryBarrierShared();
    barrier();
  }
  if (all(equal(gl_GlobalInvocationID, uvec3(0u)))) {
    product.rows = left.rows;
    product.columns = right.columns;
  }
  if (gl_GlobalInvocationID.y < left.rows && gl_GlobalInvocationID.x < right.columns) {
    product.cells[min(gl_GlobalInvocationID.y * right.columns + gl_GlobalInvocationID.x, uint(product.cells.length()) - 1u)] = sum;
  }
}
