typedef float Array[2];

Array make_array(float _1, float _2) {
  float _0[2] = {_1, _2};
  return _0;
}

static float total = 0.0f;

struct Input {
  float4 at : SV_Position;
};

struct Output {
  float4 result : SV_Target0;
};

void add(float amount) {
  total += amount;
}

void main(Input input, out Output output) {
  output = (Output)0;
  float4 _1 = float4(input.at.xyz, 1.0f / input.at.w);
  int i = 0;
  for (bool again = false; ; again = true) {
    if (again) {
      add(_1.y);
      i++;
    }
    if (i > 2) {
      break;
    }
    if (_1.x > float(i)) {
      continue;
    }
    total *= 2.0f;
  }
  float pair[2] = {_1.x, _1.y};
  while (i <= 5) {
    pair = make_array(pair[1], pair[0]);
    i++;
  }
  output.result = float4(total, pair[0], pair[1], 1.0f);
}
