ByteAddressBuffer inp : register(t1, space0);
RWByteAddressBuffer out_ : register(u0, space0);

struct Input {
  uint own : SV_GroupIndex;
};

bool is_solid(int kind) {
  switch (uint(kind) * 65537u) {
    case 4294901759u:
    case 65537u:
    case 131074u:
    case 262148u: {
      return true;
    }
    default: {
      return inp.Load(0u) > 3u;
    }
  }
  return (bool)0;
}

[numthreads(6, 1, 1)] void main(Input input) {
  out_.Store(input.own * 4u, uint(is_solid(asint(asuint(int(inp.Load(input.own * 4u))) - 1u))));
}
