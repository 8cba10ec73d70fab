// An array that a specialisation constant sizes pushes the members after it along.
// flags: --overrides count=6
// expect: 6 50 7 9 3
#version 450
layout(constant_id = 0) const int count = 2;
layout(constant_id = 1) const bool is_wide = true;
layout(binding = 0) buffer Results { int results[]; };

struct List { int first; int items[count]; int last; };

void main() {
    List list;
    list.first = 7;
    list.last = 9;
    for (int i = 0; i < count; i++) list.items[i] = 10 * i;
    results[0] = list.items.length();
    results[1] = list.items[count - 1];
    results[2] = list.first;
    results[3] = list.last;
    results[4] = is_wide && count > 4 ? 3 : 1;
}
