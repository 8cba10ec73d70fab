#version 310 es

struct Box {
  uvec2 size;
};

struct Result {
  uint area;
  float half_;
  int negated;
};

layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer result_block {
  uint area;
  float half_;
  int negated;
} result;

uint area(Box box) {
  return box.size.x * box.size.y;
}

void tint_store_result_Result(Result value) {
  result.area = value.area;
  result.half_ = value.half_;
  result.negated = value.negated;
}

void main() {
  tint_store_result_Result(Result(area(Box(uvec2(2u, 3u))) * 3u, 1.5, -4));
}
