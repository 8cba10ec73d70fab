struct Table {
  rows: array<u32, 70>,
}

@group(0) @binding(0) var<storage, read_write> words: array<i32, 3>;
var<private> table: Table;

@compute @workgroup_size(1)
fn main() {
  table.rows[words[0]] = 9u;
  switch words[0] % 4 {
    case 3 {
      switch words[1] % 4 {
        case 0 {
          while table.rows[3] > 0u {
            words[2] = i32(table.rows[words[0]] + table.rows[words[1]]);
            break;
          }
        }
        default {
          if words[2] == 0 {
            break;
          }
          words[2] = 1;
        }
      }
    }
    default {
    }
  }
}
