// vertex (vertex) --glsl-version 460
struct TintHostValues {
  uint tint_first_vertex;
};

cbuffer push_block : register(b0, space1000) {
  uint4 push[2];
};
cbuffer tint_host_values_block : register(b1, space1000) {
  TintHostValues tint_host_values;
};
static float S_m1;
static int index = 0;
static int base = 0;

struct Input {
  float4 position : TEXCOORD0;
  uint index_1 : SV_VertexID;
};

struct Output {
  centroid float4 sent_tint : TEXCOORD1;
  nointerpolation int sent_index : TEXCOORD2;
  float4 S_m0 : SV_Position;
};

void vertex(Input input, out Output output) {
  output = (Output)0;
  index = asint(input.index_1 + tint_host_values.tint_first_vertex);
  base = asint(tint_host_values.tint_first_vertex);
  output.S_m0 = input.position;
  S_m1 = asfloat(push[1].x);
  int _1 = index;
  int _2 = base;
  output.sent_tint = input.position;
  output.sent_index = asint(asuint(_1) - asuint(_2));
  output.S_m0.y = -output.S_m0.y;
}

// fragment (fragment) --glsl-version 460
struct Input {
  centroid float4 received_tint : TEXCOORD1;
  nointerpolation int received_index : TEXCOORD2;
};

struct Output {
  float4 color : SV_Target0;
};

[earlydepthstencil] void fragment(Input input, out Output output) {
  output = (Output)0;
  if (input.received_index == 0) {
    discard;
    return;
  }
  output.color = input.received_tint;
}
