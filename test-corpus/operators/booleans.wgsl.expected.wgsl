@group(0) @binding(0) var<storage, read_write> out: array<u32, 32>;
@group(0) @binding(1) var<storage> n: array<u32, 128>;
var<private> calls: u32;

fn count() -> bool {
  calls++;
  return true;
}

fn mask(flags: vec4<bool>) -> u32 {
  return dot(vec4u(flags), vec4u(1u, 2u, 4u, 8u));
}

@compute @workgroup_size(1)
fn main() {
  let lanes = vec4u(n[0], n[1], n[2], n[3]);
  let high = lanes >= vec4u(2u);
  let odd = (lanes & vec4u(1u)) == vec4u(1u);
  out[0] = mask(high & odd);
  out[1] = mask(high | odd);
  out[2] = mask(!high);
  out[3] = mask(high == odd);
  out[4] = u32(any(high) & all(odd.y));
  out[5] = u32(all(high) | any(odd.x));
  let chosen = select(vec2u(10u, 11u), vec2u(20u, 21u), odd.xy);
  out[6] = chosen.x;
  out[7] = chosen.y;
  out[8] = select(vec2u(10u, 11u), vec2u(20u, 21u), odd.y).x;
  out[9] = bitcast<u32>(select(vec2f(1.0), vec2f(2.0), odd.xy).y);
  let _1 = count();
  let _2 = count();
  let ignored = select(_1, odd.x & _2, odd.y | count());
  out[10] = calls;
  out[11] = select(30u, 31u, ignored);
}
