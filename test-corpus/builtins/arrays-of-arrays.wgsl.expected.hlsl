struct Grid {
  float4 cells[3][2];
};

static const float TABLE[2][2] = {{1.0f, 2.0f}, {3.0f, 4.0f}};

typedef float Array[2];

typedef float Array_1[2][2];

Array_1 make_array(float _1[2], float _2[2]) {
  float _0[2][2] = {_1, _2};
  return _0;
}

cbuffer grid_block : register(b0, space0) {
  Grid grid;
};
static float weights[2][2] = TABLE;

struct Input {
  nointerpolation uint2 at : TEXCOORD0;
};

struct Output {
  float4 result : SV_Target0;
};

Array last(float rows[2][2]) {
  return rows[1];
}

void main(Input input, out Output output) {
  output = (Output)0;
  float rows[2][2] = make_array(weights[min(input.at.x, 1u)], last(weights));
  rows[min(input.at.y, 1u)][0] = 5.0f;
  output.result = grid.cells[min(input.at.x, 2u)][min(input.at.y, 1u)] * rows[1][min(input.at.x, 1u)];
}
