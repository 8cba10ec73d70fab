// Metal's keywords and scalar types, in terms of OpenCL's.
#pragma once

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION __cl_clang_non_portable_kernel_param_types : enable

#include "runner.h"

// No two of these convert to each other. Each converts to OpenCL's generic space, which is what
// lets a class be copied out of any of them.
#define device __attribute__((opencl_global_device))
#define constant const __attribute__((opencl_global_host))
#define threadgroup __local
#define thread __private
#define vertex
#define fragment

// Names that OpenCL has taken and Metal has not.
#define addrspace_cast addrspace_cast_
#define atomic_int atomic_int_
#define atomic_uint atomic_uint_
#define atomic_ulong atomic_ulong_
#define generic generic_
#define global global_
#define local local_
#define pipe pipe_
#define read_only read_only_
#define read_write read_write_
#define vec_step vec_step_
#define write_only write_only_

#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#define HUGE_VALF INFINITY
#define MAXFLOAT 0x1.fffffep127f
#define MAXHALF 65504.0h
#define M_E_F 2.71828182845904523536f
#define M_PI_F 3.14159265358979323846f

/// Takes a function out of overload resolution unless `condition` is a constant that holds.
#define ONLY_IF(condition, reason) __attribute__((enable_if(condition, reason)))

/// Stops the run, since the specification does not say what happens.
#define UNDEFINED_IF(condition, reason)  \
  if (condition) {                       \
    const char message[] = reason;       \
    ::runner::runner_undefined(message); \
  }

using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned int;
using ulong = unsigned long;
using int8_t = signed char;
using int16_t = short;
using int32_t = int;
using uint8_t = uchar;
using uint16_t = ushort;
using uint32_t = uint;
using size_t = ulong;

namespace metal {
using ::uchar;
using ::uint;
using ::ushort;

namespace model {
template <class T, class... Choices>
constexpr bool is_one_of = (__is_same(T, Choices) || ...);

template <class T>
constexpr bool is_scalar =
    is_one_of<T, bool, char, signed char, uchar, short, ushort, int, uint, long, ulong, half, float>;

template <bool Condition>
struct Require {};
template <>
struct Require<true> {
  using Type = int;
};
template <bool Condition>
using require = typename Require<Condition>::Type;
}  // namespace model
}  // namespace metal
