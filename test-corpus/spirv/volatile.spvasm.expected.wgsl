struct Words {
  at: array<u32>,
}

@group(0) @binding(0) var<storage, read_write> result: Words;
@group(0) @binding(1) var<storage> polled: Words;
@group(0) @binding(2) var<storage> twin: Words;

@compute @workgroup_size(1)
fn main() {
  let _1 = twin.at[0];
  result.at[0] = 7u;
  result.at[1] = _1;
  _ = polled.at[0];
  let _2 = polled.at[1];
  let _3 = polled.at[0];
  result.at[2] = _3 - _2 + polled.at[0];
}
