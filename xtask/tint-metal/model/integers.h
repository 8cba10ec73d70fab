// Integer functions, for the 32-bit types. The 64-bit ones have those that go by order.
#pragma once

namespace metal {

#define EXTRACT_BITS(N, T) \
  LIFTED(N, T, extract_bits, (vec<T, N> x, uint offset, uint bits), x.lanes[i], offset, bits)
#define INSERT_BITS(N, T)                                                                   \
  LIFTED(N, T, insert_bits, (vec<T, N> x, vec<T, N> y, uint offset, uint bits), x.lanes[i], \
         y.lanes[i], offset, bits)

#define ORDER_FUNCTIONS(T)                                                   \
  FUNCTION1(T, abs, return x < 0 ? -x : x)                                   \
  FUNCTION2(T, max, return x < y ? y : x)                                    \
  FUNCTION2(T, min, return y < x ? y : x)                                    \
  FUNCTION3(T, clamp, UNDEFINED_IF(y > z, "clamp with minval above maxval"); \
            return min(max(x, y), z))

#define INTEGER_FUNCTIONS(T, Wide)                                            \
  ORDER_FUNCTIONS(T)                                                          \
  FUNCTION1(T, clz, return x == 0 ? 32 : __builtin_clz(x))                    \
  FUNCTION1(T, ctz, return x == 0 ? 32 : __builtin_ctz(x))                    \
  FUNCTION1(T, popcount, return __builtin_popcount(x))                        \
  FUNCTION1(T, reverse_bits, return __builtin_bitreverse32(x))                \
  FUNCTION2(T, mulhi, return T(Wide(x) * Wide(y) >> 32))                      \
  inline T extract_bits(T x, uint offset, uint bits) {                        \
    UNDEFINED_IF(ulong(offset) + bits > 32, "extract_bits past the end");     \
    return bits == 0 ? 0 : T(uint(x) << (32 - offset - bits)) >> (32 - bits); \
  }                                                                           \
  inline T insert_bits(T base, T insert, uint offset, uint bits) {            \
    UNDEFINED_IF(ulong(offset) + bits > 32, "insert_bits past the end");      \
    const ulong mask = ((1ul << bits) - 1) << offset;                         \
    return T((uint(base) & ~mask) | (ulong(uint(insert)) << offset & mask));  \
  }                                                                           \
  FOR_SIZES(EXTRACT_BITS, T)                                                  \
  FOR_SIZES(INSERT_BITS, T)

INTEGER_FUNCTIONS(int, long)
INTEGER_FUNCTIONS(uint, ulong)
ORDER_FUNCTIONS(long)
ORDER_FUNCTIONS(ulong)

#undef EXTRACT_BITS
#undef INSERT_BITS
#undef INTEGER_FUNCTIONS
#undef ORDER_FUNCTIONS

}  // namespace metal
