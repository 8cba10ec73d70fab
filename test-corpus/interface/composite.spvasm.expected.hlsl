struct TintHostValues {
  uint tint_first_vertex;
  uint tint_first_instance;
};

typedef float2 Array[2];

Array make_array(float2 _1, float2 _2) {
  float2 _0[2] = {_1, _2};
  return _0;
}

cbuffer tint_host_values_block : register(b1, space1000) {
  TintHostValues tint_host_values;
};
static int gl_InstanceIndex = 0;
static float2x2 grid[2];
static float shades[2];
static int gl_VertexIndex = 0;

struct Input {
  float2 basis : TEXCOORD0;
  float2 basis_1 : TEXCOORD1;
  float2 offsets : TEXCOORD2;
  float2 offsets_1 : TEXCOORD3;
  uint gl_InstanceIndex_1 : SV_InstanceID;
  uint gl_VertexIndex_1 : SV_VertexID;
};

struct Output {
  float2 grid_1 : TEXCOORD0;
  float2 grid_2 : TEXCOORD1;
  float2 grid_3 : TEXCOORD2;
  float2 grid_4 : TEXCOORD3;
  float shades_1 : TEXCOORD4;
  float shades_2 : TEXCOORD5;
  nointerpolation int id : TEXCOORD6;
  float4 gl_Position : SV_Position;
};

void main(Input input, out Output output) {
  output = (Output)0;
  gl_InstanceIndex = asint(input.gl_InstanceIndex_1 + tint_host_values.tint_first_instance);
  gl_VertexIndex = asint(input.gl_VertexIndex_1 + tint_host_values.tint_first_vertex);
  output.id = gl_InstanceIndex;
  grid[min(uint(output.id), 1u)] = float2x2(input.basis, input.basis_1);
  shades[min(uint(output.id), 1u)] = 1.0f;
  output.gl_Position = float4(make_array(input.offsets, input.offsets_1)[min(uint(gl_VertexIndex), 1u)], 0.0f, 1.0f);
  output.gl_Position.y = -output.gl_Position.y;
  output.grid_1 = grid[0][0];
  output.grid_2 = grid[0][1];
  output.grid_3 = grid[1][0];
  output.grid_4 = grid[1][1];
  output.shades_1 = shades[0];
  output.shades_2 = shades[1];
}
