typedef int Array[1];

static const int ZERO[1] = (Array)0;

static int sample_mask[1] = ZERO;

struct Input {
  sample float shade : TEXCOORD0;
  float4 gl_FragCoord : SV_Position;
  uint gl_SampleMaskIn : SV_Coverage;
  uint sample_index : SV_SampleIndex;
};

struct Output {
  float4 color : SV_Target0;
};

static float shade;
static float4 gl_FragCoord;
static uint gl_SampleMaskIn;
static uint sample_index;
static float4 color;

void main_1() {
  float4 _1 = float4(gl_FragCoord.xyz, 1.0f / gl_FragCoord.w);
  color = float4(float4(floor(_1.xy) + (GetRenderTargetSamplePosition(sample_index) + 0.5f), _1.zw).xy, float(sample_mask[0]), shade);
}

void main_2() {
  sample_mask[0] = asint(gl_SampleMaskIn & 1u << (sample_index & 31u));
  main_1();
}

void main(Input input, out Output output) {
  shade = input.shade;
  gl_FragCoord = input.gl_FragCoord;
  gl_SampleMaskIn = input.gl_SampleMaskIn;
  sample_index = input.sample_index;
  main_2();
  output.color = color;
}
