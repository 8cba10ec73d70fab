// expect: 0 7
#version 450
layout(binding = 0) buffer Results { uint results[]; };
layout(binding = 1) readonly buffer Counting { uint n[]; };
struct Row { uint first; uint rest[70]; };

void main() {
    Row rows[3];
    rows[n[1]].rest[n[69]] = 7u;
    results[0] = rows[n[2]].rest[n[69]];
    results[1] = rows[1].rest[69];
}
