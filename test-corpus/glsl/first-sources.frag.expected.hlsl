struct Output {
  float4 normal : SV_Target1;
  float4 albedo : SV_Target2;
};

void main(out Output output) {
  output = (Output)0;
  output.normal = (float4)1.0f;
  output.albedo = (float4)2.0f;
}
