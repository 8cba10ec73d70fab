#version 310 es

layout(local_size_x = 2, local_size_y = 2) in;
layout(std430, binding = 0) buffer product_block {
  uint rows;
  uint columns;
  float cells[];
} product;
layout(std430, binding = 1) readonly buffer left_block {
  uint rows;
  uint columns;
  float cells[];
} left;
layout(std430, binding = 2) readonly buffer right_block {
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

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  uint _1 = gl_LocalInvocationIndex;
  left_tile[_1 / 2u][_1 % 2u] = 0.0;
  right_tile[_1 / 2u][_1 % 2u] = 0.0;
  memoryBarrierShared();
  barrier();
  uvec3 _2 = gl_GlobalInvocationID;
  uvec3 _3 = gl_LocalInvocationID;
  float sum = 0.0;
  uvec2 trips = uvec2(0u);
  for (uint start = 0u; start < left.columns; start += 2u) {
    if (tint_give_up(trips)) {
      break;
    }
    left_tile[_3.y][_3.x] = cell(_2.y, start + _3.x);
    right_tile[_3.y][_3.x] = cell_1(start + _3.y, _2.x);
    memoryBarrierShared();
    barrier();
    for (uint k = 0u; k < 2u; k++) {
      sum += left_tile[_3.y][k] * right_tile[k][_3.x];
    }
    memoryBarrierShared();
    barrier();
  }
  if (all(equal(_2, uvec3(0u)))) {
    product.rows = left.rows;
    product.columns = right.columns;
  }
  if (_2.y < left.rows && _2.x < right.columns) {
    product.cells[min(_2.y * right.columns + _2.x, uint(product.cells.length()) - 1u)] = sum;
  }
}
