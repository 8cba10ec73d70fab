// expect: 0 1 2 -- calls behind && and || that must not run, then two that must
// expect: 1 12 -- the index of a compound assignment is stepped once
// expect: 35 -- the left operand is read before the call changes it
// expect: 123 -- arguments go from left to right
// expect: 7 1 -- only one arm of ?: runs
// expect: 5 7 6 -- postfix, prefix, comma
#version 450
layout(binding = 0) buffer Results { uint results[]; };
layout(binding = 1) readonly buffer Counting { uint n[]; };

uint calls = 0u;
bool note(bool answer) { calls++; return answer; }

uint total = 5u;
uint raise() { total = 100u; return 30u; }
uint digits(uint a, uint b, uint c) { return a * 100u + b * 10u + c; }

void main() {
    bool no = n[0] == 1u, yes = !no;
    bool unused = (no && note(true)) || (yes || note(true));
    results[0] = calls;
    unused = yes && note(false);
    results[1] = calls;
    unused = no || note(false);
    results[2] = calls;

    uint sums[2] = uint[](10u, 20u), k = n[0];
    sums[k++] += 2u;
    results[3] = k;
    results[4] = sums[0];

    results[5] = total + raise();
    results[6] = digits(k++, k++, k);

    calls = 0u;
    results[7] = no ? uint(note(true)) : 6u + uint(note(true));
    results[8] = calls;

    uint x = n[5];
    results[9] = x++;
    results[10] = ++x;
    results[11] = (x--, x);
}
