struct Palette {
  float4 colors[4096];
};

cbuffer palette_block : register(b0, space0) {
  Palette palette;
};

struct Input {
  float4 pixel : SV_Position;
};

struct Output {
  float4 result : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  output.result = palette.colors[min(uint(clamp(float4(input.pixel.xyz, 1.0f / input.pixel.w).x, 0.0f, 4294967000.0f)), 4095u)] + palette.colors[7];
}
