// The types of results are written by hand. So TypeScript is asked whether real results fit them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { load, ShaderError, type Stage } from "tint-rs";
import { corpus } from "./checkout.js";
import { attempt } from "./refusal.js";

const tint = await load();
const stages: Record<string, Stage> = {
  ".vert": "vertex",
  ".frag": "fragment",
  ".comp": "compute",
  ".geom": "geometry",
  ".tesc": "tess-control",
  ".tese": "tess-evaluation",
};

function read(suffix: string, source: string) {
  const stage = stages[suffix];
  if (stage) return tint.readGlsl(source, stage);
  if (suffix === ".spvasm") return tint.readSpirvAssembly(source);
  return tint.readWgsl(source, { wgpuExtensions: true });
}

/** Leaves out what only makes a result long. */
function abridged(key: string, value: unknown): unknown {
  if (["code", "name", "text", "rendered"].includes(key) && typeof value === "string") return "";
  return ["lines", "variables", "members"].includes(key) && Array.isArray(value)
    ? value.slice(0, 2)
    : value;
}

test("every result on the corpus has exactly the fields that its type says", () => {
  const checks = new Set<string>();
  const check = (type: string, work: () => unknown) => {
    const outcome = attempt(work);
    const [value, expected] =
      outcome instanceof ShaderError ? [outcome.messages, "Message[]"] : [outcome, type];
    checks.add(`(${JSON.stringify(value, abridged)}) satisfies tint.${expected};`);
  };
  for (const { suffix, source } of corpus()) {
    const module = attempt(() => read(suffix, source));
    if (module instanceof ShaderError) continue;
    check("Reflection", () => module.reflect());
    for (const { name, stage } of module.entryPoints) {
      const options = { entryPoint: name, stage, debugInfo: true, optimize: true };
      check("GlslShader", () => module.toGlsl({ ...options, version: "320es" }));
      check("WgslShader", () => module.toWgsl(options));
      check("HlslShader", () => module.toHlsl(options));
      check("MslShader", () => module.toMsl(options));
      check("SpirvAssembly", () => module.toSpirvAssembly(options));
    }
  }
  assert(checks.size > 300);
  writeFileSync("dist/results.ts", ['import type * as tint from "tint-rs";', ...checks].join("\n"));
  // With neither the DOM's types nor Node's, which the package must not need.
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --lib es2022 --pretty false";
  const tsc = spawnSync("npx", ["tsc", ...flags.split(" "), "dist/results.ts"], {
    encoding: "utf8",
  });
  assert.deepEqual([tsc.stdout.slice(0, 4000), tsc.status], ["", 0]);
});
