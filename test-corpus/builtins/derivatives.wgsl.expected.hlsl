struct Input {
  float2 uv : TEXCOORD0;
};

struct Output {
  float4 result : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.result = float4(ddx(input.uv.x), ddy_coarse(input.uv.y), abs(ddx_fine(input.uv)) + abs(ddy_fine(input.uv)));
}
