cbuffer Grid_block : register(b0, space0) {
  uint4 Grid[1];
};

struct Input {
  uint2 cell : TEXCOORD0;
};

struct Output {
  nointerpolation int layer : TEXCOORD0;
  float4 gl_Position : SV_Position;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.layer = asint(asuint(asint(asuint(int(Grid[0].x >> 16u)) << 16u) >> 16u) + asuint(asint(asuint(int(input.cell.y)) << 16u) >> 16u) << 16u) >> 16u;
  output.gl_Position = float4(float2(input.cell * uint2(Grid[0].x >> 0u & 255u, Grid[0].x >> 8u & 255u) & (uint2)65535u) / 256.0f, 0.0f, 1.0f);
  output.gl_Position.y = -output.gl_Position.y;
}
