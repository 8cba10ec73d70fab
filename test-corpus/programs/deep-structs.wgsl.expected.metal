#include <metal_stdlib>

template <typename T, int N>
struct tint_array {
  T elements[N];
};

struct Leaf {
  float weight;
  uint2 tint;
};
static_assert(sizeof(Leaf) == 16, "layout");
static_assert(__builtin_offsetof(Leaf, tint) == 8, "layout");

struct Twig {
  tint_array<tint_array<Leaf, 2>, 2> leaves;
};
static_assert(sizeof(Twig) == 64, "layout");

struct Branch {
  Twig twig;
  int length;
};
static_assert(sizeof(Branch) == 72, "layout");
static_assert(__builtin_offsetof(Branch, length) == 64, "layout");

struct Tree {
  tint_array<Branch, 2> branches;
};
static_assert(sizeof(Tree) == 144, "layout");

struct StageIn {
  uint i [[user(locn0), flat]];
};

struct StageOut {
  float result [[color(0)]];
};

fragment StageOut main_(
    StageIn stage_in [[stage_in]],
    constant Tree& tree [[buffer(0)]]) {
  StageOut stage_out = {};
  Tree copy = tree;
  uint _1 = metal::min(stage_in.i, 1u);
  uint _2 = metal::min(stage_in.i, 1u);
  copy.branches.elements[_1].twig.leaves.elements[1].elements[_2].weight += 1.0f;
  stage_out.result = copy.branches.elements[1].twig.leaves.elements[metal::min(stage_in.i, 1u)].elements[0].weight;
  return stage_out;
}
