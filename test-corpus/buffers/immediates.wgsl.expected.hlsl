// vs (vertex) --glsl-version 310es
struct Draw {
  float2 offset;
  float scale;
};

cbuffer projection_block : register(b0, space0) {
  row_major float4x4 projection;
};
cbuffer draw_block : register(b0, space1000) {
  Draw draw;
};

struct Input {
  float2 corner : TEXCOORD0;
};

struct Output {
  float4 result : SV_Position;
};

void vs(Input input, out Output output) {
  output = (Output)0;
  output.result = mul(float4(input.corner * draw.scale + draw.offset, 0.0f, 1.0f), projection);
}

// fs (fragment) --glsl-version 310es
struct Draw {
  float2 offset;
  float scale;
};

cbuffer color_block : register(b0, space1) {
  float4 color;
};
cbuffer draw_block : register(b0, space1000) {
  Draw draw;
};

struct Output {
  float4 result : SV_Target0;
};

void fs(out Output output) {
  output = (Output)0;
  output.result = color * draw.scale;
}
