@group(0) @binding(0) var<storage, read_write> Mixed: array<atomic<u32>, 5>;

@compute @workgroup_size(1)
fn main() {
  atomicAnd(&Mixed[0], 4294967040u);
  atomicOr(&Mixed[0], 1u);
  atomicAnd(&Mixed[0], 4294902015u);
  atomicOr(&Mixed[0], 512u);
  atomicStore(&Mixed[1], 4294967291u);
  atomicStore(&Mixed[2], 3u);
  var _1: u32;
  loop {
    let _2 = atomicCompareExchangeWeak(&Mixed[2], 3u, 8u);
    let _3 = _2.old_value;
    if _2.exchanged | (_3 != 3u) {
      _1 = _3;
      break;
    }
  }
  atomicStore(&Mixed[3], bitcast<u32>(bitcast<i32>(_1)));
  var _4: u32;
  loop {
    let _5 = atomicCompareExchangeWeak(&Mixed[1], 0u, 1u);
    let _6 = _5.old_value;
    if _5.exchanged | (_6 != 0u) {
      _4 = _6;
      break;
    }
  }
  atomicStore(&Mixed[4], bitcast<u32>(bitcast<i32>(_4)));
}
