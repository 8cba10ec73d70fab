#version 310 es

struct List {
  int first;
  int items[6];
  int last;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Results_block {
  int results[];
} Results;

void main() {
  List list = List(0, int[6](0, 0, 0, 0, 0, 0), 0);
  list.first = 7;
  list.last = 9;
  for (int i = 0; i < 6; i++) {
    list.items[i] = 10 * i;
  }
  Results.results[0] = 6;
  Results.results[min(1u, uint(Results.results.length()) - 1u)] = list.items[5];
  Results.results[min(2u, uint(Results.results.length()) - 1u)] = list.first;
  Results.results[min(3u, uint(Results.results.length()) - 1u)] = list.last;
  Results.results[min(4u, uint(Results.results.length()) - 1u)] = 3;
}
