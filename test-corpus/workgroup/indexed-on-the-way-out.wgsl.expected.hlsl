struct Table {
  uint slots[2];
  uint3 masks;
};

RWByteAddressBuffer data : register(u0, space0);
groupshared Table table;

uint data_size() {
  uint _0 = 0u;
  data.GetDimensions(_0);
  return _0;
}

struct Input {
  uint own : SV_GroupIndex;
};

[numthreads(1, 1, 1)] void main(Input input) {
  if (input.own == 0u) {
    GroupMemoryBarrier();
  }
  table.masks = (uint3)0;
  for (uint i = 0u; i < 2u; i++) {
    table.slots[i] = 0u;
  }
  table.slots[data.Load(min(2u, data_size() / 4u - 1u) * 4u) & 1u] = 5u;
  table.slots[0] = data.Load(min(3u, data_size() / 4u - 1u) * 4u);
  uint step_ = 6u;
  uint last = data_size() / 4u - 1u;
  for (int i_1 = 0; i_1 < 2; i_1++) {
    if (table.slots[table.slots[0] & 1u] != 0u) {
      uint _1 = table.slots[0] & 1u;
      table.slots[min(_1, 65535u)] = table.slots[min(_1, 65535u)] + step_;
      break;
    }
    step_ &= data.Load(min(4u, last) * 4u);
    switch (data.Load(min(3u, last) * 4u)) {
      case 1u:
      case 3u: {
        break;
      }
      case 0u: {
        break;
      }
      default: {
        step_ >>= 1u;
        break;
      }
    }
    table.masks >>= (uint3)data.Load(min(input.own + 8u, last) * 4u) & (uint3)31u;
  }
  data.Store(input.own * 4u, table.slots[1]);
}
