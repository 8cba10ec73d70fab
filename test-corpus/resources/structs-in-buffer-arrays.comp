// A whole struct is copied between buffers of one array, of which one is chosen at run time.
// flags: --glsl-version 460
#version 460
struct Light { vec3 color; float range; };
layout(binding = 0) buffer Lights { Light sun; } scenes[2];
layout(binding = 2) uniform Choice { int scene; };

void main() {
    scenes[0].sun = scenes[scene].sun;
    scenes[scene].sun = scenes[0].sun;
}
