// What a shader's unit asks of the program that runs it.
#pragma once

namespace runner {

constexpr unsigned simd_width = 32;

/// The values that differ between invocations, named as the attributes that ask for them.
enum class Input {
  thread_position_in_grid,
  thread_position_in_threadgroup,
  threadgroup_position_in_grid,
  threadgroups_per_grid,
  threads_per_threadgroup,
  thread_index_in_threadgroup,
  thread_index_in_simdgroup,
  threads_per_simdgroup,
  simdgroup_index_in_threadgroup,
  simdgroups_per_threadgroup,
  vertex_id,
  instance_id,
};

/// A scalar or vector of any type.
struct alignas(16) Lane {
  unsigned char bytes[16];
};

/// What the threads of a SIMD-group have brought to one call.
struct Exchange {
  Lane lanes[simd_width];
  unsigned active;
  unsigned own;
};

extern "C" {
unsigned runner_input(Input input, unsigned axis);
unsigned long runner_buffer(unsigned slot);
unsigned long runner_threadgroup_memory(unsigned slot);
/// Keeps what a vertex function has returned.
void runner_emit(const void* output, unsigned long bytes);
/// Waits for the whole threadgroup, which must come to the same line.
void runner_barrier(unsigned line);
/// Waits for the threads of the SIMD-group that come to the same line.
void runner_exchange(unsigned line, const Lane* value, Exchange* all);
/// Whether a weak compare-exchange should fail although it could succeed.
bool runner_fails_spuriously();
[[noreturn]] void runner_undefined(const char* reason);
}

}  // namespace runner
