// One step of particles under gravity: the first flies, the second bounces, the third is dead.
// input 0: 0.0 10.0 0.0 2.0  1.0 0.0 0.0 77
// input 0: 4.0 1.0 0.0 1.0  0.0 -4.0 2.0 77
// input 0: 9.0 9.0 9.0 0.0  1.0 1.0 1.0 77
// input 1: 0.0 -8.0 0.0 0.5  0.5 0 0 0
// expect: 0.5 8.0 0.0 1.5  1.0 -4.0 0.0 77 -- the padding is left alone
// expect: 4.0 3.0 1.0 0.5  0.0 4.0 2.0 77
// expect: 9.0 9.0 9.0 0.0  1.0 1.0 1.0 77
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
  if id.x >= arrayLength(&particles) || particles[id.x].life <= 0 { return; }
  var particle = particles[id.x];
  particle.velocity += simulation.gravity * simulation.step;
  particle.position += particle.velocity * simulation.step;
  particle.life -= simulation.step;
  if particle.position.y < 0 {
    particle.position.y = -particle.position.y;
    particle.velocity.y *= -simulation.restitution;
  }
  particles[id.x] = particle;
}
