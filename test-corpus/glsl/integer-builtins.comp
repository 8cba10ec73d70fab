// expect: 1 1 0xfffffffe 1 -- carry and borrow
// expect: 2 0xfffffffd 0xffffffff 0xfffffffa -- extended products
// expect: 3 -1 2 -2 0x35 -- bits
// expect: 0.75 3 -1.0 -- frexp, and a scalar normalize
// expect: 0 5 5 9 -- atomics
#version 450
layout(binding = 0) buffer Results { uint results[]; };
layout(binding = 1) readonly buffer Counting { uint n[]; };

shared uint cell;

void main() {
    uint high, low;
    results[0] = uaddCarry(0xffffffffu, n[2], results[1]);
    results[2] = usubBorrow(n[1], n[3], results[3]);
    umulExtended(0xffffffffu, n[3], high, low);
    results[4] = high; results[5] = low;
    int upper, lower;
    imulExtended(-2, int(n[3]), upper, lower);
    results[6] = upper; results[7] = lower;

    results[8] = findMSB(n[12]);
    results[9] = findLSB(n[0]);
    results[10] = bitCount(n[12]);
    results[11] = bitfieldExtract(int(n[12]), 1, 3);
    results[12] = bitfieldInsert(n[5], n[3], 4, 2);

    int exponent;
    results[13] = floatBitsToUint(frexp(float(n[6]), exponent));
    results[14] = exponent;
    results[15] = floatBitsToUint(normalize(-float(n[4])));

    cell = 0u;
    results[16] = atomicAdd(cell, n[5]);
    results[17] = atomicCompSwap(cell, 4u, 7u);
    results[18] = atomicCompSwap(cell, 5u, 9u);
    results[19] = cell;
}
