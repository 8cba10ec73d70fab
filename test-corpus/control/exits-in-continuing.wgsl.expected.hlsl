struct Input {
  float x : TEXCOORD0;
};

void main(Input input) {
  float n = input.x;
  while (true) {
    if (n < 0.0f) {
      discard;
    }
    if (n > 8.0f) {
      while (true) {
        if (n > 9.0f) {
          continue;
        } else {
          break;
        }
      }
    }
    if (n > 99.0f) {
      while (true) {
        if (n > 100.0f) {
          continue;
        }
        n = 1.0f;
        if (n < 2.0f) {
          break;
        } else {
          break;
        }
      }
    }
    n /= 2.0f;
    if (n < 1.0f) {
      break;
    }
  }
}
