RWByteAddressBuffer Results : register(u0, space0);

[numthreads(1, 1, 1)] void main() {
  Results.Store(0u, asuint(f16tof32(f32tof16(asfloat(Results.Load(0u)) + 5.0f))));
}
