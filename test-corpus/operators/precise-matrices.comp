// Fused, the product would keep the 2^-24 that rounding takes from it.
// input 1: 0x3F800800 0xBF801000
// expect: 0.0 0.0
#version 450
layout(binding = 0) buffer Results { vec2 result; };
layout(binding = 1) readonly buffer Numbers { float near_one, negated_square; };

precise float square_less(float x, float y) { return x * x + y; }

void main() {
    precise mat2 difference = mat2(near_one) * near_one + negated_square;
    result = vec2(difference[1][1], square_less(near_one, negated_square));
}
