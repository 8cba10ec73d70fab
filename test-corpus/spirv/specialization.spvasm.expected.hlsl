typedef uint Array[10];

static const uint ZERO[10] = (Array)0;

uint tint_size(RWByteAddressBuffer resource) {
  uint size = 0u;
  resource.GetDimensions(size);
  return size;
}

RWByteAddressBuffer result : register(u0, space0);

bool tint_give_up(inout uint2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void fill(inout uint target[10]) {
  uint2 trips = (uint2)0;
  for (uint i = 0u; !tint_give_up(trips);) {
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
  result.Store(min(1u, tint_size(result) / 4u - 1u) * 4u, _1);
}
