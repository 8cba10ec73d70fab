#include <metal_stdlib>

struct Settings {
  uint4 unused;
  uint mode;
  uint first;
  uint second;
};
static_assert(sizeof(Settings) == 32, "layout");
static_assert(__builtin_offsetof(Settings, mode) == 16, "layout");
static_assert(__builtin_offsetof(Settings, first) == 20, "layout");
static_assert(__builtin_offsetof(Settings, second) == 24, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device Settings& out [[buffer(0)]],
    const device Settings& stored [[buffer(1)]],
    constant Settings& given [[buffer(2)]]) {
  out.unused.x = stored.first;
  out.unused.x = stored.second;
  out.unused.x = stored.first;
  out.unused.y = given.second;
  out.unused.y = given.first;
  out.unused.y = given.second;
}
