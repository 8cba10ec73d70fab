// main (compute)
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

uint find(uint wanted) {
  uint at = 0u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (laps_left != 0u) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (inp[min(at, 15u)] == wanted) {
      return at;
    }
    at = inp[min(at + 1u, 15u)];
  }
  return 0u;
}

void store_if_near(uint index) {
  if (index >= 8u) {
    uint trips_left = 4294967295u;
    uint laps_left = 4294967295u;
    while (laps_left != 0u) {
      laps_left -= uint(trips_left == 0u);
      trips_left--;
      if (inp[min(out_[1], 15u)] == 0u) {
        return;
      }
      out_[1]++;
    }
    return;
  }
  out_[index] = 5u;
}

void main() {
  uint index = find(2u);
  out_[0] = index;
  if (index >= 8u) {
    for (int i = 0; i < 2; i++) {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      while (laps_left != 0u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        out_[1]++;
      }
    }
  }
  out_[min(index, 7u)] = 7u;
  while (true) {
    store_if_near(inp[3]);
    if (true) {
      break;
    }
  }
}

// main (compute) -O
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

uint find(uint wanted) {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  for (uint at = 0u; laps_left != 0u; at = inp[min(at + 1u, 15u)]) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    if (inp[min(at, 15u)] == wanted) {
      return at;
    }
  }
  return 0u;
}

void store_if_near(uint index) {
  if (index >= 8u) {
    uint trips_left = 4294967295u;
    uint laps_left = 4294967295u;
    while (laps_left != 0u) {
      laps_left -= uint(trips_left == 0u);
      trips_left--;
      uint _1 = out_[1];
      if (inp[min(_1, 15u)] == 0u) {
        return;
      }
      out_[1] = _1 + 1u;
    }
    return;
  }
  out_[index] = 5u;
}

void main() {
  uint index = find(2u);
  out_[0] = index;
  if (index >= 8u) {
    while (true) {
      uint trips_left = 4294967295u;
      uint laps_left = 4294967295u;
      while (laps_left != 0u) {
        laps_left -= uint(trips_left == 0u);
        trips_left--;
        out_[1]++;
      }
      return;
    }
  }
  out_[min(index, 7u)] = 7u;
  store_if_near(inp[3]);
}

// main (compute) --inline-all
#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer out_block {
  uint out_[8];
};
layout(std430, binding = 1) buffer inp_block {
  uint inp[16];
};

void main() {
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  uint at = 0u;
  for (; !(inp[min(at, 15u)] == 2u || laps_left == 0u); at = inp[min(at + 1u, 15u)]) {
    laps_left -= uint(trips_left == 0u);
    trips_left--;
  }
  out_[0] = at;
  if (at >= 8u) {
    while (true) {
      uint trips_left_1 = 4294967295u;
      uint laps_left_1 = 4294967295u;
      while (laps_left_1 != 0u) {
        laps_left_1 -= uint(trips_left_1 == 0u);
        trips_left_1--;
        out_[1]++;
      }
      return;
    }
  }
  out_[min(at, 7u)] = 7u;
  bool returned = false;
  switch (0u) {
    default: {
      if (inp[3] >= 8u) {
        uint trips_left_1 = 4294967295u;
        uint laps_left_1 = 4294967295u;
        while (laps_left_1 != 0u) {
          laps_left_1 -= uint(trips_left_1 == 0u);
          trips_left_1--;
          uint _1 = out_[1];
          if (inp[min(_1, 15u)] == 0u) {
            returned = true;
            break;
          }
          out_[1] = _1 + 1u;
        }
        if (returned) {
          break;
        }
      } else {
        out_[min(inp[3], 7u)] = 5u;
      }
      break;
    }
  }
}
