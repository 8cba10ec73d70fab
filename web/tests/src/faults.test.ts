import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { load } from "tint-rs";
import { load as loadSmall } from "tint-rs/wgsl-to-glsl";
import { overflowInside } from "../shared/fault.js";
import { faultsAtLimits } from "../shared/nesting.js";

const source = "@compute @workgroup_size(3) fn run() {}";

test("a failed load can be tried again, from other sources", async () => {
  await assert.rejects(loadSmall("missing.wasm"), /ENOENT/);
  await assert.rejects(loadSmall(new Uint8Array(8)), /magic/);
  const bytes = await readFile(new URL(import.meta.resolve("tint-rs/wgsl-to-glsl.wasm")));
  assert.equal(await loadSmall(bytes), await loadSmall());
});

test("nesting at the limits overflows no stack", async () => {
  assert.deepEqual(faultsAtLimits(await load(), await loadSmall()), []);
});

test("after a fault, old modules work and ignore later changes to their input", async () => {
  const tint = await load();
  const files = { size: "#define SIZE 5" };
  const text = '#version 450\n#include "size"\nlayout(local_size_x = SIZE) in; void main() {}';
  const { words } = tint.readWgsl(source).toSpirv();
  const modules = [tint.readSpirv(words), tint.readGlsl(text, "compute", { files })];
  words.fill(0);
  files.size = "";
  for (const _ of ["once", "twice"]) {
    const { kind, cause } = overflowInside(tint);
    assert(kind === "internal" && cause instanceof RangeError);
    assert.deepEqual(
      modules.map((it) => it.check()?.size[0]),
      [3, 5],
    );
  }
});

/** Runs `script` in a Node whose WebAssembly has only 32 MiB, and gives what it prints. */
function withLittleMemory(script: string): string {
  const start = `import { load } from "tint-rs/wgsl-to-glsl";
    const [tint, source] = [await load(), ${JSON.stringify(source)}];`;
  const flags = ["--wasm-max-mem-pages=512", "--expose-gc", "--input-type=module", "--eval"];
  return execFileSync(process.execPath, [...flags, start + script], { encoding: "utf8" }).trim();
}

test("running out of memory is a fault like any other", () => {
  const script = `const module = tint.readWgsl(source);
    try { tint.readWgsl("fn f() {" + "_ = 1;".repeat(2e6) + "}"); }
    catch (error) { console.log(error.kind, module.check().size[0]); }`;
  assert.equal(withLittleMemory(script), "internal 3");
});

test("memory comes back from the garbage collector, and from `using`", () => {
  const read = 'tint.readWgsl(source + " ".repeat(1e6))';
  const collected = `for (let n = 0; n < 60; n++) { ${read}; gc(); await new Promise(setImmediate); }`;
  const disposed = `for (let n = 0; n < 60; n++) ${read}[Symbol.dispose]();`;
  assert.equal(withLittleMemory(`${collected} ${disposed} console.log("fits");`), "fits");
});

test("a module still works after it is disposed of", async () => {
  const module = (await loadSmall()).readWgsl(source);
  module.dispose();
  module.dispose();
  assert.match(module.toGlsl().code, /local_size_x = 3/);
});
