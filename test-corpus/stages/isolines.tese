// flags: --glsl-version 460
#version 460
layout(isolines, fractional_even_spacing, point_mode, cw) in;
layout(binding = 0) uniform sampler2D heights;

void main() {
    gl_Position = gl_in[0].gl_Position + textureLod(heights, gl_TessCoord.xy, 0.0);
    gl_PointSize = float(gl_PrimitiveID);
}
