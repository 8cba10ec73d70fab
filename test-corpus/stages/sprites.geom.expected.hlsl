struct Input {
  float2 sprites : TEXCOORD0;
  nointerpolation int sprites_1 : TEXCOORD1;
  float4 gl_Position : SV_Position;
};

struct Output {
  float2 uv : TEXCOORD0;
  float4 gl_Position_1 : SV_Position;
  uint gl_Layer : SV_RenderTargetArrayIndex;
  uint gl_PrimitiveID : SV_PrimitiveID;
};

static float2 sprites[1];
static int sprites_1[1];
static float4 gl_Position[1];
static uint gl_PrimitiveIDIn;
static float2 uv;
static float4 gl_Position_1;
static uint gl_Layer;
static uint gl_PrimitiveID;

void emit(inout TriangleStream<Output> stream) {
  Output output;
  output.uv = uv;
  output.gl_Position_1 = gl_Position_1;
  output.gl_Layer = gl_Layer;
  output.gl_PrimitiveID = gl_PrimitiveID;
  stream.Append(output);
}

void tint_finish_outputs() {
  gl_Position_1.y = -gl_Position_1.y;
}

void corner(inout TriangleStream<Output> stream, float2 at) {
  float4 _1 = gl_Position[0];
  float4 position = float4(_1.x, -_1.y, _1.z, _1.w);
  gl_Position_1 = position + float4(at * sprites[0], 0.0f, 0.0f);
  gl_Layer = uint(sprites_1[0]);
  gl_PrimitiveID = uint(int(gl_PrimitiveIDIn));
  uv = at;
  tint_finish_outputs();
  emit(stream);
}

void main_1(inout TriangleStream<Output> stream) {
  for (int i = 0; i < 4; i++) {
    corner(stream, float2(float(i & 1), float(i >> 1u)));
  }
  stream.RestartStrip();
}

[maxvertexcount(4)] void main(point Input input[1], uint input_1 : SV_PrimitiveID, inout TriangleStream<Output> stream) {
  sprites[0] = input[0].sprites;
  sprites_1[0] = input[0].sprites_1;
  gl_Position[0] = input[0].gl_Position;
  gl_PrimitiveIDIn = input_1;
  main_1(stream);
}
