// flags: --glsl-version 460
#version 460
#extension GL_ARB_shader_viewport_layer_array : require
layout(location = 0) flat out ivec3 draw;

void main() {
    draw = ivec3(gl_BaseVertex, gl_BaseInstance, gl_DrawID);
    gl_Position = vec4(gl_VertexIndex, gl_InstanceIndex, 0.0, 1.0);
    gl_Layer = 1;
    gl_ViewportIndex = 2;
}
