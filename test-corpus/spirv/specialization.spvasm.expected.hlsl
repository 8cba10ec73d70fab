typedef uint Array[10];

static const uint ZERO[10] = (Array)0;

RWByteAddressBuffer result : register(u0, space0);

uint result_size() {
  uint _0 = 0u;
  result.GetDimensions(_0);
  return _0;
}

void fill(inout uint target[10]) {
  uint i = 0u;
  while (true) {
    target[min(i, 9u)] = i * i;
    uint _1 = i + 1u;
    bool _2 = _1 == 10u;
    if (_2) {
      break;
    }
    i = _1;
  }
}

[numthreads(1, 1, 1)] void main() {
  uint squares[10] = ZERO;
  fill(squares);
  uint _1 = squares[9];
  result.Store(0u, 10u);
  result.Store(min(1u, result_size() / 4u - 1u) * 4u, _1);
}
