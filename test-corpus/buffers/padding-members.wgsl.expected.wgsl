struct Inner {
  @size(8) a: u32,
  @size(24) b: u32,
}

struct Spaced {
  @size(12) first: u32,
  second: u32,
  @align(64) inner: array<Inner, 2>,
  last: u32,
}

struct Item {
  @size(12) a: u32,
  @size(8) b: u32,
}

@group(0) @binding(0) var<storage, read_write> out: array<u32>;
@group(0) @binding(1) var<uniform> spaced: Spaced;
@group(0) @binding(2) var<storage> items: array<Item>;

@compute @workgroup_size(1)
fn main() {
  out[0] = spaced.first;
  out[1] = spaced.second;
  let inner = spaced.inner;
  out[2] = inner[0].a;
  out[3] = inner[1].b;
  out[4] = spaced.last;
  out[5] = items[0].a;
  out[6] = items[0].b;
  let item = items[spaced.second - 2u];
  out[7] = item.b;
  out[8] = items[2].b;
  out[9] = item.a + item.b * 2u;
}
