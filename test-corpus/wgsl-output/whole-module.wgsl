// The source's structs, attributes, open overrides and static uses come back.
// flags: --glsl-version 460
// flags: --format wgsl
// flags: --format wgsl --wgsl-output=portable
// flags: --format wgsl -O --rename-all --minify
override scale = 2.0;
@id(3) override width = 4u;
struct Bounds { min: vec2f, @align(16) max: vec2f, @size(32) weight: f32 }
struct Corner { @builtin(position) @invariant at: vec4f, @location(0) @interpolate(linear) shade: f32 }
@group(0) @binding(0) var<uniform> bounds: Bounds;
@group(0) @binding(1) var<storage, read_write> counts: array<u32>;
@group(0) @binding(2) var only_in_layout: texture_2d<f32>;
var<workgroup> row: array<u32, width * 2>;

fn bump(cell: ptr<storage, u32, read_write>, mask: u32) {
  *cell += (*cell & mask) | (mask << 1);
}

@vertex fn place(@builtin(vertex_index) i: u32) -> Corner {
  return Corner(vec4(select(bounds.min, bounds.max, vec2((i < 1), i > 1)) * scale, 0, 1), 0.5);
}

@fragment fn paint(corner: Corner) -> @location(0) vec4f {
  _ = only_in_layout;
  return vec4(modf(corner.shade).whole - -bounds.weight);
}

@compute @workgroup_size(width) fn count(@builtin(local_invocation_index) i: u32) {
  loop {
    if row[i] == 1 { continue; }
    bump(&counts[i], 3);
    continuing {
      row[i]++;
      break if row[i] >= width;
    }
  }
}
