import package::lighting::{Light, diffuse};
@if(FOG) import package::fog;

@group(0) @binding(0) var<uniform> sun: Light;

struct Surface {
  @location(0) normal: vec3f,
  @if(FOG) @location(1) distance: f32,
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let lit = diffuse(sun, surface.normal);
  @if(FOG) {
    let color = fog::apply(lit, surface.distance);
  } @else {
    let color = lit;
  }
  return vec4(color, 1);
}
