struct Input {
  float4 position : TEXCOORD0;
  float4 color : TEXCOORD1;
  float4 red : TEXCOORD2;
};

struct Output {
  float4 result : SV_Position;
};

void main(Input input, out Output output) {
  output = (Output)0;
  if (input.color.zyxw.w < input.red.z) {
    output.result = (float4)0;
    return;
  }
  output.result = input.position;
}
