#ifdef __spirv__
#define branch forcecase
#endif

struct Table {
  uint rows[70];
};

RWByteAddressBuffer words : register(u0, space0);
static Table table[1];

void tint_fill() {
  for (uint i = 0u; i < 70u; i++) {
    table[0].rows[i] = 0u;
  }
}

[numthreads(1, 1, 1)] void main() {
  tint_fill();
  table[0].rows[min(uint(asint(words.Load(0u))), 69u)] = 9u;
  int _1 = asint(words.Load(0u));
  [branch] switch (_1 - _1 / 4 * 4) {
    case 3: {
      int _2 = asint(words.Load(4u));
      [branch] switch (_2 - _2 / 4 * 4) {
        case 0: {
          while (table[0].rows[3] > 0u) {
            words.Store(8u, asuint(int(table[0].rows[min(uint(asint(words.Load(0u))), 69u)] + table[0].rows[min(uint(asint(words.Load(4u))), 69u)])));
            break;
          }
          break;
        }
        default: {
          if (asint(words.Load(8u)) == 0) {
            break;
          }
          words.Store(8u, 1u);
          break;
        }
      }
      break;
    }
    default: {
      break;
    }
  }
}
