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

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main(Input input, out Output output) {
  output = (Output)0;
  float2 at = input.start;
  uint2 trips = (uint2)0;
  [loop] while (height(at) > at.x) {
    if (tint_give_up(trips)) {
      break;
    }
    for (int i = 0; i < int(clamp(input.start.y, -2147483600.0f, 2147483500.0f)); i++) {
      at *= 0.5f;
    }
  }
  output.result = at;
}
