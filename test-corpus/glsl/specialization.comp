// flags: --overrides 3=5,SCALE=0.0
// expect: 11 1 4 7.0 10
#version 450
layout(local_size_x_id = 9) in;
layout(binding = 0) buffer Results { uint results[]; };
layout(constant_id = 3) const int COUNT = 2;
layout(constant_id = 4) const float SCALE = 2.0;
const int ODD = COUNT > 4 ? COUNT * 2 + 1 : 1;
const float SHIFTED = SCALE + 7.0;

void main() {
    int items[ODD];
    for (int i = 0; i < items.length(); i++) items[i] = i;
    results[0] = items.length();
    results[1] = gl_WorkGroupSize.x;
    results[2] = SCALE != 0.0 ? uint(1.0 / SCALE) : 4u;
    results[3] = floatBitsToUint(SHIFTED);
    results[4] = items[ODD - 1];
}
