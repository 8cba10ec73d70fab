typedef float2 Array[2];

Array make_array(float2 _1, float2 _2) {
  float2 _0[2] = {_1, _2};
  return _0;
}

static float4 color;

struct Input {
  float2 places : TEXCOORD0;
  float2 places_1 : TEXCOORD1;
  float2 depth : TEXCOORD2;
  nointerpolation float face : TEXCOORD3;
};

struct Output {
  float4 color_1 : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  float2 _1 = make_array(EvaluateAttributeAtSample(input.places, int(2)), EvaluateAttributeAtSample(input.places_1, int(2)))[1];
  color.x = _1.x;
  color.y = _1.y;
  color.z = EvaluateAttributeSnapped(input.depth, (int2)4).y;
  color.w = input.face;
  output.color_1 = color;
}
