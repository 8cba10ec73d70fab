// Barriers, and the functions of SIMD-groups and quad-groups.
#pragma once

#include "atomics.h"
#include "integers.h"
#include "math.h"

namespace metal {
namespace model {

/// The line of a call, by which the runner knows which threads are at the same one.
struct Site {
  uint line;
};
#define SITE model::Site site = {__builtin_LINE()}

/// The values that the active threads of the SIMD-group pass to one call.
template <class T>
struct Group : runner::Exchange {
  Group(T value, Site site) {
    runner::Lane lane = {};
    *reinterpret_cast<T*>(&lane) = value;
    runner::runner_exchange(site.line, &lane, this);
  }

  bool is_active(uint lane) const { return lane < runner::simd_width && (active >> lane & 1); }

  /// An inactive thread gives some value.
  T of(uint lane) const {
    return is_active(lane) ? *reinterpret_cast<const T*>(&lanes[lane]) : T(77);
  }

  /// Combines the values of the threads below `end`.
  template <class Combine>
  T fold(uint end, T result, Combine combine) const {
    for (uint lane = 0; lane < end; lane++) {
      if (is_active(lane)) result = combine(result, of(lane));
    }
    return result;
  }
};

template <class T>
using if_number = require<is_one_of<typename Shape<T>::Scalar, int, uint, half, float>>;
template <class T>
using if_integer = require<is_one_of<typename Shape<T>::Scalar, int, uint>>;

}  // namespace model

inline void threadgroup_barrier(mem_flags, SITE) { runner::runner_barrier(site.line); }
inline void simdgroup_barrier(mem_flags, SITE) { model::Group<bool>(true, site); }

struct simd_vote {
  using vote_t = ulong;
  explicit constexpr simd_vote(vote_t bits = 0) : bits(bits) {}
  explicit constexpr operator vote_t() const { return bits; }

 private:
  vote_t bits;
};

inline simd_vote simd_ballot(bool condition, SITE) {
  const model::Group<bool> group(condition, site);
  simd_vote::vote_t bits = 0;
  for (uint lane = 0; lane < runner::simd_width; lane++) {
    if (group.is_active(lane) && group.of(lane)) bits |= 1ul << lane;
  }
  return simd_vote(bits);
}
inline bool simd_any(bool condition, SITE) { return ulong(simd_ballot(condition, site)) != 0; }
inline bool simd_all(bool condition, SITE) { return !simd_any(!condition, site); }
inline bool simd_is_first(SITE) {
  const model::Group<bool> group(true, site);
  return group.own == ctz(group.active);
}
bool simd_is_helper_thread();

template <class T, model::if_number<T> = 0>
T simd_broadcast_first(T data, SITE) {
  const model::Group<T> group(data, site);
  return group.of(ctz(group.active));
}

// `source` is the lane to read, from the caller's `own` lane and the argument `n`.
#define PERMUTE(name, constraint, is_uniform, source)                                     \
  template <class T, model::constraint<T> = 0>                                            \
  T name(T data, ushort n, SITE) {                                                        \
    UNDEFINED_IF(is_uniform && !simd_all(simd_broadcast_first(uint(n), site) == n, site), \
                 #name " with an argument that differs between threads");                 \
    const model::Group<T> group(data, site);                                              \
    const uint own = group.own;                                                           \
    UNDEFINED_IF((source) >= runner::simd_width, #name " of a lane that does not exist"); \
    return group.of(source);                                                              \
  }
PERMUTE(simd_broadcast, if_number, true, n)
PERMUTE(simd_shuffle, if_number, false, n)
PERMUTE(simd_shuffle_down, if_number, true, own + n < runner::simd_width ? own + n : own)
PERMUTE(simd_shuffle_up, if_number, true, own >= n ? own - n : own)
PERMUTE(simd_shuffle_xor, if_number, true, own ^ n)
PERMUTE(quad_broadcast, if_number, true, n < 4 ? (own & ~3u) + n : runner::simd_width)
PERMUTE(quad_shuffle_xor, if_number, true, n < 4 ? own ^ n : runner::simd_width)
#undef PERMUTE

#define FOLD(name, constraint, end, start, combined)                  \
  template <class T, model::constraint<T> = 0>                        \
  T name(T data, SITE) {                                              \
    const model::Group<T> group(data, site);                          \
    return group.fold(end, start, [](T a, T b) { return combined; }); \
  }
FOLD(simd_sum, if_number, runner::simd_width, T(0), a + b)
FOLD(simd_product, if_number, runner::simd_width, T(1), a * b)
FOLD(simd_min, if_number, runner::simd_width, data, min(a, b))
FOLD(simd_max, if_number, runner::simd_width, data, max(a, b))
FOLD(simd_and, if_integer, runner::simd_width, data, a & b)
FOLD(simd_or, if_integer, runner::simd_width, data, a | b)
FOLD(simd_xor, if_integer, runner::simd_width, T(0), a ^ b)
FOLD(simd_prefix_exclusive_sum, if_number, group.own, T(0), a + b)
FOLD(simd_prefix_inclusive_sum, if_number, group.own + 1, T(0), a + b)
FOLD(simd_prefix_exclusive_product, if_number, group.own, T(1), a * b)
FOLD(simd_prefix_inclusive_product, if_number, group.own + 1, T(1), a * b)
#undef FOLD
#undef SITE

}  // namespace metal
