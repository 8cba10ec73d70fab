static const uint TABLE[3] = {1u, 2u, 3u};

ByteAddressBuffer numbers : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint level = 0u;

uint out_size() {
  uint _0 = 0u;
  out_.GetDimensions(_0);
  return _0;
}

uint numbers_size() {
  uint _0 = 0u;
  numbers.GetDimensions(_0);
  return _0;
}

void add_and_step(inout uint p, inout uint index) {
  index++;
  p += 10u;
}

void put(uint index, uint value) {
  out_.Store(min(index, out_size() / 4u - 1u) * 4u, value);
}

void set_level() {
  level = numbers.Load(min(9u, numbers_size() / 4u - 1u) * 4u);
}

void double_first(inout uint whole) {
  whole *= 2u;
}

[numthreads(1, 1, 1)] void main() {
  uint cells[3] = TABLE;
  uint k = numbers.Load(min(1u, numbers_size() / 4u - 1u) * 4u);
  uint _1 = min(k, 2u);
  uint _2 = cells[_1];
  add_and_step(_2, k);
  cells[_1] = _2;
  put(0u, cells[1]);
  put(1u, k);
  set_level();
  put(k, level);
  uint twice = numbers.Load(min(4u, numbers_size() / 4u - 1u) * 4u);
  double_first(twice);
  put(3u, twice);
  uint _3 = k;
  k = 0u;
  put(_3 + 2u, numbers.Load(min(5u, numbers_size() / 4u - 1u) * 4u));
}
