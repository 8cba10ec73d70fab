// `bench.js FOLDER`: the small entry's best time from source to GLSL, for each WGSL file.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { type GlslVersion, load, ShaderError } from "tint-rs/wgsl-to-glsl";
import { attempt } from "./refusal.js";

const tint = await load();
const folder = process.argv[2] ?? ".";

const shaders = readdirSync(folder)
  .filter((name) => name.endsWith(".wgsl"))
  .map((name) => {
    const source = readFileSync(join(folder, name), "utf8");
    const { entryPoints } = tint.readWgsl(source);
    const compile = (version: GlslVersion) => {
      const module = tint.readWgsl(source);
      for (const entry of entryPoints) module.toGlsl({ entryPoint: entry.name, version });
      module.dispose();
    };
    const version = attempt(() => compile("310es")) instanceof ShaderError ? "460" : "310es";
    return { name, run: () => compile(version), best: Number.POSITIVE_INFINITY };
  });

for (let round = 0; round < 10; round++) {
  for (const shader of shaders) {
    for (const end = performance.now() + 30; performance.now() < end; ) {
      const start = performance.now();
      shader.run();
      shader.best = Math.min(shader.best, performance.now() - start);
    }
  }
  // The engine optimises in the background.
  await setTimeout(200);
}

const print = (name: string, ms: number) =>
  console.log(`${name.padEnd(48)}${(ms * 1000).toFixed(1).padStart(10)} µs`);
for (const { name, best } of shaders) print(name, best);
print("mean", Math.exp(shaders.reduce((sum, it) => sum + Math.log(it.best), 0) / shaders.length));
