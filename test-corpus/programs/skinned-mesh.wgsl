// A skinned mesh with a normal map and a microfacet lighting model.
struct Camera {
  view_projection: mat4x4f,
  position: vec3f,
}

struct Light {
  position: vec3f,
  range: f32,
  color: vec3f,
  intensity: f32,
}

struct Lights {
  count: u32,
  list: array<Light, 8>,
}

struct Material {
  tint: vec4f,
  uv_transform: mat3x2f,
  metallic: f32,
  roughness: f32,
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<uniform> lights: Lights;
@group(1) @binding(0) var<uniform> joints: array<mat4x4f, 64>;
@group(2) @binding(0) var<uniform> material: Material;
@group(2) @binding(1) var albedo_map: texture_2d<f32>;
@group(2) @binding(2) var normal_map: texture_2d<f32>;
@group(2) @binding(3) var trilinear: sampler;

override alpha_cutoff = 0.5;

const PI = 3.14159265;

struct Vertex {
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) tangent: vec4f,
  @location(3) uv: vec2f,
  @location(4) joints: vec4u,
  @location(5) weights: vec4f,
}

struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) world: vec3f,
  @location(1) normal: vec3f,
  @location(2) tangent: vec4f,
  @location(3) uv: vec2f,
}

@vertex
fn vertex(in: Vertex) -> Surface {
  var skin = mat4x4f();
  for (var i = 0; i < 4; i++) {
    skin += joints[in.joints[i]] * in.weights[i];
  }
  let rotation = mat3x3(skin[0].xyz, skin[1].xyz, skin[2].xyz);
  let world = skin * vec4(in.position, 1);

  var out: Surface;
  out.clip = camera.view_projection * world;
  out.world = world.xyz;
  out.normal = normalize(rotation * in.normal);
  out.tangent = vec4(normalize(rotation * in.tangent.xyz), in.tangent.w);
  out.uv = material.uv_transform * vec3(in.uv, 1);
  return out;
}

fn reflectance(normal: vec3f, to_eye: vec3f, to_light: vec3f, albedo: vec3f) -> vec3f {
  let halfway = normalize(to_eye + to_light);
  let cosines = saturate(normal * mat3x3(to_eye, to_light, halfway));
  let alpha = material.roughness * material.roughness;
  let spread = cosines.z * cosines.z * (alpha * alpha - 1) + 1;
  let distribution = alpha * alpha / (PI * spread * spread);
  let visibility = 0.5 / max(mix(2 * cosines.x * cosines.y, cosines.x + cosines.y, alpha), 1e-4);
  let head_on = mix(vec3(0.04), albedo, material.metallic);
  let fresnel = head_on + (1 - head_on) * pow(1 - saturate(dot(halfway, to_eye)), 5);
  let diffuse = (1 - fresnel) * (1 - material.metallic) * albedo / PI;
  return (diffuse + distribution * visibility * fresnel) * cosines.y;
}

@fragment
fn fragment(in: Surface, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
  let albedo = textureSample(albedo_map, trilinear, in.uv) * material.tint;
  if albedo.a < alpha_cutoff { discard; }

  let bump = textureSample(normal_map, trilinear, in.uv).xyz * 2 - 1;
  let frame = mat3x3(in.tangent.xyz, cross(in.normal, in.tangent.xyz) * in.tangent.w, in.normal);
  let normal = normalize(frame * bump) * select(-1.0, 1.0, is_front);
  let to_eye = normalize(camera.position - in.world);

  var radiance = 0.03 * albedo.rgb;
  for (var i = 0u; i < min(lights.count, 8); i++) {
    let light = lights.list[i];
    let offset = light.position - in.world;
    let falloff = 1 - smoothstep(0, light.range, length(offset));
    if falloff == 0 { continue; }
    let incoming = light.color * light.intensity * falloff;
    radiance += incoming * reflectance(normal, to_eye, normalize(offset), albedo.rgb);
  }
  return vec4(radiance, albedo.a);
}
