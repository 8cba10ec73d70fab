struct Mirror {
  row_major float4x4 view_projection;
  float4 plane;
};

typedef float Array[1];

Array make_array(float _1) {
  float _0[1] = {_1};
  return _0;
}

cbuffer mirror_block : register(b0, space0) {
  Mirror mirror;
};
static float distances[1];

struct Input {
  float3 point_ : TEXCOORD0;
};

struct Output {
  float4 position : SV_Position;
  float distances_1 : SV_ClipDistance0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  float height = dot(mirror.plane, float4(input.point_, 1.0f));
  float3 image = input.point_ - 2.0f * height * mirror.plane.xyz;
  output.position = mul(float4(image, 1.0f), mirror.view_projection);
  distances = make_array(height);
  output.distances_1 = distances[0];
}
