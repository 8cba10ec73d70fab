// Vectors and packed vectors: their constructors, conversions and operators.
#pragma once

#include "swizzles.h"

// Metal's vectors are built in, so passing one does not make a call look in `metal`.
namespace metal::model {

template <class T, int N>
struct packed_vec;

template <class T, int N>
struct alignas(sizeof(T) * (N == 3 ? 4 : N)) vec : Swizzles<T, N> {
  vec() = default;
  constexpr vec(T all) : vec(Fill(), all, all, all, all) {}
  constexpr vec(T a, T b) ONLY_IF(N == 2, "too few components") : vec(Fill(), a, b, b, b) {}
  constexpr vec(T a, T b, T c) ONLY_IF(N == 3, "not three components") : vec(Fill(), a, b, c, c) {}
  constexpr vec(T a, T b, T c, T d) ONLY_IF(N == 4, "too many components")
      : vec(Fill(), a, b, c, d) {}

  // The sizes are deduced, so that no scalar is widened to fill a gap.
  template <int A, require<A + 1 == N> = 0>
  constexpr vec(vec<T, A> a, T b) : vec(Fill(), a.at(0), a.at(1), A == 2 ? b : a.at(2), b) {}
  template <int B, require<1 + B == N> = 0>
  constexpr vec(T a, vec<T, B> b) : vec(Fill(), a, b.at(0), b.at(1), b.at(2)) {}
  template <int A, int B, require<A + B == N> = 0>
  constexpr vec(vec<T, A> a, vec<T, B> b) : vec(Fill(), a.at(0), a.at(1), b.at(0), b.at(1)) {}
  template <int A, require<A + 2 == N> = 0>
  constexpr vec(vec<T, A> a, T b, T c) : vec(Fill(), a.at(0), a.at(1), b, c) {}
  template <int B, require<B + 2 == N> = 0>
  constexpr vec(T a, vec<T, B> b, T c) : vec(Fill(), a, b.at(0), b.at(1), c) {}
  template <int C, require<C + 2 == N> = 0>
  constexpr vec(T a, T b, vec<T, C> c) : vec(Fill(), a, b, c.at(0), c.at(1)) {}

  template <class From>
  explicit constexpr vec(vec<From, N> from)
      : vec(Fill(), T(from.at(0)), T(from.at(1)), T(from.at(2)), T(from.at(3))) {}
  constexpr vec(packed_vec<T, N> from)
      : vec(Fill(), from.lanes[0], from.lanes[1], from.lanes[2 % N], from.lanes[3 % N]) {}

  constexpr T at(int index) const { return this->lanes[index % N]; }

#define UNARY(op)                                           \
  friend vec operator op(vec a) {                           \
    for (int i = 0; i < N; i++) a.lanes[i] = op a.lanes[i]; \
    return a;                                               \
  }
#define BINARY(op)                                                     \
  friend vec operator op(vec a, vec b) {                               \
    for (int i = 0; i < N; i++) a.lanes[i] = a.lanes[i] op b.lanes[i]; \
    return a;                                                          \
  }                                                                    \
  vec operator op##=(vec b) { return *this = *this op b; }
#define SHIFT(op)                                                          \
  template <class Count>                                                   \
  vec operator op(vec<Count, N> count) const {                             \
    vec a = *this;                                                         \
    for (int i = 0; i < N; i++) a.lanes[i] = a.lanes[i] op count.lanes[i]; \
    return a;                                                              \
  }                                                                        \
  vec operator op(uint count) const { return *this op vec<uint, N>(count); } \
  template <class Count>                                                     \
  vec operator op##=(Count count) { return *this = *this op count; }
#define PREDICATE(op, applies)                                         \
  friend vec<bool, N> operator op(vec a, vec b) {                      \
    static_assert(applies, "the operands must be Boolean");            \
    vec<bool, N> r = false;                                            \
    for (int i = 0; i < N; i++) r.lanes[i] = a.lanes[i] op b.lanes[i]; \
    return r;                                                          \
  }
  UNARY(+) UNARY(-) UNARY(~)
  BINARY(+) BINARY(-) BINARY(*) BINARY(/) BINARY(&) BINARY(|) BINARY(^)
  SHIFT(<<) SHIFT(>>)
  PREDICATE(==, true) PREDICATE(!=, true) PREDICATE(<, true) PREDICATE(<=, true)
  PREDICATE(>, true) PREDICATE(>=, true)
  PREDICATE(&&, __is_same(T, bool)) PREDICATE(||, __is_same(T, bool))
#undef UNARY
#undef BINARY
#undef SHIFT
#undef PREDICATE

  friend vec operator!(vec a) {
    static_assert(__is_same(T, bool), "the operand must be Boolean");
    return a == false;
  }
  friend vec operator%(vec a, vec b) {
    for (int i = 0; i < N; i++) {
      UNDEFINED_IF(a.lanes[i] < 0 || b.lanes[i] < 0, "% with a negative operand");
      a.lanes[i] %= b.lanes[i];
    }
    return a;
  }
  vec operator%=(vec b) { return *this = *this % b; }

 private:
  struct Fill {};
  // The fourth place of three components is not zero, so that a store shows what it overwrites.
  constexpr vec(Fill, T a, T b, T c, T d) : Swizzles<T, N>{} {
    this->lanes[0] = a;
    this->lanes[1] = b;
    if constexpr (N > 2) {
      this->lanes[2] = c;
      this->lanes[3] = N == 4 ? d : T(77);
    }
  }
};

template <class T, int N>
struct packed_vec : Components<T, N, N> {
  packed_vec() = default;
  constexpr packed_vec(vec<T, N> from) : Components<T, N, N>{} {
    for (int i = 0; i < N; i++) this->lanes[i] = from.lanes[i];
  }
  template <class... Parts, require<sizeof...(Parts) == N> = 0>
  constexpr packed_vec(Parts... parts) : packed_vec(vec<T, N>(parts...)) {}
};

/// The components of a scalar or vector, which is all that has them.
template <class T>
struct Shape {
  static_assert(is_scalar<T>, "not a scalar or vector");
  using Scalar = T;
  static constexpr int size = 1;
};
template <class T, int N>
struct Shape<vec<T, N>> {
  using Scalar = T;
  static constexpr int size = N;
};
template <class T, int N>
struct Shape<packed_vec<T, N>> : Shape<vec<T, N>> {};

/// An argument of a kernel or vertex function.
template <class T>
T input(runner::Input which) {
  T value;
  for (int i = 0; i < Shape<T>::size; i++) {
    reinterpret_cast<typename Shape<T>::Scalar*>(&value)[i] = runner::runner_input(which, i);
  }
  return value;
}

/// Keeps the result of a vertex function.
template <class T>
void emit(T output) {
  runner::runner_emit(&output, sizeof(T));
}

/// An operand of `?:`, in no address space.
template <class T>
constexpr T copy(T value) {
  return value;
}
}  // namespace metal::model

namespace metal {
using model::packed_vec;
using model::vec;
}  // namespace metal

template <class To, class From>
constexpr To as_type(From from) {
  static_assert(metal::model::Shape<To>::size > 0 && metal::model::Shape<From>::size > 0);
  static_assert(sizeof(To) == sizeof(From), "as_type between types of different sizes");
  return __builtin_bit_cast(To, from);
}

#define VECTOR(name, ...)   \
  using name = __VA_ARGS__; \
  namespace metal {         \
  using ::name;             \
  }
#define VECTORS(T) \
  VECTOR(T##2, metal::vec<T, 2>) VECTOR(T##3, metal::vec<T, 3>) VECTOR(T##4, metal::vec<T, 4>)
#define NUMERIC_VECTORS(T)                       \
  VECTORS(T)                                     \
  VECTOR(packed_##T##2, metal::packed_vec<T, 2>) \
  VECTOR(packed_##T##3, metal::packed_vec<T, 3>) \
  VECTOR(packed_##T##4, metal::packed_vec<T, 4>)
VECTORS(bool)
NUMERIC_VECTORS(char) NUMERIC_VECTORS(uchar) NUMERIC_VECTORS(short) NUMERIC_VECTORS(ushort)
NUMERIC_VECTORS(int) NUMERIC_VECTORS(uint) NUMERIC_VECTORS(half) NUMERIC_VECTORS(float)
NUMERIC_VECTORS(long) NUMERIC_VECTORS(ulong)
#undef VECTOR
#undef VECTORS
#undef NUMERIC_VECTORS

// The library's functions are plain overloads, so that a call which would need a conversion
// is as ambiguous as it is in Metal. These give a scalar function its vector overloads.
#define FOR_SIZES(F, ...) F(2, __VA_ARGS__) F(3, __VA_ARGS__) F(4, __VA_ARGS__)
#define LIFTED(N, Result, name, parameters, ...)                \
  inline vec<Result, N> name parameters {                       \
    vec<Result, N> r;                                           \
    for (int i = 0; i < N; i++) r.lanes[i] = name(__VA_ARGS__); \
    return r;                                                   \
  }
#define LIFT1(N, Result, name, A) LIFTED(N, Result, name, (vec<A, N> a), a.lanes[i])
#define LIFT2(N, Result, name, A, B) \
  LIFTED(N, Result, name, (vec<A, N> a, vec<B, N> b), a.lanes[i], b.lanes[i])
#define LIFT3(N, Result, name, A, B, C)                                        \
  LIFTED(N, Result, name, (vec<A, N> a, vec<B, N> b, vec<C, N> c), a.lanes[i], \
         b.lanes[i], c.lanes[i])

// Each defines a function of `x`, `y` and `z` for scalars and vectors of `T`.
#define FUNCTION1(T, name, ...)       \
  inline T name(T x) { __VA_ARGS__; } \
  FOR_SIZES(LIFT1, T, name, T)
#define FUNCTION2(T, name, ...)            \
  inline T name(T x, T y) { __VA_ARGS__; } \
  FOR_SIZES(LIFT2, T, name, T, T)
#define FUNCTION3(T, name, ...)                 \
  inline T name(T x, T y, T z) { __VA_ARGS__; } \
  FOR_SIZES(LIFT3, T, name, T, T, T)

namespace metal {
#define SELECT(T)                                         \
  inline T select(T a, T b, bool c) { return c ? b : a; } \
  FOR_SIZES(LIFT3, T, select, T, T, bool)
SELECT(bool) SELECT(int) SELECT(uint) SELECT(long) SELECT(ulong) SELECT(half) SELECT(float)
#undef SELECT

inline bool all(bool x) { return x; }
inline bool any(bool x) { return x; }
template <int N>
bool any(vec<bool, N> x) {
  return x.at(0) || x.at(1) || x.at(2) || x.at(3);
}
template <int N>
bool all(vec<bool, N> x) {
  return !any(!x);
}
}  // namespace metal
