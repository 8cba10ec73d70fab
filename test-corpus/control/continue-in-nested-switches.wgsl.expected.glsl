// main (compute) --glsl-version 310es
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[5];
};
layout(std430, binding = 1) buffer numbers_block {
  uint numbers[16];
};

void main() {
  uint sum = 0u;
  for (uint i = 0u; i < numbers[8]; i++) {
    switch (i % 3u) {
      case 0u: {
        out_[0]++;
        break;
      }
      case 1u: {
        bool is_continuing = false;
        switch (i / 3u) {
          case 0u: {
            sum += 100u;
            is_continuing = true;
            break;
          }
          default: {
            bool is_continuing_1 = false;
            switch (i) {
              case 4u: {
                out_[2]++;
                is_continuing_1 = true;
                break;
              }
              default: {
                sum += 5u;
                break;
              }
            }
            if (is_continuing_1) {
              is_continuing = true;
              break;
            }
            break;
          }
        }
        if (is_continuing) {
          continue;
        }
        out_[3]++;
        break;
      }
      default: {
        out_[1]++;
        continue;
      }
    }
    sum += uint(i != 0u) + uint(i > 3u);
  }
  out_[4] = sum;
}

// main (compute) -O
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[5];
};
layout(std430, binding = 1) buffer numbers_block {
  uint numbers[16];
};

void main() {
  uint sum = 0u;
  uint i = 0u;
  uint sum_1;
  for (; i < numbers[8]; sum = sum_1, i++) {
    uint sum_2;
    switch (i % 3u) {
      case 0u: {
        out_[0]++;
        sum_2 = sum;
        break;
      }
      case 1u: {
        uint _1;
        bool is_continuing = false;
        uint sum_3;
        switch (i / 3u) {
          case 0u: {
            _1 = sum + 100u;
            is_continuing = true;
            sum_3 = 0u;
            break;
          }
          default: {
            uint _2;
            bool is_continuing_1 = false;
            uint sum_4;
            switch (i) {
              case 4u: {
                out_[2]++;
                _2 = sum;
                is_continuing_1 = true;
                sum_4 = 0u;
                break;
              }
              default: {
                sum_4 = sum + 5u;
                break;
              }
            }
            if (is_continuing_1) {
              _1 = _2;
              is_continuing = true;
              sum_3 = 0u;
              break;
            }
            sum_3 = sum_4;
            break;
          }
        }
        if (is_continuing) {
          sum_1 = _1;
          continue;
        }
        out_[3]++;
        sum_2 = sum_3;
        break;
      }
      default: {
        out_[1]++;
        sum_1 = sum;
        continue;
      }
    }
    sum_1 = sum_2 + (uint(i != 0u) + uint(i > 3u));
  }
  out_[4] = sum;
}
