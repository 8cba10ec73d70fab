struct Particle {
  position: vec3f,
  life: f32,
  velocity: vec3f,
}

struct Simulation {
  gravity: vec3f,
  step: f32,
  restitution: f32,
}

@group(0) @binding(0) var<storage, read_write> particles: array<Particle>;
@group(0) @binding(1) var<uniform> simulation: Simulation;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x >= arrayLength(&particles) || particles[id.x].life <= 0.0 {
    return;
  }
  var particle = particles[id.x];
  particle.velocity += simulation.gravity * simulation.step;
  particle.position += particle.velocity * simulation.step;
  particle.life -= simulation.step;
  if particle.position.y < 0.0 {
    particle.position.y = -particle.position.y;
    particle.velocity.y *= -simulation.restitution;
  }
  particles[id.x] = particle;
}
