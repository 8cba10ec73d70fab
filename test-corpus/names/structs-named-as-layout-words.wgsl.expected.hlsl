struct binding {
  uint index;
};

struct std430 {
  binding location;
};

std430 make_std430(binding _1) {
  std430 _0 = {_1};
  return _0;
}

binding make_binding(uint _1) {
  binding _0 = {_1};
  return _0;
}

RWByteAddressBuffer out_ : register(u0, space0);

void tint_store_out_binding(uint at, binding value) {
  out_.Store(at * 4u, value.index);
}

void tint_store_out_std430(uint at, std430 value) {
  tint_store_out_binding(at, value.location);
}

[numthreads(1, 1, 1)] void main() {
  tint_store_out_std430(0u, make_std430(make_binding(4u)));
}
