// vs (vertex) --glsl-version 300es
struct TintHostValues {
  uint tint_first_vertex;
  uint tint_first_instance;
};

cbuffer tint_host_values_block : register(b1, space1000) {
  TintHostValues tint_host_values;
};

struct Input {
  float3 corner : TEXCOORD3;
  uint instance : SV_InstanceID;
  uint vertex : SV_VertexID;
};

struct Output {
  float4 color : TEXCOORD0;
  nointerpolation uint id : TEXCOORD1;
  centroid float2 uv : TEXCOORD2;
  precise float4 position : SV_Position;
};

void vs(Input input, out Output output) {
  output = (Output)0;
  uint vertex_1 = input.vertex + tint_host_values.tint_first_vertex;
  uint instance_1 = input.instance + tint_host_values.tint_first_instance;
  output.position = float4(input.corner, 1.0f);
  output.color = (float4)float(vertex_1);
  output.id = instance_1;
  output.uv = input.corner.xy;
}

// fs (fragment) --glsl-version 300es
struct Input {
  centroid float2 at : TEXCOORD2;
  bool is_front : SV_IsFrontFace;
};

struct Output {
  float4 result : SV_Target0;
};

void fs(Input input, out Output output) {
  output = (Output)0;
  output.result = float4(input.at, float(input.is_front), 1.0f);
}
