ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);
static uint trace = 0u;

bool note(uint digit, bool result) {
  trace = trace * 10u + digit;
  return result;
}

uint take() {
  uint digits = trace;
  trace = 0u;
  return digits;
}

[numthreads(1, 1, 1)] void main() {
  bool no = inp.Load(0u) == 1u;
  bool _1;
  if (note(1u, no)) {
    _1 = note(2u, true);
  } else {
    _1 = false;
  }
  out_.Store(0u, take());
  bool _2;
  if (note(1u, no)) {
    _2 = note(2u, true);
  } else {
    _2 = false;
  }
  bool _3;
  if (_2) {
    _3 = true;
  } else {
    _3 = note(3u, no);
  }
  out_.Store(4u, take());
  note(1u, no);
  note(2u, true);
  out_.Store(8u, take());
  note(1u, !no);
  note(2u, true);
  out_.Store(12u, take());
  note(1u, no);
  note(2u, no);
  note(3u, no);
  out_.Store(16u, take());
  bool _4;
  if (note(1u, no)) {
    _4 = true;
  } else if (note(2u, !no)) {
    _4 = true;
  } else {
    _4 = note(3u, no);
  }
  out_.Store(20u, take());
}
