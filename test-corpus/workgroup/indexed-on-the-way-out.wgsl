// DXC unrolls a loop of just this size late, into a choice of pointers that it then refuses.
// input 0: 0 0 1 1 7 0 0 0 1
// expect: 11

struct Table { slots: array<u32, 2>, masks: vec3u }

@group(0) @binding(0) var<storage, read_write> data: array<u32>;
var<workgroup> table: Table;

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) own: u32) {
  table.slots[data[2] & 1] = 5;
  table.slots[0] = data[3];
  var step = 6u;
  for (var i = 0; i < 2; i++) {
    if table.slots[table.slots[0] & 1] != 0 {
      table.slots[table.slots[0] & 1] += step;
      break;
    }
    step &= data[4];
    switch data[3] {
      case 1, 3 {}
      case 0 {}
      default { step >>= 1; }
    }
    table.masks >>= vec3(data[own + 8]);
  }
  data[own] = table.slots[1];
}
