#include <metal_stdlib>

struct Particle {
  metal::packed_float3 position;
  float life;
  float3 velocity;
};
static_assert(sizeof(Particle) == 32, "layout");
static_assert(__builtin_offsetof(Particle, life) == 12, "layout");
static_assert(__builtin_offsetof(Particle, velocity) == 16, "layout");

struct Simulation {
  metal::packed_float3 gravity;
  float step;
  float restitution;
  char tint_padding_20[12];
};
static_assert(sizeof(Simulation) == 32, "layout");
static_assert(__builtin_offsetof(Simulation, step) == 12, "layout");
static_assert(__builtin_offsetof(Simulation, restitution) == 16, "layout");

struct TintHostValues {
  uint tint_size_0_0;
};
static_assert(sizeof(TintHostValues) == 4, "layout");

void tint_store_particles_Particle(uint at, Particle value, device Particle* particles) {
  particles[at].position = metal::packed_float3(float3(value.position));
  particles[at].life = value.life;
  *reinterpret_cast<device metal::packed_float3*>(&particles[at].velocity) = metal::packed_float3(value.velocity);
}

[[max_total_threads_per_threadgroup(64)]] kernel void main_(
    uint3 id [[thread_position_in_grid]],
    device Particle* particles [[buffer(0)]],
    constant Simulation& simulation [[buffer(1)]],
    constant TintHostValues& tint_host_values [[buffer(2)]]) {
  if (id.x >= tint_host_values.tint_size_0_0 / 32u || particles[id.x].life <= 0.0f) {
    return;
  }
  Particle particle = particles[id.x];
  particle.velocity += float3(simulation.gravity) * simulation.step;
  particle.position = metal::packed_float3(float3(particle.position) + particle.velocity * simulation.step);
  particle.life -= simulation.step;
  if (particle.position.y < 0.0f) {
    particle.position.y = -particle.position.y;
    particle.velocity.y *= -simulation.restitution;
  }
  tint_store_particles_Particle(id.x, particle, particles);
}
