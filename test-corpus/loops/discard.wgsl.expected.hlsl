RWByteAddressBuffer steps : register(u0, space0);
static bool tint_discarded = false;

struct Input {
  float2 start : TEXCOORD0;
};

struct Output {
  float4 result : SV_Target0;
};

void main(Input input, out Output output) {
  output = (Output)0;
  float2 z = input.start;
  for (int i = 0; i < 8; i++) {
    if (dot(z, z) > 4.0f) {
      tint_discarded = true;
    }
    z = float2(z.x * z.x - z.y * z.y, 2.0f * z.x * z.y) + input.start;
    uint _1;
    if (!tint_discarded) {
      uint old;
      steps.InterlockedAdd(0u, 1u, old);
      _1 = old;
    } else {
      _1 = 0u;
    }
  }
  int halvings = 0;
  while (true) {
    z *= 0.5f;
    if (z.x < -1.0f) {
      tint_discarded = true;
    }
    halvings = asint(asuint(halvings) + 1u);
    if (halvings == 2) {
      break;
    }
  }
  output.result = float4(z, fwidth(z));
  if (tint_discarded) {
    discard;
  }
}
