// One buffer, seen through three blocks. WebGPU would bind it to only one of them.
// input: 1 2 3 4 5 6
// expect: 12 2.5 3 4 6 0x40200000
#version 460
layout(binding = 0) buffer Header { uint count; float scale; };
layout(binding = 0) buffer Words { uint words[]; };
layout(binding = 0) readonly buffer Pairs { uvec2 pairs[2]; };

void main() {
    count = pairs[1].x * pairs[1].y;
    scale = 2.5;
    atomicAdd(words[4], 1);
    memoryBarrierBuffer();
    words[words.length() - 1] = floatBitsToUint(scale);
}
