cbuffer rows_block : register(b1, space0) {
  uint4 rows[2];
};
RWByteAddressBuffer out_ : register(u0, space0);

struct Input {
  uint own : SV_GroupIndex;
};

[numthreads(2, 1, 1)] void main(Input input) {
  uint value = rows[min(input.own, 1u)].x;
  if (input.own == 9u) {
    value = rows[min(input.own, 1u)].y;
  }
  uint bounded = min(value, 3u);
  if (bounded == 9u) {
    value = rows[0][min(bounded, 3u)];
  }
  out_.Store(input.own * 4u, value);
}
