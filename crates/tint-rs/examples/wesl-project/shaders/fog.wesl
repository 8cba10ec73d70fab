import super::palette::HAZE;

fn apply(color: vec3f, distance: f32) -> vec3f {
  return mix(HAZE, color, exp(-distance / constants::FOG_DISTANCE));
}
