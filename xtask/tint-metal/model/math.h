// Common, math, relational, geometric and fragment functions. `half` is computed as `float`.
#pragma once

namespace metal {

#define FROM_C1(T, name) FUNCTION1(T, name, return __builtin_##name##f(x))
#define FROM_C2(T, name) FUNCTION2(T, name, return __builtin_##name##f(x, y))
#define TEST(T, name)                                          \
  inline bool name(T x) { return __builtin_##name(float(x)); } \
  FOR_SIZES(LIFT1, bool, name, T)
#define SPLIT(N, T, name, Part)                                                \
  inline vec<T, N> name(vec<T, N> x, thread vec<Part, N>& parts) {             \
    for (int i = 0; i < N; i++) x.lanes[i] = name(x.lanes[i], parts.lanes[i]); \
    return x;                                                                  \
  }

// Only vectors have these.
#define GEOMETRY(N, T)                                                          \
  inline T dot(vec<T, N> x, vec<T, N> y) {                                      \
    T sum = x.lanes[0] * y.lanes[0];                                            \
    for (int i = 1; i < N; i++) sum += x.lanes[i] * y.lanes[i];                 \
    return sum;                                                                 \
  }                                                                             \
  inline T length(vec<T, N> x) { return sqrt(dot(x, x)); }                      \
  inline T distance(vec<T, N> x, vec<T, N> y) { return length(x - y); }         \
  inline vec<T, N> normalize(vec<T, N> x) { return x / length(x); }             \
  inline vec<T, N> faceforward(vec<T, N> n, vec<T, N> i, vec<T, N> reference) { \
    return dot(reference, i) < 0 ? +n : -n;                                     \
  }                                                                             \
  inline vec<T, N> reflect(vec<T, N> i, vec<T, N> n) {                          \
    return i - 2 * dot(normalize(n), i) * normalize(n);                         \
  }                                                                             \
  inline vec<T, N> refract(vec<T, N> i, vec<T, N> n, T eta) {                   \
    const T k = 1 - eta * eta * (1 - dot(n, i) * dot(n, i));                    \
    return k < 0 ? vec<T, N>(0) : eta * i - (eta * dot(n, i) + sqrt(k)) * n;    \
  }

#define DERIVATIVES(T) \
  T dfdx(T);           \
  T dfdy(T);           \
  T fwidth(T);

#define FLOAT_FUNCTIONS(T, below_one)                                                    \
  FROM_C1(T, acos) FROM_C1(T, acosh) FROM_C1(T, asin) FROM_C1(T, asinh) FROM_C1(T, atan) \
  FROM_C1(T, atanh) FROM_C1(T, ceil) FROM_C1(T, cos) FROM_C1(T, cosh) FROM_C1(T, exp)    \
  FROM_C1(T, exp2) FROM_C1(T, fabs) FROM_C1(T, floor) FROM_C1(T, log) FROM_C1(T, log2)   \
  FROM_C1(T, rint) FROM_C1(T, round) FROM_C1(T, sin) FROM_C1(T, sinh) FROM_C1(T, sqrt)   \
  FROM_C1(T, tan) FROM_C1(T, tanh) FROM_C1(T, trunc)                                     \
  FROM_C2(T, atan2) FROM_C2(T, fmax) FROM_C2(T, fmin) FROM_C2(T, pow)                    \
  TEST(T, isinf) TEST(T, isnan)                                                          \
  FUNCTION1(T, abs, return fabs(x))                                                      \
  FUNCTION1(T, fract, return fmin(T(x - floor(x)), below_one))                           \
  FUNCTION1(T, rsqrt, return 1 / __builtin_sqrtf(x))                                     \
  FUNCTION1(T, saturate, return fmin(fmax(x, T(0)), T(1)))                               \
  FUNCTION1(T, sign, return x > 0 ? T(1) : x < 0 ? T(-1) : isnan(x) ? T(0) : x)          \
  FUNCTION2(T, fmod, return x - y * trunc(T(x / y)))                                     \
  FUNCTION2(T, max, return fmax(x, y))                                                   \
  FUNCTION2(T, min, return fmin(x, y))                                                   \
  FUNCTION2(T, step, return y < x ? 0 : 1)                                               \
  FUNCTION3(T, fma, return __builtin_fmaf(x, y, z))                                      \
  FUNCTION3(T, clamp, UNDEFINED_IF(y > z, "clamp with minval above maxval");             \
            return fmin(fmax(x, y), z))                                                  \
  FUNCTION3(T, mix, UNDEFINED_IF(z < 0 || z > 1, "mix with a factor outside 0 to 1");    \
            return (1 - z) * x + z * y)                                                  \
  FUNCTION3(T, smoothstep, UNDEFINED_IF(x >= y, "smoothstep with edges out of order");   \
            const T t = saturate(T((z - x) / (y - x))); return t * t * (3 - 2 * t))      \
  inline T ldexp(T x, int k) { return __builtin_ldexpf(x, k); }                          \
  inline T frexp(T x, thread int& exponent) { return model::frexpf(x, &exponent); }      \
  inline T modf(T x, thread T& whole) {                                                  \
    whole = trunc(x);                                                                    \
    return x - whole;                                                                    \
  }                                                                                      \
  FOR_SIZES(LIFT2, T, ldexp, T, int)                                                     \
  FOR_SIZES(SPLIT, T, frexp, int)                                                        \
  FOR_SIZES(SPLIT, T, modf, T)                                                           \
  FOR_SIZES(GEOMETRY, T)                                                                 \
  inline T##3 cross(T##3 x, T##3 y) { return x.yzx * y.zxy - x.zxy * y.yzx; }            \
  DERIVATIVES(T) DERIVATIVES(T##2) DERIVATIVES(T##3) DERIVATIVES(T##4)

namespace model {
extern "C" float frexpf(float x, thread int* exponent);
}

FLOAT_FUNCTIONS(float, 0x1.fffffep-1f)
FLOAT_FUNCTIONS(half, 0x1.ffcp-1h)

// Only single precision has precise variants.
namespace precise {
FROM_C1(float, tanh)
FROM_C2(float, atan2)
}  // namespace precise

void discard_fragment();
float2 get_sample_position(uint index);

namespace interpolation {
struct perspective {};
struct no_perspective {};
}  // namespace interpolation

template <class T, class Perspective>
struct interpolant {
  static_assert(model::is_one_of<typename model::Shape<T>::Scalar, float, half>);
  T interpolate_at_center() const;
  T interpolate_at_centroid() const;
  T interpolate_at_offset(float2 offset) const;
  T interpolate_at_sample(uint sample) const;
};

#undef FROM_C1
#undef FROM_C2
#undef TEST
#undef SPLIT
#undef GEOMETRY
#undef DERIVATIVES
#undef FLOAT_FUNCTIONS

}  // namespace metal
