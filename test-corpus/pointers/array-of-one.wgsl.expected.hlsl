struct Bone {
  float4 offset;
  float2x4 pose;
};

struct ArrayOfOne {
  Bone only;
};

struct Pose {
  float4x4 matrix_;
};

struct Rig {
  int ids[2];
  Pose pose;
};

static const Rig TABLE = {{1, 2}, {float4x4((float4)1.0f, (float4)2.0f, (float4)3.0f, (float4)4.0f)}};

Bone make_Bone(float4 _1, float2x4 _2) {
  Bone _0 = {_1, _2};
  return _0;
}

ArrayOfOne make_ArrayOfOne(Bone _1) {
  ArrayOfOne _0 = {_1};
  return _0;
}

RWByteAddressBuffer results : register(u0, space0);
static ArrayOfOne bones = (ArrayOfOne)0;
static Rig rig = TABLE;

struct Input {
  uint zero : SV_GroupIndex;
};

void bend(inout ArrayOfOne all_, uint at) {
  all_.only = make_Bone((float4)2.0f, float2x4((float4)1.0f, (float4)float(at + 7u)));
  bones = all_;
}

[numthreads(1, 1, 1)] void main(Input input) {
  Bone bone = make_ArrayOfOne(make_Bone((float4)float(input.zero), float2x4((float4)1.0f, (float4)float(input.zero)))).only;
  results.Store(0u, asuint(bone.pose[0].y));
  ArrayOfOne local = (ArrayOfOne)0;
  bend(local, input.zero);
  Bone first = bones.only;
  results.Store(4u, asuint(first.pose[1].y));
  rig.pose.matrix_[0].x += float(input.zero);
  results.Store(8u, asuint(rig.pose.matrix_[2].x));
  results.Store(12u, asuint(rig.pose.matrix_[min(3u - input.zero, 3u)].w));
}
