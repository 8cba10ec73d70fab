@group(0) @binding(0) var<storage, read_write> out: array<u32, 2>;
var<private> a: u32 = 1u;
var<private> b: u32 = 2u;
var<private> c: u32 = 3u;
var<private> d: u32 = 4u;
var<private> e: u32 = 5u;
var<private> f: u32 = 6u;
var<private> g: u32 = 7u;
var<private> h: u32 = 8u;
var<private> i: u32 = 9u;
var<private> j: u32 = 10u;
var<private> k: u32 = 11u;
var<private> l: u32 = 12u;
var<private> m: u32 = 13u;
var<private> n: u32 = 14u;
var<private> o: u32 = 15u;
var<private> p: u32 = 16u;
var<private> list: array<u32, 2>;

fn sum() -> u32 {
  return a + b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + list[1];
}

@compute @workgroup_size(1)
fn main() {
  list[1] = p + a;
  out = array<u32, 2>(sum(), list[1]);
}
