// Drivers assume that loops end, so those that may not are guarded. None of these is entered.
// expect: 1
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> inp: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  switch inp[0] {
    case 1: { while true {} }
    case 2: { for (var i = 0u; i <= 0xffffffff; i++) { out[1] = i; } }
    case 3: { for (var i = 1u; i != 0; i += 2) { out[2] = i; } }
    case 4: { for (var i = 0; i < 10; i++) { i--; } }
    case 5: { loop { continuing { break if inp[0] == 0; } } }
    default: { out[0] = 1; }
  }
}
