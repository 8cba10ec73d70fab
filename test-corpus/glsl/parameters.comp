// expect: 2 1 -- inout components
// expect: 3 13 -- an in parameter is a copy
// expect: 6 -- a global that is passed is copied back after the callee's own write
// expect: 2.0 -- an out int is converted on its way back
// expect: 8 7 -- a swizzle as an out argument
// expect: 1 2 3 -- overloads: exact, by conversion, and beside a builtin
// expect: 30 -- an array parameter, indexed at run time
#version 450
layout(binding = 0) buffer Results { uint results[]; };
layout(binding = 1) readonly buffer Counting { uint n[]; };

void swap(inout uint a, inout uint b) { uint kept = a; a = b; b = kept; }
uint later(uint x) { x += 10u; return x; }
uint shadowed = 5u;
void step_up(inout uint x) { shadowed = 50u; x++; }
void two(out int x) { x = 2; }
void pair(out uvec2 both) { both = uvec2(7, 8); }
uint kind(int x) { return 1u; }
uint kind(vec2 x) { return 2u; }
uint max(uint a, uint b, uint c) { return max(a, max(b, c)); }
uint pick(uint all[3], uint i);

void main() {
    uvec2 v = uvec2(n[1], n[2]);
    swap(v.x, v.y);
    results[0] = v.x;
    results[1] = v.y;

    uint three = n[3], thirteen = later(three);
    results[2] = three;
    results[3] = thirteen;

    step_up(shadowed);
    results[4] = shadowed;

    float converted;
    two(converted);
    results[5] = floatBitsToUint(converted);

    pair(v.yx);
    results[6] = v.x;
    results[7] = v.y;

    results[8] = kind(1);
    results[9] = kind(ivec2(1));
    results[10] = max(n[1], n[3], n[2]);
    results[11] = pick(uint[](10u, 20u, 30u), n[2]);
}

uint pick(uint all[3], uint i) { return all[i]; }
