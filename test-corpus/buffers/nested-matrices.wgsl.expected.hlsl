cbuffer grid_block : register(b1, space0) {
  uint4 grid[2];
};
RWByteAddressBuffer column : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  column.Store3(0u, grid[1].xyz);
}
