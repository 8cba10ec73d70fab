// expect: 2.0 0.0 1.0 -- a diagonal matrix, grown
// expect: 3.0 4.0 3.0 -- columns from vectors that straddle them, and a vector from a matrix
// expect: 5.0 3.0 -3.0 -- a matrix and a scalar, component by component
// expect: 1 0xfffffffe 2 -- conversions
// expect: 3 2 6 -- sizes from an initializer list
// expect: 1 0 -- comparing aggregates
// expect: 0x7f800000 2.0 0.25 0x80000000 -- constant expressions
#version 450
layout(binding = 0) buffer Results { uint results[]; };
layout(binding = 1) readonly buffer Counting { uint n[]; };

struct Shape { vec2 corner; int sides[10]; };
const float INFINITY = 1.0 / 0.0, WRAPPED = mod(-1.0, 3.0);
const mat2 QUARTER = inverse(mat2(4.0));
uint next = 0u;
void put(float x) { results[next++] = floatBitsToUint(x); }

void main() {
    float two = n[2];
    mat3 grown = mat3(mat2(two));
    put(grown[1][1]); put(grown[0][1]); put(grown[2][2]);

    mat2 m = mat2(vec3(1, two, 3), 4);
    put(m[1][0]); put(m[1][1]); put(vec3(m).z);
    put((m + 1)[1][1]); put((6.0 / m)[0][1]); put((-m)[1][0]);

    results[9] = uint(bvec2(two, 0).x);
    results[10] = -n[2];
    results[11] = ivec2(two + 0.75).y;

    const uint table[][] = { { 1, 2 }, { 3, 4 }, { 5, 6 }, };
    results[12] = table.length();
    results[13] = table[0].length();
    results[14] = table[n[2]][n[1]];

    Shape a = Shape(vec2(two), int[](0, 1, 2, 3, 4, 5, 6, 7, 8, 9)), b = a;
    results[15] = uint(a == b);
    b.sides[n[9]] = 0;
    results[16] = uint(a == b);

    next = 17u;
    put(INFINITY); put(WRAPPED); put(QUARTER[1][1]);
    results[20] = 1 << 31;
}
