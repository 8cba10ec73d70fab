// place (vertex) --wgpu-extensions --format hlsl --hlsl-model 6.1 --views 2
struct Input {
  uint view : SV_ViewID;
};

struct Output {
  float4 result : SV_Position;
};

void place(Input input, out Output output) {
  output = (Output)0;
  output.result = (float4)float(input.view);
}

// shade (fragment) --wgpu-extensions --format hlsl --hlsl-model 6.1 --views 2
struct Input {
  nointerpolation float4 colors : TEXCOORD0;
  float3 weights : SV_Barycentrics;
  noperspective float3 on_screen : SV_Barycentrics1;
  uint view : SV_ViewID;
};

struct Output {
  float4 result : SV_Target0;
};

static float4 colors[3];
static float3 weights;
static float3 on_screen;
static uint view;
static float4 result;

void shade_1() {
  float4 _1[3] = {colors[0], colors[1], colors[2]};
  result = _1[0] * weights.x + _1[min(view, 2u)] * on_screen.y;
}

[earlydepthstencil] void shade(Input input, out Output output) {
  colors[0] = GetAttributeAtVertex(input.colors, 0);
  colors[1] = GetAttributeAtVertex(input.colors, 1);
  colors[2] = GetAttributeAtVertex(input.colors, 2);
  weights = input.weights;
  on_screen = input.on_screen;
  view = input.view;
  shade_1();
  output.result = result;
}
