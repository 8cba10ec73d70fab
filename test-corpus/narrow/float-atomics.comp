// A target without atomic floats exchanges words until it has guessed the old value.
// input 0: 1.0 100.0 -100.0 0 0
// expect: 15.0 -3.0 4.0 4.0 8
#version 450
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Out { float sum, least, most, shared_sum; uint count; };

shared float total;

void main() {
  float id = float(gl_LocalInvocationIndex);
  if (id == 0.0) atomicExchange(total, 0.0);
  barrier();
  atomicAdd(sum, 0.5 * id);
  atomicMin(least, id - 3.0);
  atomicMax(most, id - 3.0);
  atomicAdd(total, 0.5);
  atomicAdd(count, 1u);
  barrier();
  if (id == 0.0) shared_sum = total;
}
