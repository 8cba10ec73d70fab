struct Out {
  float4 color;
  uint mask;
  float depth;
};

struct Input {
  noperspective sample float4 color : TEXCOORD0;
  float4 position : SV_Position;
  uint mask : SV_Coverage;
  uint primitive : SV_PrimitiveID;
  uint sample_ : SV_SampleIndex;
};

struct Output {
  float4 color_1 : SV_Target0;
  uint mask_1 : SV_Coverage;
  float depth : SV_Depth;
};

void main(Input input, out Output output) {
  output = (Output)0;
  Out _1 = {input.color, input.mask & 1u << (input.sample_ & 31u) & input.primitive << (input.sample_ & 31u), float4(input.position.xyz, 1.0f / input.position.w).z * 2.0f};
  output.color_1 = _1.color;
  output.mask_1 = _1.mask;
  output.depth = _1.depth;
}
