struct Draw {
  offset: vec2f,
  scale: f32,
}

var<immediate> draw: Draw;
@group(0) @binding(0) var<uniform> projection: mat4x4f;
@group(1) @binding(0) var<uniform> color: vec4f;

@vertex
fn vs(@location(0) corner: vec2f) -> @builtin(position) vec4f {
  return projection * vec4f(corner * draw.scale + draw.offset, 0.0, 1.0);
}

@fragment
fn fs() -> @location(0) vec4f {
  return color * draw.scale;
}
