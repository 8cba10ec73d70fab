// Component selection. `v.xy` is a property that calls `v.get_xy()`, so nothing can point to it.
// Only single components can be assigned.
#pragma once

// The preprocessor does not recurse, so each position in a swizzle has its own macro.
#define FIRST(F) F(x, r, 0) F(y, g, 1) F(z, b, 2) F(w, a, 3)
#define SECOND(F, p, c, ...)                                  \
  F(p##x, c##r, __VA_ARGS__, 0) F(p##y, c##g, __VA_ARGS__, 1) \
  F(p##z, c##b, __VA_ARGS__, 2) F(p##w, c##a, __VA_ARGS__, 3)
#define THIRD(F, p, c, ...)                                   \
  F(p##x, c##r, __VA_ARGS__, 0) F(p##y, c##g, __VA_ARGS__, 1) \
  F(p##z, c##b, __VA_ARGS__, 2) F(p##w, c##a, __VA_ARGS__, 3)
#define FOURTH(F, p, c, ...)                                  \
  F(p##x, c##r, __VA_ARGS__, 0) F(p##y, c##g, __VA_ARGS__, 1) \
  F(p##z, c##b, __VA_ARGS__, 2) F(p##w, c##a, __VA_ARGS__, 3)
#define OF_THREE(...) SWIZZLE(__VA_ARGS__) FOURTH(SWIZZLE, __VA_ARGS__)
#define OF_TWO(...) SWIZZLE(__VA_ARGS__) THIRD(OF_THREE, __VA_ARGS__)
#define OF_ONE(...) SECOND(OF_TWO, __VA_ARGS__)
#define EVERY_SWIZZLE FIRST(OF_ONE)

namespace metal::model {
template <class T, int N>
struct vec;

// A property's type is that of its getter, so the names can be declared once for all vectors.
struct ComponentNames {
#define COMPONENT(position, colour, index)                                       \
  __declspec(property(get = get_##position, put = put_##position)) int position; \
  __declspec(property(get = get_##position, put = put_##position)) int colour;
  FIRST(COMPONENT)
#undef COMPONENT

#define SWIZZLE(position, colour, ...)                     \
  __declspec(property(get = get_##position)) int position; \
  __declspec(property(get = get_##position)) int colour;
  EVERY_SWIZZLE
#undef SWIZZLE
};

/// `N` components, in room for `Capacity`.
template <class T, int N, int Capacity>
struct Components : ComponentNames {
  T lanes[Capacity];

  T& operator[](int index) {
    UNDEFINED_IF(index < 0 || index >= N, "a vector has no such component");
    return lanes[index];
  }
  T operator[](int index) const {
    UNDEFINED_IF(index < 0 || index >= N, "a vector has no such component");
    return lanes[index];
  }

#define COMPONENT(position, colour, index)                      \
  constexpr T get_##position() const {                          \
    static_assert(index < N, "a vector has no such component"); \
    return lanes[index];                                        \
  }                                                             \
  T put_##position(T value) {                                   \
    static_assert(index < N, "a vector has no such component"); \
    return lanes[index] = value;                                \
  }
  FIRST(COMPONENT)
#undef COMPONENT
};

/// Adds the selections of several components. A packed vector must be unpacked for those.
template <class T, int N>
struct Swizzles : Components<T, N, N == 3 ? 4 : N> {
  template <int... Indices>
  vec<T, sizeof...(Indices)> pick() const {
    static_assert(((Indices < N) && ...), "a vector has no such component");
    return vec<T, sizeof...(Indices)>(this->lanes[Indices]...);
  }

#define SWIZZLE(position, colour, ...) \
  auto get_##position() const { return pick<__VA_ARGS__>(); }
  EVERY_SWIZZLE
#undef SWIZZLE
};
}  // namespace metal::model

#undef FIRST
#undef SECOND
#undef THIRD
#undef FOURTH
#undef OF_ONE
#undef OF_TWO
#undef OF_THREE
#undef EVERY_SWIZZLE
