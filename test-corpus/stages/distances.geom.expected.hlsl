struct Choice_1 {
  int chosen;
};

typedef float Array[2];

Array make_array(float _1, float _2) {
  float _0[2] = {_1, _2};
  return _0;
}

cbuffer Choice_block : register(b0, space1000) {
  Choice_1 Choice;
};
static float gl_ClipDistance[1];

struct Input {
  float extra : TEXCOORD0;
  float extra_1 : TEXCOORD1;
  float2 turn : TEXCOORD2;
  float2 turn_1 : TEXCOORD3;
  float4 gl_Position : SV_Position;
  float2 gl_ClipDistance_1 : SV_ClipDistance0;
};

struct Output {
  float result : TEXCOORD0;
  float2 result_1 : TEXCOORD1;
  float4 gl_Position_1 : SV_Position;
  float gl_ClipDistance_2 : SV_ClipDistance0;
};

static float extra[4];
static float extra_1[4];
static float2 turn[4];
static float2 turn_1[4];
static float4 gl_Position[4];
static float2 gl_ClipDistance_1[4];
static uint gl_InvocationID;
static float result;
static float2 result_1;
static float4 gl_Position_1;
static float gl_ClipDistance_2;

void emit(inout PointStream<Output> stream) {
  Output output;
  output.result = result;
  output.result_1 = result_1;
  output.gl_Position_1 = gl_Position_1;
  output.gl_ClipDistance_2 = gl_ClipDistance_2;
  stream.Append(output);
}

void tint_finish_outputs() {
  gl_Position_1.y = -gl_Position_1.y;
}

void tint_finish_outputs_1() {
  gl_ClipDistance_2 = gl_ClipDistance[0];
}

void main_1(inout PointStream<Output> stream) {
  gl_Position_1 = gl_Position[min(uint(Choice.chosen), 3u)];
  uint _1 = min(uint(int(gl_InvocationID)), 3u);
  gl_ClipDistance[0] = make_array(gl_ClipDistance_1[_1].x, gl_ClipDistance_1[_1].y)[min(uint(Choice.chosen), 1u)];
  result = extra_1[min(uint(Choice.chosen), 3u)] * 4.0f;
  result_1 = float2x2(turn[3], turn_1[3])[min(uint(Choice.chosen), 1u)];
  tint_finish_outputs();
  tint_finish_outputs_1();
  emit(stream);
}

[maxvertexcount(1)] [instance(2)] void main(lineadj Input input[4], uint input_1 : SV_GSInstanceID, inout PointStream<Output> stream) {
  extra[0] = input[0].extra;
  extra[1] = input[1].extra;
  extra[2] = input[2].extra;
  extra[3] = input[3].extra;
  extra_1[0] = input[0].extra_1;
  extra_1[1] = input[1].extra_1;
  extra_1[2] = input[2].extra_1;
  extra_1[3] = input[3].extra_1;
  turn[0] = input[0].turn;
  turn[1] = input[1].turn;
  turn[2] = input[2].turn;
  turn[3] = input[3].turn;
  turn_1[0] = input[0].turn_1;
  turn_1[1] = input[1].turn_1;
  turn_1[2] = input[2].turn_1;
  turn_1[3] = input[3].turn_1;
  gl_Position[0] = input[0].gl_Position;
  gl_Position[1] = input[1].gl_Position;
  gl_Position[2] = input[2].gl_Position;
  gl_Position[3] = input[3].gl_Position;
  gl_ClipDistance_1[0] = input[0].gl_ClipDistance_1;
  gl_ClipDistance_1[1] = input[1].gl_ClipDistance_1;
  gl_ClipDistance_1[2] = input[2].gl_ClipDistance_1;
  gl_ClipDistance_1[3] = input[3].gl_ClipDistance_1;
  gl_InvocationID = input_1;
  main_1(stream);
}
