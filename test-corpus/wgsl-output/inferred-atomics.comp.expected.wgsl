struct Tally {
  count: atomic<u32>,
  plain: u32,
  @align(16) lanes: array<atomic<u32>, 4>,
}

struct Tally_1 {
  count: u32,
  plain: u32,
  lanes: vec4u,
}

struct Results_1 {
  live: Tally,
  copy: Tally_1,
  sum: u32,
  swapped: atomic<u32>,
}

@group(0) @binding(0) var<storage, read_write> Results: Results_1;
var<workgroup> cells: array<atomic<u32>, 2>;

fn tint_load_Results_Tally() -> Tally_1 {
  let _1 = atomicLoad(&Results.live.count);
  let _2 = Results.live.plain;
  let _3 = atomicLoad(&Results.live.lanes[0]);
  let _4 = atomicLoad(&Results.live.lanes[1]);
  let _5 = atomicLoad(&Results.live.lanes[2]);
  return Tally_1(_1, _2, vec4u(_3, _4, _5, atomicLoad(&Results.live.lanes[3])));
}

fn tint_store_Results_Tally(value: Tally_1) {
  Results.copy.count = value.count;
  Results.copy.plain = value.plain;
  Results.copy.lanes = value.lanes;
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  var id = gl_LocalInvocationIndex;
  if id == 0u {
    atomicStore(&cells[0], 0u);
    atomicStore(&cells[1], 0u);
    Results.live.plain = 7u;
  }
  storageBarrier();
  workgroupBarrier();
  atomicAdd(&Results.live.count, 1u);
  atomicAdd(&Results.live.lanes[1], 2u);
  atomicAdd(&cells[id & 1u], id);
  storageBarrier();
  workgroupBarrier();
  if id == 0u {
    tint_store_Results_Tally(tint_load_Results_Tally());
    let _1 = atomicLoad(&cells[0]);
    Results.sum = _1 + atomicLoad(&cells[1]);
    var _2: u32;
    loop {
      let _3 = atomicCompareExchangeWeak(&Results.swapped, 0u, 0u);
      let _4 = _3.old_value;
      if _3.exchanged | (_4 != 0u) {
        _2 = _4;
        break;
      }
    }
    atomicStore(&Results.swapped, _2);
  }
}
