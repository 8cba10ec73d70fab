// vs (vertex) --glsl-version 310es
struct Varyings {
  float4 position;
  float clip_[2];
  float3 shade;
};

static float clip_[2];
static float3 shade;

struct Input {
  float4 position : TEXCOORD0;
  float3 shade_1 : TEXCOORD1;
};

struct Output {
  float3 shade_2 : TEXCOORD0;
  float4 position_1 : SV_Position;
  float2 clip_1 : SV_ClipDistance0;
};

void vs(Input input, out Output output) {
  output = (Output)0;
  Varyings _1 = {input.position, {input.position.x, -input.position.y}, f16tof32(f32tof16(input.shade_1))};
  output.position_1 = _1.position;
  clip_ = _1.clip_;
  shade = _1.shade;
  output.shade_2 = shade;
  output.clip_1 = float2(clip_[0], clip_[1]);
}

// fs (fragment) --glsl-version 310es
struct Blend {
  float4 color;
  float4 factor;
};

static float4 color;
static float4 factor;

struct Input {
  float3 shade : TEXCOORD0;
};

struct Output {
  float4 color_1 : SV_Target0;
  float4 factor_1 : SV_Target1;
};

void fs(Input input, out Output output) {
  output = (Output)0;
  float3 _1 = f16tof32(f32tof16(input.shade));
  Blend _2 = {float4(_1, 1.0f), (float4)_1.x};
  color = _2.color;
  factor = _2.factor;
  output.color_1 = color;
  output.factor_1 = factor;
}
