struct Leaf {
  weight: f32,
  tint: vec2u,
}

struct Twig {
  leaves: array<array<Leaf, 2>, 2>,
}

struct Branch {
  twig: Twig,
  length: i32,
}

struct Tree {
  branches: array<Branch, 2>,
}

@group(0) @binding(0) var<uniform> tree: Tree;

@fragment
fn main(@location(0) @interpolate(flat, either) i: u32) -> @location(0) f32 {
  var copy = tree;
  copy.branches[i].twig.leaves[1][i].weight += 1.0;
  return copy.branches[1].twig.leaves[i][0].weight;
}
