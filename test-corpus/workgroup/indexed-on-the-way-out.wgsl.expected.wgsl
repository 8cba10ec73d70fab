struct Table {
  slots: array<u32, 2>,
  masks: vec3u,
}

@group(0) @binding(0) var<storage, read_write> data: array<u32>;
var<workgroup> table: Table;

@compute @workgroup_size(1)
fn main(@builtin(local_invocation_index) own: u32) {
  table.slots[data[2] & 1u] = 5u;
  table.slots[0] = data[3];
  var step_ = 6u;
  for (var i = 0; i < 2; i++) {
    if table.slots[table.slots[0] & 1u] != 0u {
      let _1 = table.slots[0] & 1u;
      table.slots[_1] += step_;
      break;
    }
    step_ &= data[4];
    switch data[3] {
      case 1u, 3u {
      }
      case 0u {
      }
      default {
        step_ >>= 1u;
      }
    }
    table.masks >>= vec3u(data[own + 8u]);
  }
  data[own] = table.slots[1];
}
