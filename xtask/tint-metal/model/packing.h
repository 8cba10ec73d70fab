// Conversions between vectors and normalised integers in one word.
#pragma once

namespace metal {

#define PACKING(format, Integer, N, lowest, highest)                               \
  inline uint pack_float_to_##format(vec<float, N> x) {                            \
    return as_type<uint>(vec<Integer, N>(rint(clamp(x, lowest, 1.0f) * highest))); \
  }                                                                                \
  inline vec<float, N> unpack_##format##_to_float(uint x) {                        \
    return max(vec<float, N>(as_type<vec<Integer, N>>(x)) / highest, lowest);      \
  }
PACKING(unorm4x8, uchar, 4, 0.0f, 255.0f)
PACKING(snorm4x8, char, 4, -1.0f, 127.0f)
PACKING(unorm2x16, ushort, 2, 0.0f, 65535.0f)
PACKING(snorm2x16, short, 2, -1.0f, 32767.0f)
#undef PACKING

}  // namespace metal
