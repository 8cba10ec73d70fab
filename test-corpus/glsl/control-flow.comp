// expect: 111 110 11100 11000 10000 5 -- fall-through for 0 to 4, with the default in the middle
// expect: 3 -- continue reaches the condition of a do-while
// expect: 8 -- continue and break from a switch in a loop
// expect: 9 -- a variable of one case is in scope in the next
// expect: 4 -- a condition that declares
#version 450
layout(binding = 0) buffer Results { uint results[]; };
layout(binding = 1) readonly buffer Counting { uint n[]; };

uint fall(uint selector) {
    uint sum = 0u;
    switch (selector) {
    case 0u: sum += 1u;
    case 1u: sum += 10u;
             sum += 100u;
             break;
    case 2u: sum += 100u;
    default: sum += 1000u;
    case 4u: sum += 10000u;
             break;
    case 5u:
    case 6u: return selector;
    }
    return sum;
}

void main() {
    for (uint i = 0u; i < 6u; ++i) results[i] = fall(n[i]);

    uint trips = 0u;
    do {
        trips++;
        if (trips < 100u) continue;
    } while (trips < n[3]);
    results[6] = trips;

    uint sum = 0u;
    for (uint i = 0u; i < n[5]; i++) {
        switch (i) {
        case 2u: continue;
        case 3u: break;
        }
        sum += i;
    }
    results[7] = sum;

    switch (n[2]) {
    case 1u:
        uint later = 4u;
        break;
    case 2u:
        later = 9u;
        results[8] = later;
    }

    uint steps = 0u;
    while (bool more = steps < n[4]) steps += uint(more);
    results[9] = steps;
}
