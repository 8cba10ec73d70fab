// MSL passes so many variables in one struct.
// expect: 153 17
@group(0) @binding(0) var<storage, read_write> out: array<u32, 2>;

var<private> a = 1u; var<private> b = 2u; var<private> c = 3u; var<private> d = 4u;
var<private> e = 5u; var<private> f = 6u; var<private> g = 7u; var<private> h = 8u;
var<private> i = 9u; var<private> j = 10u; var<private> k = 11u; var<private> l = 12u;
var<private> m = 13u; var<private> n = 14u; var<private> o = 15u; var<private> p = 16u;
var<private> list: array<u32, 2>;

fn sum() -> u32 {
  return a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + list[1];
}

@compute @workgroup_size(1)
fn main() {
  list[1] = p + a;
  out = array(sum(), list[1]);
}
