// Word i of bindings 1 to 3 holds i, so each value is its member's offset in words.
// expect: 4 8 12 20 28 1 -- std140: a struct, an array, a matrix, a row-major matrix, a bool
// expect: 1 2 4 7 12 16 -- std430: a struct, an array, a row-major matrix, an offset, an alignment
// expect: 1 4 10 -- scalar
// expect: 4 0 -- a struct that is copied between layouts, and compared
#version 450
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0) buffer Results { uint results[]; };

struct Small { uint only; };
layout(binding = 1) uniform Padded {
    uint first;
    Small small;
    uint pair[2];
    mat2 columns;
    layout(row_major) mat2 rows;
    bool flag;
} padded;

layout(binding = 2, std430) buffer Tight {
    uint first;
    Small small;
    uint pair[2];
    layout(row_major) mat2 rows;
    layout(offset = 48) uint placed;
    layout(align = 32) uint aligned;
} tight;

layout(binding = 3, scalar) readonly buffer Scalars { uint first; uvec3 triples[3]; uint last; } scalars;

void main() {
    results[0] = padded.small.only;
    results[1] = padded.pair[0];
    results[2] = padded.pair[1];
    results[3] = floatBitsToUint(padded.columns[1][0]);
    results[4] = floatBitsToUint(padded.rows[0][1]);
    results[5] = uint(padded.flag);

    results[6] = tight.small.only;
    results[7] = tight.pair[0];
    results[8] = floatBitsToUint(tight.rows[0][0]);
    results[9] = floatBitsToUint(tight.rows[1][1]);
    results[10] = tight.placed;
    results[11] = tight.aligned;

    results[12] = scalars.triples[0].x;
    results[13] = scalars.triples[1].x;
    results[14] = scalars.last;

    tight.small = padded.small;
    results[15] = tight.small.only;
    results[16] = uint(tight.pair == padded.pair);
}
