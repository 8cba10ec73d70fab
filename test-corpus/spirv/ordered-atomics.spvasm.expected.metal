#include <metal_stdlib>

struct Mailbox {
  uint letter;
  uint is_full;
  uint received;
};
static_assert(sizeof(Mailbox) == 12, "layout");
static_assert(__builtin_offsetof(Mailbox, is_full) == 4, "layout");
static_assert(__builtin_offsetof(Mailbox, received) == 8, "layout");

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    coherent(device) device Mailbox& mailbox [[buffer(0)]]) {
  mailbox.letter = 42u;
  metal::atomic_thread_fence(metal::mem_flags::mem_device, metal::memory_order_seq_cst, metal::thread_scope_device);
  metal::atomic_store_explicit(reinterpret_cast<coherent(device) device metal::atomic_uint*>(&mailbox.is_full), 1u, metal::memory_order_relaxed);
  uint _1 = metal::atomic_load_explicit(reinterpret_cast<coherent(device) device metal::atomic_uint*>(&mailbox.is_full), metal::memory_order_relaxed);
  metal::atomic_thread_fence(metal::mem_flags::mem_device, metal::memory_order_seq_cst, metal::thread_scope_device);
  if (_1 == 1u) {
    mailbox.received = mailbox.letter;
  }
}
