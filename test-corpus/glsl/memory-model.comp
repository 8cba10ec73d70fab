// Atomics and barriers with their own scopes and orders, and atomics on a part of a vector.
// expect: 10 7 5 6 -- what was published
// expect: 1 12 3 4 -- the vector
// expect: 9 6 2
#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Results { uint sum, flag, seen, flipped; uvec4 parts; uint fenced[3]; };

shared uint cells[4];

void main() {
    uint own = gl_LocalInvocationIndex;
    cells[own] = own + 1;
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
    atomicAdd(sum, cells[3 - own], gl_ScopeDevice, 0, 0);
    if (own == 0) {
        parts = uvec4(1, 2, 3, 4);
        atomicAdd(parts.y, 10);
        atomicStore(flag, 7u, gl_ScopeDevice, 0, 0);
        atomicOr(seen, 5);
        atomicXor(flipped, 6);
        fenced[0] = 9;
    }
    memoryBarrier(gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease);
    barrier();
    if (own == 3) {
        fenced[1] = atomicLoad(flag, gl_ScopeDevice, 0, 0) - 1;
        fenced[2] = atomicLoad(cells[1], gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquire);
    }
}
