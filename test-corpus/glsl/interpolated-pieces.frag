// Inputs that some targets must take apart, and a flat one, each read at another position.
// flags: --glsl-version 450
#version 450
layout(location = 0) in vec2 places[2];
layout(location = 2, component = 1) in float depth;
layout(location = 3) flat in float face;
layout(location = 0) out vec4 color;

void main() {
    color.xy = interpolateAtSample(places[1], 2);
    color.z = interpolateAtOffset(depth, vec2(0.25));
    color.w = interpolateAtCentroid(face);
}
