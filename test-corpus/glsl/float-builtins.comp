// The builtins that some target spells differently or lacks, on numbers that are not constant.
// input 1: 0.5 2.0 0x7FC00000 0xFF800000
// expect: ~1.0472 ~0.5236 ~0.4636 ~-2.8966 ~0.5463 -- angles
// expect: ~1.1276 ~0.5211 ~0.4621 ~1.3170 ~-1.4436 ~0.5493 -- hyperbolic functions
// expect: ~28.6479 ~1.5708 ~0.6931 ~-1.0 ~0.7071
// expect: 1.0 -2.0 0.0 1.5 2.0 -- rounding, step, mod and mid3
// expect: 1.5 2.0 -0.5 0.5 -2.0 ~-0.9682 ~0.25 -- geometry, also of scalars
// expect: 1.0 4.0 ~-0.5 ~-2.0 -- matrices
// expect: 1.0 0.0 0.0 1.0 -- NaN and infinity
#version 450
#extension GL_AMD_shader_trinary_minmax : require
layout(binding = 0) buffer Results { float results[]; };
layout(binding = 1) readonly buffer Numbers { float small, two, nan, infinity; };

int count = 0;
void put(float x) { results[count++] = x; }

void main() {
    put(acos(small)); put(asin(small)); put(atan(small)); put(atan(-small, -two)); put(tan(small));
    put(cosh(small)); put(sinh(small)); put(tanh(small));
    put(acosh(two)); put(asinh(-two)); put(atanh(small));
    put(degrees(small)); put(radians(45 * two)); put(log(two)); put(log2(small)); put(inversesqrt(two));
    put(ceil(small)); put(trunc(-two - small)); put(step(two, small));
    put(mod(-small, two)); put(mid3(small, 7.0, two));

    put(distance(small, two)); put(length(-two));
    put(reflect(small, two - 1.0)); put(faceforward(small, two, -1.0));
    put(reflect(vec2(small, two), vec2(0.0, 1.0)).y);
    vec2 bent = refract(vec2(-sqrt(0.75), small), vec2(1.0, 0.0), small);
    put(bent.x); put(bent.y);

    mat3x2 table = outerProduct(vec2(small, two), vec3(1.0, two, 3.0));
    put(table[1][0]); put(table[1][1]);
    mat2 square = mat2(small, 1.0, two, 0.0);
    put(-inverse(square)[0][1]); put(determinant(square));

    put(float(isnan(nan))); put(float(isnan(infinity)));
    put(float(isinf(nan))); put(float(isinf(infinity)));
}
