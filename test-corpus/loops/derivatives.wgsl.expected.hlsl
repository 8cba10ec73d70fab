Texture2D<float4> heights : register(t0, space0);
SamplerState smoothly : register(s1, space0);

struct Input {
  float2 start : TEXCOORD0;
};

struct Output {
  float2 result : SV_Target0;
};

float height(float2 at) {
  return heights.Sample(smoothly, at).x;
}

void main(Input input, out Output output) {
  output = (Output)0;
  float2 at = input.start;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  [loop] while (height(at) > at.x && laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    for (int i = 0; i < int(clamp(input.start.y, -2147483600.0f, 2147483500.0f)); i++) {
      at *= 0.5f;
    }
  }
  output.result = at;
}
