ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

struct Input {
  uint own : SV_GroupIndex;
};

bool same(bool flag) {
  return flag;
}

bool is_opaque(uint kind) {
  switch (kind * 65537u) {
    case 0u:
    case 131074u:
    case 196611u:
    case 393222u: {
      return true;
    }
    case 65537u:
    case 262148u:
    case 327685u:
    case 458759u: {
      return false;
    }
    default: {
      return inp.Load(0u) > 3u;
    }
  }
  return (bool)0;
}

[numthreads(8, 1, 1)] void main(Input input) {
  bool is_solid = false;
  switch (inp.Load(input.own * 4u) * 65537u) {
    case 0u:
    case 131074u:
    case 262148u: {
      is_solid = same(true);
      break;
    }
    case 327685u: {
      for (int i = 0; i < 2; i++) {
        is_solid = true;
      }
      break;
    }
    default: {
      is_solid = inp.Load(input.own * 4u) == 6u;
      break;
    }
  }
  out_.Store(input.own * 4u, uint(is_opaque(inp.Load(input.own * 4u))) + 2u * uint(is_solid));
}
