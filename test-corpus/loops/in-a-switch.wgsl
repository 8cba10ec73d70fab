// FXC fails on some switches around a loop that never repeats, unless they are compiled as branches.
// It also cannot pass on a private variable that is filled in a loop.
// DXC's SPIR-V back end crashes on an early `break` from a switch that is compiled so.
// flags:
// flags: --format hlsl --hlsl-model 5.1
// input: 3 4 0
// expect: 3 4 9
struct Table { rows: array<u32, 70> }

@group(0) @binding(0) var<storage, read_write> words: array<i32, 3>;
var<private> table: Table;

@compute @workgroup_size(1) fn main() {
  table.rows[words[0]] = 9;
  switch words[0] % 4 {
    case 3 {
      switch words[1] % 4 {
        case 0 {
          while table.rows[3] > 0 {
            words[2] = i32(table.rows[words[0]] + table.rows[words[1]]);
            break;
          }
        }
        default {
          if words[2] == 0 { break; }
          words[2] = 1;
        }
      }
    }
    default {}
  }
}
