struct Results_1 {
  totals: array<u32, 3>,
}

@group(0) @binding(0) var<storage, read_write> Results: Results_1;
var<workgroup> parts: array<u32, 2>;
var<workgroup> rounds: u32;
var<private> gl_LocalInvocationIndex: u32;

fn add_rounds(gl_WorkGroupID: vec3u) {
  for (var round_ = 0u; round_ < gl_WorkGroupID.x; round_++) {
    let _1 = gl_LocalInvocationIndex;
    parts[_1]++;
    workgroupBarrier();
  }
}

@compute @workgroup_size(2)
fn main(@builtin(workgroup_id) gl_WorkGroupID: vec3u, @builtin(local_invocation_index) gl_LocalInvocationIndex_1: u32) {
  gl_LocalInvocationIndex = gl_LocalInvocationIndex_1;
  parts[gl_LocalInvocationIndex_1] = 0u;
  if gl_LocalInvocationIndex_1 == 0u {
    rounds = 1u;
  }
  var more = workgroupUniformLoad(&rounds);
  add_rounds(gl_WorkGroupID);
  if more == 1u {
    parts[gl_LocalInvocationIndex_1]++;
    workgroupBarrier();
  }
  if gl_LocalInvocationIndex_1 == 0u {
    Results.totals[gl_WorkGroupID.x] = parts[0] + parts[1];
  }
}
