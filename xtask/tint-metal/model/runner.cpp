// Runs a kernel or vertex function that has been compiled to a shared library:
//
//   runner LIBRARY GROUPS_X _Y _Z THREADS_X _Y _Z [buffer SLOT FILE | threadgroup SLOT BYTES]...
//
// Buffers are read from their files and written back. Each is an allocation of exactly its size,
// so that the address sanitizer sees any access past it. What a vertex function returns goes to
// standard output. Each thread has its own stack and runs until it must wait for others.

#include "runner.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <ucontext.h>
#include <unistd.h>

namespace runner {
namespace {

constexpr unsigned slot_count = 31;
constexpr unsigned max_threads = 1024;
constexpr size_t stack_bytes = 16 << 20;
constexpr unsigned time_limit_seconds = 40;

struct Memory {
  void* start;
  size_t bytes;
  const char* file;
};

enum class State { ready, at_barrier, at_exchange, ended };

struct Thread {
  ucontext_t context;
  void* stack;
  State state;
  unsigned line;
  const Lane* value;
  Exchange* exchange;
};

void (*entry_point)();
Memory buffers[slot_count], threadgroup_memory[slot_count];
unsigned group_counts[3], group_size[3], group[3];
Thread threads[max_threads];
unsigned thread_count, current;
ucontext_t scheduler;

[[noreturn]] void fail(const char* what, const char* detail) {
  fprintf(stderr, "error: %s: %s\n", what, detail);
  _exit(1);
}

// Aligned for every type: a `ulong4` takes 32 bytes, which is more than `malloc` promises.
void* allocate(size_t bytes) {
  void* start;
  if (posix_memalign(&start, 32, bytes)) fail("cannot allocate", "memory");
  return start;
}

void load(Memory& buffer, const char* path) {
  struct stat status;
  FILE* file = fopen(path, "rb");
  if (!file || fstat(fileno(file), &status)) fail("cannot open", path);
  buffer = {allocate(status.st_size), size_t(status.st_size), path};
  if (fread(buffer.start, 1, buffer.bytes, file) != buffer.bytes) fail("cannot read", path);
  fclose(file);
}

void save(const Memory& buffer) {
  FILE* file = fopen(buffer.file, "r+b");
  if (!file || fwrite(buffer.start, 1, buffer.bytes, file) != buffer.bytes || fclose(file)) {
    fail("cannot write", buffer.file);
  }
}

void wait(State state, unsigned line) {
  threads[current].state = state;
  threads[current].line = line;
  swapcontext(&threads[current].context, &scheduler);
}

void start(Thread& thread) {
  if (!thread.stack) {
    const int kind = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK;
    thread.stack = mmap(nullptr, stack_bytes, PROT_READ | PROT_WRITE, kind, -1, 0);
    if (thread.stack == MAP_FAILED) fail("out of memory", "a thread's stack");
  }
  getcontext(&thread.context);
  thread.context.uc_stack = {thread.stack, 0, stack_bytes};
  makecontext(&thread.context, [] { entry_point(), wait(State::ended, 0); }, 0);
  thread.state = State::ready;
}

// Lets the threads go on that wait at the earliest line. Those at later lines have left a branch
// or a loop, and wait for the rest.
bool release_exchange(Thread* lanes, unsigned count) {
  unsigned line = ~0u;
  for (unsigned i = 0; i < count; i++) {
    if (lanes[i].state == State::at_exchange && lanes[i].line < line) line = lanes[i].line;
  }
  Exchange all = {};
  for (unsigned i = 0; i < count; i++) {
    if (lanes[i].state != State::at_exchange || lanes[i].line != line) continue;
    all.active |= 1u << i;
    all.lanes[i] = *lanes[i].value;
  }
  for (all.own = 0; all.own < count; all.own++) {
    if (!(all.active >> all.own & 1)) continue;
    *lanes[all.own].exchange = all;
    lanes[all.own].state = State::ready;
  }
  return all.active != 0;
}

// Runs a SIMD-group until each of its threads has ended or is at a barrier.
void run_simdgroup(unsigned first) {
  const unsigned count = thread_count - first < simd_width ? thread_count - first : simd_width;
  do {
    for (current = first; current < first + count; current++) {
      if (threads[current].state == State::ready) swapcontext(&scheduler, &threads[current].context);
    }
  } while (release_exchange(threads + first, count));
}

void run_threadgroup() {
  // Metal does not clear threadgroup memory.
  for (const Memory& memory : threadgroup_memory) {
    if (memory.start) memset(memory.start, 0xAB, memory.bytes);
  }
  for (unsigned i = 0; i < thread_count; i++) start(threads[i]);
  for (;;) {
    for (unsigned first = 0; first < thread_count; first += simd_width) run_simdgroup(first);
    for (unsigned i = 1; i < thread_count; i++) {
      if (threads[i].line != threads[0].line) runner_undefined("not every thread is at a barrier");
    }
    if (threads[0].state == State::ended) return;
    for (unsigned i = 0; i < thread_count; i++) threads[i].state = State::ready;
  }
}

unsigned long address(const Memory& memory, const char* kind) {
  if (!memory.start) fail("the shader uses a slot to which nothing is bound", kind);
  return reinterpret_cast<unsigned long>(memory.start);
}

}  // namespace

unsigned runner_input(Input input, unsigned axis) {
  const unsigned position[] = {current % group_size[0], current / group_size[0] % group_size[1],
                               current / group_size[0] / group_size[1]};
  switch (input) {
    case Input::thread_position_in_grid: return group[axis] * group_size[axis] + position[axis];
    case Input::thread_position_in_threadgroup: return position[axis];
    case Input::threadgroup_position_in_grid: return group[axis];
    case Input::threadgroups_per_grid: return group_counts[axis];
    case Input::threads_per_threadgroup: return group_size[axis];
    case Input::thread_index_in_threadgroup: return current;
    case Input::thread_index_in_simdgroup: return current % simd_width;
    case Input::threads_per_simdgroup: return simd_width;
    case Input::simdgroup_index_in_threadgroup: return current / simd_width;
    case Input::simdgroups_per_threadgroup: return (thread_count + simd_width - 1) / simd_width;
    case Input::vertex_id: return group[0];
    case Input::instance_id: return group[1];
  }
}

unsigned long runner_buffer(unsigned slot) { return address(buffers[slot], "buffer"); }

unsigned long runner_threadgroup_memory(unsigned slot) {
  return address(threadgroup_memory[slot], "threadgroup");
}

void runner_emit(const void* output, unsigned long bytes) { fwrite(output, 1, bytes, stdout); }

void runner_barrier(unsigned line) { wait(State::at_barrier, line); }

void runner_exchange(unsigned line, const Lane* value, Exchange* all) {
  threads[current].value = value;
  threads[current].exchange = all;
  wait(State::at_exchange, line);
}

bool runner_fails_spuriously() {
  static unsigned attempts;
  return getenv("FAIL_SPURIOUSLY") && attempts++ % 2 == 0;
}

void runner_undefined(const char* reason) { fail("undefined in Metal", reason); }

}  // namespace runner

int main(int count, char** arguments) {
  using namespace runner;
  alarm(time_limit_seconds);
  void* library = dlopen(arguments[1], RTLD_NOW);
  if (!library) fail("the model cannot run this", dlerror());
  entry_point = reinterpret_cast<void (*)()>(dlsym(library, "runner_launch"));
  for (int axis = 0; axis < 3; axis++) {
    group_counts[axis] = atoi(arguments[2 + axis]);
    group_size[axis] = atoi(arguments[5 + axis]);
  }
  thread_count = group_size[0] * group_size[1] * group_size[2];
  if (thread_count > max_threads) fail("too many threads", "Metal allows 1024 in a threadgroup");

  for (int i = 8; i + 2 < count; i += 3) {
    const unsigned slot = atoi(arguments[i + 1]);
    if (slot >= slot_count) fail("no such slot", arguments[i + 1]);
    if (strcmp(arguments[i], "buffer") == 0) {
      load(buffers[slot], arguments[i + 2]);
    } else {
      const size_t bytes = atol(arguments[i + 2]);
      if (bytes % 16 != 0) fail("not a multiple of 16 bytes", "threadgroup memory");
      threadgroup_memory[slot] = {allocate(bytes), bytes, nullptr};
    }
  }

  for (group[2] = 0; group[2] < group_counts[2]; group[2]++) {
    for (group[1] = 0; group[1] < group_counts[1]; group[1]++) {
      for (group[0] = 0; group[0] < group_counts[0]; group[0]++) run_threadgroup();
    }
  }
  for (const Memory& buffer : buffers) {
    if (buffer.file) save(buffer);
  }
}
