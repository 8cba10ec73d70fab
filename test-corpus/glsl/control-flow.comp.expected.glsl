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

bool tint_give_up(inout uvec2 trips) {
  trips.x++;
  trips.y += uint(trips.x == 0u);
  return trips.y == 4294967295u;
}

void main() {
  for (uint i = 0u; i < 6u; i++) {
    Results.results[min(i, uint(Results.results.length()) - 1u)] = fall(Counting.n[min(i, uint(Counting.n.length()) - 1u)]);
  }
  uint trips = 0u;
  do {
    trips++;
    if (trips < 100u) {
      continue;
    }
  } while (trips < Counting.n[min(3u, uint(Counting.n.length()) - 1u)]);
  Results.results[min(6u, uint(Results.results.length()) - 1u)] = trips;
  uint sum = 0u;
  for (uint i = 0u; i < Counting.n[min(5u, uint(Counting.n.length()) - 1u)]; i++) {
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
  uvec2 trips_1 = uvec2(0u);
  while (true) {
    bool more = steps < Counting.n[min(4u, uint(Counting.n.length()) - 1u)];
    if (!more) {
      break;
    }
    if (tint_give_up(trips_1)) {
      break;
    }
    steps += uint(more);
  }
  Results.results[min(9u, uint(Results.results.length()) - 1u)] = steps;
}
