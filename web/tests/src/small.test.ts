import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { load as loadMain, ShaderError } from "tint-rs";
import { load, type ShaderModule } from "tint-rs/wgsl-to-glsl";
import { build } from "vite";
import { corpus } from "./checkout.js";
import { attempt, refusal } from "./refusal.js";

const [tint, main] = [await load(), await loadMain()];
const inputs = corpus().filter((it) => it.suffix === ".wgsl");

/** The bytes that a page downloads for `entry`. */
async function download(entry: string): Promise<number> {
  writeFileSync("dist/entry.js", `import * as all from "${entry}"; globalThis.tint = all;`);
  const options = { write: false, rolldownOptions: { input: "dist/entry.js" } };
  const bundle = await build({ logLevel: "warn", build: options });
  assert("output" in bundle);
  const files = bundle.output.map((file) => ("code" in file ? file.code : file.source));
  return files.reduce((sum, file) => sum + brotliCompressSync(file).length, 0);
}

test("it is at most 400 kB with Brotli", async (context) => {
  const [small, full] = [await download("tint-rs/wgsl-to-glsl"), await download("tint-rs")];
  context.diagnostic(`with Brotli, the small entry is ${small} bytes and the main one ${full}`);
  assert(small <= 400_000, `it is ${small} bytes`);
});

test("it writes what the native compiler's snapshots hold", () => {
  const plain = inputs.filter(
    (it) => !it.source.includes("flags:") && existsSync(`${it.path}.expected.glsl`),
  );
  assert(plain.length > 20);
  for (const { path, source } of plain) {
    const module = tint.readWgsl(source);
    const snapshot = readFileSync(`${path}.expected.glsl`, "utf8");
    for (const { name } of module.entryPoints) {
      assert(snapshot.includes(module.toGlsl({ entryPoint: name }).code), path);
    }
  }
});

test("it agrees with the main entry", () => {
  const written = (module: ShaderModule, options: object): object => {
    const outcome = attempt(() => module.toGlsl(options));
    return outcome instanceof ShaderError ? outcome.messages.map((it) => it.text) : outcome;
  };
  for (const { path, source } of inputs) {
    const module = attempt(() => main.readWgsl(source));
    const twin = attempt(() => tint.readWgsl(source));
    if (module instanceof ShaderError || twin instanceof ShaderError) {
      assert(module instanceof ShaderError && twin instanceof ShaderError, path);
      continue;
    }
    for (const { name } of module.entryPoints) {
      for (const version of ["300es", "310es", "460"] as const) {
        const options = { entryPoint: name, version };
        assert.deepEqual(written(twin, options), written(module, options), path);
      }
    }
  }
});

test("without the optimiser, it still knows which flat outputs are the same for all vertices", () => {
  const write = (body: string) => () =>
    tint
      .readWgsl(`struct In { @builtin(instance_index) instance: u32, @location(0) at: vec4f }
        struct Out { @builtin(position) at: vec4f, @location(0) @interpolate(flat) id: u32 }
        fn moved(at: vec4f) -> vec4f { return at + 1; }
        fn spoil(out: ptr<function, Out>) { out.id = u32(out.at.x); }
        @vertex fn place(in: In) -> Out { var out: Out; out.at = moved(in.at); ${body} }`)
      .toGlsl({ version: "300es" });
  for (const same of [
    "out.id = in.instance; return out;",
    "return Out(out.at, in.instance + 1);",
  ]) {
    assert.match(write(same)().code, /flat out/);
  }
  for (const differing of [
    "out.id = u32(out.at.x); return out;",
    "if in.at.x > 0 { out.id = 1; } return out;",
    "let copy = out; out.id = u32(copy.at.x); return out;",
    "out = Out(vec4(), u32(in.at.x)); return out;",
    "spoil(&out); return out;",
  ]) {
    assert.match(refusal(write(differing)).message, /this flat output/, differing);
  }
});

test("its messages say where, and it refuses what it lacks", () => {
  const { message } = refusal(() => tint.readWgsl("\nconst a = b;", { name: "a.wgsl" }));
  assert.match(message, /^a\.wgsl:2:11: error: .*`b`/);
  // @ts-expect-error: only the main entry optimises.
  assert.throws(() => tint.readWgsl("").toGlsl({ optimize: true }), /`optimize` is not an option/);
  assert.equal(
    refusal(() => tint.readWgsl("enable wgpu_f64;", { features: ["wgpu_f64"] })).kind,
    "invalid_shader",
  );
  const stage = { module: main.readWgsl("") };
  assert.throws(() => tint.linkGlsl({ vertex: stage, fragment: stage }), /this compiler has read/);
});
