struct TintHostValues {
  uint tint_first_vertex;
  uint tint_first_instance;
  uint tint_draw_index;
};

cbuffer tint_host_values_block : register(b1, space1000) {
  TintHostValues tint_host_values;
};

struct Input {
  uint gl_InstanceIndex : SV_InstanceID;
  uint gl_VertexIndex : SV_VertexID;
};

struct Output {
  nointerpolation int3 draw : TEXCOORD0;
  float4 gl_Position : SV_Position;
  uint gl_Layer : SV_RenderTargetArrayIndex;
  uint gl_ViewportIndex : SV_ViewportArrayIndex;
};

void main(Input input, out Output output) {
  output = (Output)0;
  uint gl_BaseVertex = tint_host_values.tint_first_vertex;
  uint gl_BaseInstance = tint_host_values.tint_first_instance;
  uint gl_DrawID = tint_host_values.tint_draw_index;
  output.draw = int3(int(gl_BaseVertex), int(gl_BaseInstance), int(gl_DrawID));
  uint gl_VertexIndex_1 = input.gl_VertexIndex + tint_host_values.tint_first_vertex;
  uint gl_InstanceIndex_1 = input.gl_InstanceIndex + tint_host_values.tint_first_instance;
  output.gl_Position = float4(float(int(gl_VertexIndex_1)), float(int(gl_InstanceIndex_1)), 0.0f, 1.0f);
  output.gl_Layer = 1u;
  output.gl_ViewportIndex = 2u;
  output.gl_Position.y = -output.gl_Position.y;
}
