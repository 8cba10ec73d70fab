@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;

@compute @workgroup_size(1)
fn main() {
  let zero = i32(n[0]);
  let two = i32(n[2]);
  let seven = i32(n[7]);
  let lowest = i32(n[1] << 31u);
  out[0] = u32(-seven / two);
  out[1] = u32(-seven % two);
  out[2] = u32(seven % -two);
  out[3] = u32(seven / zero);
  out[4] = u32(seven % zero);
  out[5] = u32(lowest / (zero - 1));
  out[6] = u32(lowest % (zero - 1));
  out[7] = n[7] / n[0];
  out[8] = n[7] % n[0];
  out[9] = n[7] % n[4];
  let quotients = seven / vec2i(zero, -two);
  let remainders = vec2u(n[6], n[7]) % n[3];
  out[10] = u32(quotients.x);
  out[11] = u32(quotients.y);
  out[12] = remainders.x;
  out[13] = remainders.y;
  out[14] = u32(-seven / 3);
  out[15] = u32(-seven % 3);
  out[16] = n[7] / 4u;
  out[17] = n[7] % 4u;
}
