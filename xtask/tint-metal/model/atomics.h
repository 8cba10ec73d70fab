// Atomics and fences. Threads only take turns at barriers, so plain accesses are atomic enough.
#pragma once

namespace metal {

enum memory_order { memory_order_relaxed, memory_order_seq_cst };

enum thread_scope {
  thread_scope_thread,
  thread_scope_simdgroup,
  thread_scope_threadgroup,
  thread_scope_device,
};

enum class mem_flags { mem_none = 0, mem_device = 1, mem_threadgroup = 2, mem_texture = 4 };

constexpr mem_flags operator|(mem_flags a, mem_flags b) { return mem_flags(int(a) | int(b)); }

inline void atomic_thread_fence(mem_flags, memory_order, thread_scope = thread_scope_device) {}

template <class T>
struct atomic {
  atomic() = default;
  atomic(const atomic&) = delete;
  atomic& operator=(const atomic&) = delete;

  T model_value;
};
using atomic_int = atomic<int>;
using atomic_uint = atomic<uint>;
using atomic_ulong = atomic<ulong>;

#define RELAXED(order) ONLY_IF(order == memory_order_relaxed, "atomics are only relaxed")
#define UPDATE(space, T, name, result)                                           \
  inline T atomic_##name##_explicit(volatile space atomic<T>* object, T operand, \
                                    memory_order order) RELAXED(order) {         \
    const T old = object->model_value;                                           \
    object->model_value = result;                                                \
    return old;                                                                  \
  }
#define ATOMICS(space, T)                                                                    \
  inline T atomic_load_explicit(const volatile space atomic<T>* object, memory_order order)  \
      RELAXED(order) {                                                                       \
    return object->model_value;                                                              \
  }                                                                                          \
  inline void atomic_store_explicit(volatile space atomic<T>* object, T desired,             \
                                    memory_order order) RELAXED(order) {                     \
    object->model_value = desired;                                                           \
  }                                                                                          \
  inline bool atomic_compare_exchange_weak_explicit(                                         \
      volatile space atomic<T>* object, thread T* expected, T desired, memory_order success, \
      memory_order failure) RELAXED(success) RELAXED(failure) {                              \
    const T old = object->model_value;                                                       \
    const bool exchanges = old == *expected && !runner::runner_fails_spuriously();           \
    object->model_value = exchanges ? desired : old;                                         \
    *expected = old;                                                                         \
    return exchanges;                                                                        \
  }                                                                                          \
  UPDATE(space, T, exchange, operand)                                                        \
  UPDATE(space, T, fetch_add, uint(old) + uint(operand))                                     \
  UPDATE(space, T, fetch_sub, uint(old) - uint(operand))                                     \
  UPDATE(space, T, fetch_max, old < operand ? operand : old)                                 \
  UPDATE(space, T, fetch_min, old < operand ? old : operand)                                 \
  UPDATE(space, T, fetch_and, old & operand)                                                 \
  UPDATE(space, T, fetch_or, old | operand)                                                  \
  UPDATE(space, T, fetch_xor, old ^ operand)
ATOMICS(device, int)
ATOMICS(device, uint)
ATOMICS(threadgroup, int)
ATOMICS(threadgroup, uint)
inline void atomic_max_explicit(volatile device atomic_ulong* object, ulong operand,
                                memory_order order) RELAXED(order) {
  if (object->model_value < operand) object->model_value = operand;
}
inline void atomic_min_explicit(volatile device atomic_ulong* object, ulong operand,
                                memory_order order) RELAXED(order) {
  if (operand < object->model_value) object->model_value = operand;
}
#undef RELAXED
#undef UPDATE
#undef ATOMICS

}  // namespace metal
