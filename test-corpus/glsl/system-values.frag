// What only some targets can ask about a fragment.
// flags: --glsl-version 460
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(binding = 0) uniform sampler2D image;
layout(binding = 1) uniform samplerBuffer table;
layout(binding = 2) buffer Lock { uint owner; };
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;

void main() {
    if (at.x < 0.0) demote;
    color = vec4(gl_PointCoord, textureQueryLod(image, at)) + texelFetch(table, int(at.y));
    color.x += float(helperInvocationEXT()) + float(atomicCompSwap(owner, 0, 1));
    color.y += dFdxCoarse(at.x) + dFdyFine(at.x) + fwidthCoarse(at.y);
}
