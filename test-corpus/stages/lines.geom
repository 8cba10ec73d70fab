// flags: --glsl-version 460
#version 460
layout(lines) in;
layout(line_strip, max_vertices = 2) out;
layout(binding = 0) uniform Scale { float scale; };

void main() {
    for (int i = 0; i < 2; i++) {
        gl_Position = gl_in[i].gl_Position * scale;
        gl_PointSize = gl_in[i].gl_PointSize;
        gl_ViewportIndex = i;
        EmitVertex();
    }
}
