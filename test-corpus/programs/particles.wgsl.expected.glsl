#version 310 es

struct Particle {
  vec3 position;
  float life;
  vec3 velocity;
};

layout(local_size_x = 64) in;
layout(std140, binding = 0) uniform simulation_block {
  vec3 gravity;
  float step_;
  float restitution;
} simulation;
layout(std430, binding = 0) buffer particles_block {
  Particle particles[];
};

void tint_store_particles_Particle(uint at, Particle value) {
  particles[at].position = value.position;
  particles[at].life = value.life;
  particles[at].velocity = value.velocity;
}

void main() {
  if (gl_GlobalInvocationID.x >= uint(particles.length()) || particles[gl_GlobalInvocationID.x].life <= 0.0) {
    return;
  }
  Particle particle = particles[gl_GlobalInvocationID.x];
  particle.velocity += simulation.gravity * simulation.step_;
  particle.position += particle.velocity * simulation.step_;
  particle.life -= simulation.step_;
  if (particle.position.y < 0.0) {
    particle.position.y = -particle.position.y;
    particle.velocity.y *= -simulation.restitution;
  }
  tint_store_particles_Particle(gl_GlobalInvocationID.x, particle);
}
