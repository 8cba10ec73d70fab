uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

uint tint_size_1(ByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

static const uint TABLE[3] = {1u, 2u, 3u};

ByteAddressBuffer numbers : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint level = 0u;

void add_and_step(inout uint p, inout uint index) {
  index++;
  p += 10u;
}

void put(uint index, uint value) {
  out_.Store(min(index, tint_size(out_) / 4u - 1u) * 4u, value);
}

void set_level() {
  level = numbers.Load(min(9u, tint_size_1(numbers) / 4u - 1u) * 4u);
}

void double_first(inout uint whole) {
  whole *= 2u;
}

[numthreads(1, 1, 1)] void main() {
  uint cells[3] = TABLE;
  uint k = numbers.Load(min(1u, tint_size_1(numbers) / 4u - 1u) * 4u);
  uint _1 = min(k, 2u);
  uint _2 = cells[_1];
  add_and_step(_2, k);
  cells[_1] = _2;
  put(0u, cells[1]);
  put(1u, k);
  set_level();
  put(k, level);
  uint twice = numbers.Load(min(4u, tint_size_1(numbers) / 4u - 1u) * 4u);
  double_first(twice);
  put(3u, twice);
  uint _3 = k;
  k = 0u;
  put(_3 + 2u, numbers.Load(min(5u, tint_size_1(numbers) / 4u - 1u) * 4u));
}
