#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Inputs {
  tint_array<uint, 4> tight;
  uint read;
  uint written;
};
static_assert(sizeof(Inputs) == 24, "layout");
static_assert(__builtin_offsetof(Inputs, read) == 16, "layout");
static_assert(__builtin_offsetof(Inputs, written) == 20, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 5>& out [[buffer(0)]],
    constant Inputs& inputs [[buffer(1)]],
    constant uint4& vector [[buffer(2)]]) {
  tint_array<uint, 4> a = tint_array<uint, 4>{};
  for (int i = 0; i < 4; i++) {
    a.elements[i] = vector[i];
  }
  a.elements[metal::min(inputs.written, 3u)] = 3u;
  out.elements[0] = a.elements[metal::min(inputs.read, 3u)];
  out.elements[1] = a.elements[2];
  tint_array<uint, 4> b = inputs.tight;
  b.elements[metal::min(inputs.written, 3u)] = 4u;
  out.elements[2] = b.elements[metal::min(inputs.read, 3u)];
  out.elements[3] = b.elements[2];
  tint_array<uint, 4> c = tint_array<uint, 4>{};
  for (int i = 0; i < 4; i++) {
    c.elements[i] = (vector * 1u)[i];
  }
  c.elements[metal::min(inputs.written, 3u)] = 5u;
  out.elements[4] = c.elements[metal::min(inputs.read, 3u)];
}
