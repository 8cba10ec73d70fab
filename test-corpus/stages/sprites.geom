// Each vertex is finished as it is emitted, also from another function, and positions come in as
// the source means them.
// flags: --glsl-version 310es --provoking-vertex first
// flags: --glsl-version 330 --last-stage geometry -O
// flags: --format hlsl
// flags: --format spvasm
#version 450
layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

layout(location = 0) in Sprite { vec2 size; int layer; } sprites[];
layout(location = 0) out vec2 uv;

void corner(vec2 at) {
  gl_Position = gl_in[0].gl_Position + vec4(at * sprites[0].size, 0, 0);
  gl_Layer = sprites[0].layer;
  gl_PrimitiveID = gl_PrimitiveIDIn;
  uv = at;
  EmitVertex();
}

void main() {
  for (int i = 0; i < 4; i++) corner(vec2(i & 1, i >> 1));
  EndPrimitive();
}
