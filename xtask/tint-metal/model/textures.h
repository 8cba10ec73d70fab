// Textures and samplers. Their methods are only declared, so a shader that uses them cannot run.
#pragma once

namespace metal {

enum class access { sample, read, write, read_write };
enum class component { x, y, z, w };
enum memory_coherence { memory_coherence_threadgroup, memory_coherence_device };

enum class coord { normalized, pixel };
enum class address { repeat, mirrored_repeat, clamp_to_edge, clamp_to_zero, clamp_to_border };
enum class filter { nearest, linear };

struct sampler {
  template <class... States,
            model::require<(model::is_one_of<States, coord, address, filter> && ...)> = 0>
  explicit constexpr sampler(States...) {}
};

struct bias {
  explicit bias(float value);
};
struct level {
  explicit constexpr level(float) {}
};
struct min_lod_clamp {
  explicit min_lod_clamp(float lod);
};
struct gradient2d {
  gradient2d(float2 dPdx, float2 dPdy);
};
struct gradient3d {
  gradient3d(float3 dPdx, float3 dPdy);
};
struct gradientcube {
  gradientcube(float3 dPdx, float3 dPdy);
};

/// The specification has this only for textures and samplers.
template <class T, size_t N>
struct array {
  static_assert(__is_empty(T), "metal::array holds textures or samplers");
  const thread T& operator[](size_t index) const;
};

#define SAMPLED const ONLY_IF(A == access::sample, "needs access::sample")
#define READABLE const ONLY_IF(A != access::write, "needs access to read")
#define WRITABLE \
  const ONLY_IF(A == access::write || A == access::read_write, "needs access to write")
#define ATOMIC \
  const ONLY_IF((A == access::read_write && model::is_one_of<T, int, uint>), "cannot be atomic")
#define WIDE_ATOMIC \
  const ONLY_IF((A == access::read_write && model::is_one_of<T, ulong>), "needs ulong texels")
#define LEVEL_ZERO ONLY_IF(lod == 0, "the level of a 1D texture must be the constant 0")

#define OFFSET2() , int2 = int2(0)
#define OFFSET3() , int3 = int3(0)
#define NO_OFFSET()

// The last arguments of each of these are the parameters that name a place in the texture.
#define SAMPLE(Result, name, Gradient, offset, ...)                        \
  Result name(sampler, __VA_ARGS__ offset()) SAMPLED;                      \
  Result name(sampler, __VA_ARGS__, bias offset()) SAMPLED;                \
  Result name(sampler, __VA_ARGS__, level offset()) SAMPLED;               \
  Result name(sampler, __VA_ARGS__, Gradient offset()) SAMPLED;            \
  Result name(sampler, __VA_ARGS__, min_lod_clamp offset()) SAMPLED;       \
  Result name(sampler, __VA_ARGS__, bias, min_lod_clamp offset()) SAMPLED; \
  Result name(sampler, __VA_ARGS__, Gradient, min_lod_clamp offset()) SAMPLED;
#define LEVELS(Coordinate)                                    \
  float calculate_clamped_lod(sampler, Coordinate) SAMPLED;   \
  float calculate_unclamped_lod(sampler, Coordinate) SAMPLED; \
  uint get_width(uint lod = 0) const;                         \
  uint get_height(uint lod = 0) const;                        \
  uint get_num_mip_levels() const;
#define ATOMICS(...)                                                           \
  Texel atomic_load(__VA_ARGS__) ATOMIC;                                       \
  Texel atomic_exchange(__VA_ARGS__, Texel) ATOMIC;                            \
  bool atomic_compare_exchange_weak(__VA_ARGS__, thread Texel*, Texel) ATOMIC; \
  Texel atomic_fetch_add(__VA_ARGS__, Texel) ATOMIC;                           \
  Texel atomic_fetch_and(__VA_ARGS__, Texel) ATOMIC;                           \
  Texel atomic_fetch_max(__VA_ARGS__, Texel) ATOMIC;                           \
  Texel atomic_fetch_min(__VA_ARGS__, Texel) ATOMIC;                           \
  void atomic_max(__VA_ARGS__, Texel) WIDE_ATOMIC;                             \
  void atomic_min(__VA_ARGS__, Texel) WIDE_ATOMIC;                             \
  Texel atomic_fetch_or(__VA_ARGS__, Texel) ATOMIC;                            \
  Texel atomic_fetch_xor(__VA_ARGS__, Texel) ATOMIC;
#define TEXELS(level_rule, ...)                                     \
  Texel read(__VA_ARGS__, uint lod = 0) READABLE level_rule;        \
  void write(Texel, __VA_ARGS__, uint lod = 0) WRITABLE level_rule; \
  void fence() const ONLY_IF(A == access::read_write, "needs access::read_write");
#define ONE_DIMENSION(...)                       \
  TEXELS(LEVEL_ZERO, __VA_ARGS__)                \
  ATOMICS(__VA_ARGS__)                           \
  uint get_width(uint lod = 0) const LEVEL_ZERO; \
  uint get_num_mip_levels() const;
#define COLOURS(Gradient, offset, ...)                                            \
  SAMPLE(Texel, sample, Gradient, offset, __VA_ARGS__)                            \
  Texel gather(sampler, __VA_ARGS__ offset(), component c = component::x) SAMPLED \
      ONLY_IF(c >= component::x, "the component must be a constant");
#define DEPTHS(Gradient, offset, ...)                                       \
  SAMPLE(T, sample, Gradient, offset, __VA_ARGS__)                          \
  SAMPLE(T, sample_compare, Gradient, offset, __VA_ARGS__, float reference) \
  Texel gather(sampler, __VA_ARGS__ offset()) SAMPLED;                      \
  Texel gather_compare(sampler, __VA_ARGS__, float reference offset()) SAMPLED;
#define MULTISAMPLED(Result, ...)                                          \
  static_assert(A == access::read, "a multisampled texture is only read"); \
  Result read(__VA_ARGS__, uint sample) const;                             \
  uint get_width() const;                                                  \
  uint get_height() const;                                                 \
  uint get_num_samples() const;
#define LAYERS uint get_array_size() const;

#define TEXTURE(name, default_access, is_valid, ...)         \
  template <class T, access A = access::default_access,      \
            memory_coherence = memory_coherence_threadgroup> \
  struct name {                                              \
    static_assert(is_valid, "no such texture");              \
    using Texel = vec<T, 4>;                                 \
    __VA_ARGS__                                              \
  };
#define IS_COLOUR (model::is_one_of<T, float, half, int, uint, short, ushort, ulong>)
#define IS_DEPTH (__is_same(T, float) && (A == access::sample || A == access::read))

TEXTURE(texture1d, sample, IS_COLOUR,
        Texel sample(sampler, float) SAMPLED;
        ONE_DIMENSION(uint))
TEXTURE(texture1d_array, sample, IS_COLOUR,
        Texel sample(sampler, float, uint array) SAMPLED;
        ONE_DIMENSION(uint, uint array) LAYERS)
TEXTURE(texture2d, sample, IS_COLOUR,
        COLOURS(gradient2d, OFFSET2, float2) TEXELS(, uint2) ATOMICS(uint2) LEVELS(float2))
TEXTURE(texture2d_array, sample, IS_COLOUR,
        COLOURS(gradient2d, OFFSET2, float2, uint array) TEXELS(, uint2, uint array)
        ATOMICS(uint2, uint array) LEVELS(float2) LAYERS)
TEXTURE(texture3d, sample, IS_COLOUR,
        SAMPLE(Texel, sample, gradient3d, OFFSET3, float3) TEXELS(, uint3) ATOMICS(uint3)
        LEVELS(float3)
        uint get_depth(uint lod = 0) const;)
TEXTURE(texturecube, sample, IS_COLOUR,
        COLOURS(gradientcube, NO_OFFSET, float3) TEXELS(, uint2, uint face) LEVELS(float3))
TEXTURE(texturecube_array, sample, IS_COLOUR,
        COLOURS(gradientcube, NO_OFFSET, float3, uint array)
        TEXELS(, uint2, uint face, uint array) LEVELS(float3) LAYERS)
TEXTURE(texture2d_ms, read, IS_COLOUR, MULTISAMPLED(Texel, uint2))
TEXTURE(texture2d_ms_array, read, IS_COLOUR, MULTISAMPLED(Texel, uint2, uint array) LAYERS)
TEXTURE(texture_buffer, read, IS_COLOUR && A != access::sample,
        Texel read(uint) READABLE;
        void write(Texel, uint) WRITABLE;
        void fence() const;
        uint get_width() const;
        ATOMICS(uint))
TEXTURE(depth2d, sample, IS_DEPTH,
        DEPTHS(gradient2d, OFFSET2, float2) LEVELS(float2)
        T read(uint2, uint lod = 0) const;)
TEXTURE(depth2d_array, sample, IS_DEPTH,
        DEPTHS(gradient2d, OFFSET2, float2, uint array) LEVELS(float2) LAYERS
        T read(uint2, uint array, uint lod = 0) const;)
TEXTURE(depthcube, sample, IS_DEPTH, DEPTHS(gradientcube, NO_OFFSET, float3) LEVELS(float3))
TEXTURE(depthcube_array, sample, IS_DEPTH,
        DEPTHS(gradientcube, NO_OFFSET, float3, uint array) LEVELS(float3) LAYERS)
TEXTURE(depth2d_ms, read, IS_DEPTH, MULTISAMPLED(T, uint2))
TEXTURE(depth2d_ms_array, read, IS_DEPTH, MULTISAMPLED(T, uint2, uint array) LAYERS)

}  // namespace metal
