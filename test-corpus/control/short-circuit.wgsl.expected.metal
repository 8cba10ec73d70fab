#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

bool note(uint digit, bool result, thread uint& trace) {
  trace = trace * 10u + digit;
  return result;
}

uint take(thread uint& trace) {
  uint digits = trace;
  trace = 0u;
  return digits;
}

[[max_total_threads_per_threadgroup(1)]] kernel void main_(
    device tint_array<uint, 8>& out [[buffer(0)]],
    const device tint_array<uint, 16>& inp [[buffer(1)]]) {
  uint trace = 0u;
  bool no = inp.elements[0] == 1u;
  bool _1 = note(1u, no, trace) && note(2u, true, trace);
  out.elements[0] = take(trace);
  bool _2 = (note(1u, no, trace) && note(2u, true, trace)) || note(3u, no, trace);
  out.elements[1] = take(trace);
  note(1u, no, trace);
  note(2u, true, trace);
  out.elements[2] = take(trace);
  note(1u, !no, trace);
  note(2u, true, trace);
  out.elements[3] = take(trace);
  note(1u, no, trace);
  note(2u, no, trace);
  note(3u, no, trace);
  out.elements[4] = take(trace);
  bool _3 = note(1u, no, trace) || note(2u, !no, trace) || note(3u, no, trace);
  out.elements[5] = take(trace);
}
