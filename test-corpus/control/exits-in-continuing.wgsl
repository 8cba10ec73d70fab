// Every path through a continuing block must reach its end in SPIR-V, also those that end the
// invocation, never end, or are never taken.
// flags: --disable-loop-guards
// flags: --format spvasm --disable-loop-guards
@fragment
fn main(@location(0) x: f32) {
  var n = x;
  loop {
    continuing {
      if n < 0 { discard; }
      if n > 8 { loop { if n > 9 { continue; } else { break; } } }
      if n > 99 { loop { if n > 100 { continue; } n = 1; if n < 2 { break; } else { break; } } }
      n /= 2;
      break if n < 1;
    }
  }
}
