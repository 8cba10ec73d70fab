static float4 tint_position;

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
  float4 _1 = float4(input.position.xyz, 1.0f / input.position.w);
  float2 center_ = floor(_1.xy) + 0.5f;
  float2 to_center = center_ - _1.xy;
  float depth_1 = _1.z;
  tint_position = float4(center_, depth_1 + ddx(depth_1) * to_center.x + ddy(depth_1) * to_center.y, _1.w);
  float4 _2 = tint_position;
  output.color_1 = input.color;
  output.mask_1 = input.mask & 1u << (input.sample_ & 31u) & input.primitive << (input.sample_ & 31u);
  output.depth = _2.z * 2.0f;
}
