// flags: --glsl-version 460
#version 450
struct Frame { vec3 tangent; vec3 normal; };
in Surface { vec2 uv; flat int material; centroid vec4 tint; } surface;
layout(location = 1) noperspective in float depth;
in Frame frame;
layout(location = 0, index = 1) out vec4 weights;
layout(location = 0) out vec4 color;
layout(depth_greater) out float gl_FragDepth;

void main() {
    color = interpolateAtSample(surface.tint, gl_SampleID) + vec4(frame.normal, surface.material);
    weights.xz = surface.uv;
    gl_FragDepth = depth;
    gl_SampleMask[0] = gl_SampleMaskIn[0] & 5;
}
