enable wgpu_binding_array;

struct Tally {
  hits: atomic<u32>,
  levels: array<f32>,
}

@group(0) @binding(0) var pictures: binding_array<texture_2d<f32>, 2>;
@group(0) @binding(1) var samplers: binding_array<sampler, 2>;
@group(1) @binding(0) var<storage, read_write> tallies: binding_array<Tally, 2>;

@fragment
fn main(@location(0) @interpolate(flat) material: u32) -> @location(0) vec4f {
  atomicAdd(&tallies[material].hits, 1u);
  return textureSampleLevel(pictures[material], samplers[1], vec2f(0.5), tallies[material].levels[3]);
}
