// vs (vertex) --glsl-version 310es
typedef float Array[2];

Array make_array(float _1, float _2) {
  float _0[2] = {_1, _2};
  return _0;
}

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
  output.position_1 = input.position;
  clip_ = make_array(input.position.x, -input.position.y);
  shade = f16tof32(f32tof16(input.shade_1));
  output.shade_2 = shade;
  output.clip_1 = float2(clip_[0], clip_[1]);
}

// fs (fragment) --glsl-version 310es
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
  color = float4(_1, 1.0f);
  factor = (float4)_1.x;
  output.color_1 = color;
  output.factor_1 = factor;
}
