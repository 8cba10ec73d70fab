#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

uint tint_dot_vec4u32(uint4 a, uint4 b) {
  uint4 products = a * b;
  return products.x + products.y + products.z + products.w;
}

uint mask(bool4 flags) {
  return tint_dot_vec4u32(uint4(flags), uint4(1u, 2u, 4u, 8u));
}

bool count(thread uint& calls) {
  calls++;
  return true;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 32>& out [[buffer(0)]],
    const device tint_array<uint, 128>& n [[buffer(1)]]) {
  uint calls = 0u;
  uint4 lanes = uint4(n.elements[0], n.elements[1], n.elements[2], n.elements[3]);
  bool4 high = lanes >= uint4(2u);
  bool4 odd = (lanes & uint4(1u)) == uint4(1u);
  out.elements[0] = mask(high & odd);
  out.elements[1] = mask(high | odd);
  out.elements[2] = mask(!high);
  out.elements[3] = mask(high == odd);
  out.elements[4] = uint(metal::any(high) && metal::all(odd.y));
  out.elements[5] = uint(metal::all(high) || metal::any(odd.x));
  uint2 chosen = metal::select(uint2(10u, 11u), uint2(20u, 21u), odd.xy);
  out.elements[6] = chosen.x;
  out.elements[7] = chosen.y;
  out.elements[8] = metal::select(uint2(10u, 11u), uint2(20u, 21u), bool2(odd.y)).x;
  out.elements[9] = as_type<uint>(metal::select(float2(1.0f), float2(2.0f), odd.xy).y);
  bool _1 = count(calls);
  bool _2 = count(calls);
  bool _3 = count(calls);
  bool ignored = metal::select(_1, odd.x && _2, odd.y || _3);
  out.elements[10] = calls;
  out.elements[11] = metal::select(30u, 31u, ignored);
}
