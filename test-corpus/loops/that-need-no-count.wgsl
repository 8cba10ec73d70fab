// Each loop is shown to end, or needs only a limit on its bound.
// input 1: 2 3 5 7 11 13 17 19
// expect: 4 5 17 20 2 3 6 5
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
@group(0) @binding(1) var<storage> primes: array<u32>;

@compute @workgroup_size(1)
fn main() {
  var low = 0u;
  var high = arrayLength(&primes);
  while low < high {
    let middle = (low + high) / 2;
    if primes[middle] < 10 { low = middle + 1; } else { high = middle; }
  }
  out[0] = low;

  let radius = i32(primes[0]);
  for (var x = -radius; x <= radius; x++) { out[1]++; }

  let count = primes[3];
  for (var i = 0u; i < count; i += 4) { out[2] += primes[i] + i; }

  for (var x = -1.0; x <= 1.0; x += 0.5) { out[3] += 4; }

  for (var bits = primes[6]; bits != 0; bits &= bits - 1) { out[4]++; }

  var steps = 0u;
  loop {
    steps++;
    if primes[steps] > 5 || steps >= count { break; }
  }
  out[5] = steps;

  var a = 6 * primes[2];
  var b = 6 * primes[3];
  while b != 0 {
    let rest = a % b;
    a = b;
    b = rest;
  }
  out[6] = a;

  for (var width = 1u; width < high * 5; width <<= 1) { out[7]++; }
}
