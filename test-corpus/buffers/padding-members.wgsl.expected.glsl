#version 310 es

struct Inner_padded {
  uint a;
  uint tint_padding_4;
  uint b;
  uint tint_padding_12;
  uvec4 tint_padding_16;
};

struct Item_padded {
  uint a;
  uint tint_padding_4[2];
  uint b;
  uint tint_padding_16;
};

struct Inner {
  uint a;
  uint b;
};

struct Item {
  uint a;
  uint b;
};

layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform spaced_block {
  uint first;
  uint tint_padding_4;
  uint tint_padding_8;
  uint second;
  uvec4 tint_padding_16[3];
  Inner_padded inner[2];
  uint last;
} spaced;
layout(std430, binding = 0) buffer out_block {
  uint out_[];
};
layout(std430, binding = 1) buffer items_block {
  Item_padded items[];
};

Inner tint_load_spaced_Inner(uint at) {
  return Inner(spaced.inner[at].a, spaced.inner[at].b);
}

Inner[2] tint_load_spaced_array() {
  Inner value[2];
  for (uint i = 0u; i < 2u; i++) {
    value[i] = tint_load_spaced_Inner(i);
  }
  return value;
}

Item tint_load_items_Item(uint at) {
  return Item(items[at].a, items[at].b);
}

void main() {
  out_[0] = spaced.first;
  out_[min(1u, uint(out_.length()) - 1u)] = spaced.second;
  Inner inner[2] = tint_load_spaced_array();
  out_[min(2u, uint(out_.length()) - 1u)] = inner[0].a;
  out_[min(3u, uint(out_.length()) - 1u)] = inner[1].b;
  out_[min(4u, uint(out_.length()) - 1u)] = spaced.last;
  out_[min(5u, uint(out_.length()) - 1u)] = items[0].a;
  out_[min(6u, uint(out_.length()) - 1u)] = items[0].b;
  Item item = tint_load_items_Item(min(spaced.second - 2u, uint(items.length()) - 1u));
  out_[min(7u, uint(out_.length()) - 1u)] = item.b;
  out_[min(8u, uint(out_.length()) - 1u)] = items[min(2u, uint(items.length()) - 1u)].b;
  out_[min(9u, uint(out_.length()) - 1u)] = item.a + item.b * 2u;
}
