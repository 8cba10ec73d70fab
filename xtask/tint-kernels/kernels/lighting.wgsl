// A bumpy floor under many point lights, with a microfacet model.
struct Params { side: u32, light_count: u32 }
struct Light { position: vec3f, reach: f32, color: vec3f, strength: f32 }
@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage> lights: array<Light>;

struct Surface { position: vec3f, normal: vec3f, color: vec3f, roughness: f32 }

fn reflected(surface: Surface, to_eye: vec3f, to_light: vec3f) -> vec3f {
  let halfway = normalize(to_eye + to_light);
  let lit = max(dot(surface.normal, to_light), 0);
  let seen = max(dot(surface.normal, to_eye), 0.001);
  let facing = max(dot(surface.normal, halfway), 0);
  let spread = pow(surface.roughness, 4);
  let peak = facing * facing * (spread - 1) + 1;
  let shadowing = 0.5 / mix(2 * lit * seen, lit + seen, surface.roughness);
  let fresnel = 0.04 + 0.96 * pow(saturate(1 - dot(halfway, to_eye)), 5);
  return (surface.color * (1 - fresnel) + fresnel * shadowing * spread / (peak * peak)) * lit / 3.14159;
}

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let at = pixel.xy / f32(params.side);
  let normal = normalize(vec3(0.2 * sin(at * 40), 1));
  let surface = Surface(vec3(at, 0), normal, vec3(0.8, 0.6, 0.4), 0.3 + 0.4 * at.x);
  let to_eye = normalize(vec3(0.5, 0.5, 2) - surface.position);
  var color = 0.03 * surface.color;
  for (var i = 0u; i < params.light_count; i++) {
    let light = lights[i];
    let away = distance(light.position, surface.position);
    if away > 0.5 + light.reach {
      continue;
    }
    let arriving = light.color * light.strength / (1 + away * away);
    color += arriving * reflected(surface, to_eye, (light.position - surface.position) / away);
  }
  return vec4(color / (color + 1), 1);
}
