#version 310 es

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  uint results[];
} Results;
layout(std430, binding = 1) buffer Counting_block {
  uint n[];
} Counting;

uint fall(uint selector) {
  uint sum = 0u;
  switch (selector) {
    case 0u:
    case 1u: {
      if (selector == 0u) {
        sum++;
      }
      sum += 10u;
      sum += 100u;
      break;
    }
    case 2u:
    case 4u:
    default: {
      if (selector == 2u) {
        sum += 100u;
      }
      if (!(selector == 4u)) {
        sum += 1000u;
      }
      sum += 10000u;
      break;
    }
    case 5u:
    case 6u: {
      return selector;
    }
  }
  return sum;
}

void main() {
  uint last = uint(Counting.n.length()) - 1u;
  uint last_1 = uint(Results.results.length()) - 1u;
  for (uint i = 0u; i < 6u; i++) {
    Results.results[min(i, last_1)] = fall(Counting.n[min(i, last)]);
  }
  uint trips = 0u;
  uint last_2 = uint(Counting.n.length()) - 1u;
  do {
    trips++;
    if (trips < 100u) {
      continue;
    }
  } while (trips < Counting.n[min(3u, last_2)]);
  Results.results[min(6u, uint(Results.results.length()) - 1u)] = trips;
  uint sum = 0u;
  uint last_3 = uint(Counting.n.length()) - 1u;
  for (uint i = 0u; i < Counting.n[min(5u, last_3)]; i++) {
    switch (i) {
      case 2u: {
        continue;
      }
      case 3u: {
        break;
      }
      default: {
        break;
      }
    }
    sum += i;
  }
  Results.results[min(7u, uint(Results.results.length()) - 1u)] = sum;
  uint later = 0u;
  switch (Counting.n[min(2u, uint(Counting.n.length()) - 1u)]) {
    case 1u: {
      later = 4u;
      break;
    }
    case 2u: {
      later = 9u;
      Results.results[min(8u, uint(Results.results.length()) - 1u)] = later;
      break;
    }
    default: {
      break;
    }
  }
  uint steps = 0u;
  uint last_4 = uint(Counting.n.length()) - 1u;
  uint trips_left = 4294967295u;
  uint laps_left = 4294967295u;
  while (true) {
    bool more = steps < Counting.n[min(4u, last_4)];
    if (!(more && laps_left != 0u)) {
      break;
    }
    laps_left -= uint(trips_left == 0u);
    trips_left--;
    steps += uint(more);
  }
  Results.results[min(9u, uint(Results.results.length()) - 1u)] = steps;
}
