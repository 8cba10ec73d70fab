struct Light {
  direction: vec3f,
  color: vec3f,
}

fn diffuse(light: Light, normal: vec3f) -> vec3f {
  return light.color * saturate(dot(normalize(normal), -light.direction));
}
