import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "tint-rs";
import { refusal } from "./refusal.js";

const tint = await load();

const textured = `
  struct Out { @builtin(position) at: vec4f, @location(0) uv: vec2f }
  override gain: f32;
  @group(0) @binding(1) var picture: texture_2d<f32>;
  @group(0) @binding(2) var bilinear: sampler;
  @vertex fn place(@location(0) uv: vec2f) -> Out { return Out(vec4(uv, 0, 1), uv); }
  @fragment fn shade(in: Out) -> @location(0) vec4f {
    return textureSample(picture, bilinear, in.uv) * gain;
  }`;

test("a module lists and reflects its entry points", () => {
  const module = tint.readWgsl(textured);
  assert.deepEqual(module.entryPoints, [
    { name: "place", stage: "vertex" },
    { name: "shade", stage: "fragment" },
  ]);
  const { entryPoints, overrides } = module.reflect();
  assert.deepEqual(overrides, [{ name: "gain", id: null, type: "f32", hasDefault: false }]);
  assert.deepEqual(entryPoints[1]?.textureSamplers[0]?.sampler, { group: 0, binding: 2 });
});

test("one stage is written for every target", () => {
  const module = tint.readWgsl(textured);
  const stage = { entryPoint: "shade", overrides: { gain: 2.5 } };
  assert.match(module.toGlsl({ ...stage, version: "300es" }).code, /^#version 300 es.*\* 2\.5/s);
  assert.match(module.toWgsl(stage).code, /\* 2\.5/);
  assert.equal(module.toHlsl({ ...stage, model: "6.2" }).profile, "ps_6_2");
  assert.match(module.toMsl(stage).code, /fragment .*shade/);
  assert.match(module.toSpirvAssembly(stage).code, /OpConstant %float 2\.5/);
  assert.deepEqual([...module.toSpirv(stage).words.subarray(0, 2)], [0x0723_0203, 0x1_0300]);
});

test("SPIR-V and WGSL hold a whole module, and SPIR-V is read from any view", () => {
  const { words, specializationConstants } = tint.readWgsl(textured).toSpirv();
  assert.deepEqual(specializationConstants, [{ name: "gain", id: 0, size: 4, isRequired: true }]);
  const padded = new Uint8Array(words.byteLength + 3);
  padded.set(new Uint8Array(words.buffer), 3);
  for (const binary of [words, words.buffer, padded.subarray(3)]) {
    assert.deepEqual(tint.readSpirv(binary).toWgsl().entryPointNames, ["place", "shade"]);
  }
});

test("each step refuses with its own kind", () => {
  const module = tint.readWgsl(textured);
  const compute = tint.readWgsl("override n: u32; @compute @workgroup_size(n) fn run() {}");
  assert.equal(refusal(() => tint.readWgsl("fn")).kind, "invalid_shader");
  assert.equal(refusal(() => module.toGlsl()).kind, "unknown_entry_point");
  assert.equal(refusal(() => module.check({ stage: "fragment" })).kind, "invalid_pipeline");
  const options = { overrides: { n: 4 } };
  assert.equal(refusal(() => compute.toGlsl({ ...options, version: "300es" })).kind, "unsupported");
  assert.deepEqual(compute.check(options), { size: [4, 1, 1], bytes: 0, subgroupSize: null });
});

test("positions index the caller's string", () => {
  for (const source of ["/* 🦀 é */ const a = 𐐷;", "\uFEFF// \uD800\r\nconst a = 𐐷;"]) {
    const { messages, message } = refusal(() => tint.readWgsl(source, { name: "a b.wgsl" }));
    const { offset, length, line, column } = messages[0]?.location ?? assert.fail();
    assert.equal(source.slice(offset, offset + length), "𐐷");
    assert.equal(source.split("\n")[(line ?? 0) - 1]?.slice((column ?? 0) - 1), "𐐷;");
    assert.match(message, /a b\.wgsl:\d+:\d+.*const a = 𐐷;/s);
  }
});

test("a valid module keeps its warnings", () => {
  const module = tint.readWgsl("diagnostic(off, no_such_rule);");
  assert.deepEqual(
    module.messages.map((it) => [it.severity, it.location?.offset]),
    [["warning", 16]],
  );
});

test("only the features that are named are allowed", () => {
  const source = "enable f16; const half = 1h;";
  tint.readWgsl(source, { features: ["f16"] });
  assert.equal(refusal(() => tint.readWgsl(source, { features: [] })).kind, "invalid_shader");
  tint.readWgsl("const wide = i64(1);", { wgpuExtensions: true });
});

test("GLSL takes defines and includes", () => {
  const source = `#version 450
    #include "lib/color.glsl"
    layout(location = 0) out vec4 result;
    void main() { result = color() * GAIN; }`;
  const files = {
    "./src/lib/color.glsl": '#include "../../red.glsl"\nvec4 color() { return RED; }',
    "red.glsl": "#define RED vec4(0.25)",
  };
  const options = { name: "src/main.frag", defines: { GAIN: "2.0" }, files };
  assert.match(tint.readGlsl(source, "fragment", options).toWgsl({ optimize: true }).code, /0\.5/);

  const broken = { ...options, files: { ...files, "red.glsl": "oops;" } };
  assert.equal(
    refusal(() => tint.readGlsl(source, "fragment", broken)).messages[0]?.file,
    "red.glsl",
  );
  assert.match(
    refusal(() => tint.readGlsl(source, "fragment", { files: {} })).message,
    /among `files`/,
  );
});

test("linked stages from two modules agree", () => {
  const vertex = tint.readWgsl(`@group(0) @binding(5) var<uniform> at: vec4f;
    struct Out { @builtin(position) at: vec4f, @location(0) unused: f32 }
    @vertex fn place() -> Out { return Out(at, 1); }`);
  const fragment = tint.readWgsl(`@group(0) @binding(7) var<uniform> color: vec4f;
    override gain: f32;
    @fragment fn shade() -> @location(0) vec4f { return color * gain; }`);
  const stages = {
    vertex: { module: vertex },
    fragment: { module: fragment, overrides: { gain: 2 } },
  };

  const glsl = tint.linkGlsl({ ...stages, version: "330" });
  assert.deepEqual([glsl.fragment.resources[0]?.slot, glsl.vertex.resources[0]?.slot], [0, 1]);
  const hlsl = tint.linkHlsl(stages);
  assert.deepEqual([hlsl.vertex.profile, hlsl.fragment.profile], ["vs_6_0", "ps_6_0"]);
  assert.match(vertex.toHlsl().code, /unused\w* : /);
  assert.doesNotMatch(hlsl.vertex.code, /unused\w* : /);
  const { entries } = tint.layoutOf(stages);
  assert.deepEqual(
    entries.map((it) => [it.binding, ...it.visibility]),
    [
      [5, "vertex"],
      [7, "fragment"],
    ],
  );
});

test("only the last stage before the rasteriser converts the position", () => {
  const read = (stage: "vertex" | "geometry" | "fragment", body: string) => ({
    module: tint.readGlsl(`#version 450\n${body}`, stage),
  });
  const { vertex, geometry } = tint.linkGlsl({
    vertex: read("vertex", "void main() { gl_Position = vec4(1); }"),
    geometry: read(
      "geometry",
      `layout(points) in; layout(points, max_vertices = 1) out;
       void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }`,
    ),
    fragment: read("fragment", "void main() {}"),
    version: "450",
  });
  assert.deepEqual(
    [vertex, geometry].map((it) => it?.code.includes("2.0")),
    [false, true],
  );
});

test("a trace ends with the IR that is written", () => {
  const module = tint.readWgsl("fn idle() {} @compute @workgroup_size(1) fn run() { idle(); }");
  assert.match(module.toIr(), /idle/);
  const passes = module.trace("hlsl", { optimize: true, model: "6.6" });
  assert.match(passes[0]?.ir ?? "", /idle/);
  assert.doesNotMatch(passes.at(-1)?.ir ?? "idle", /idle/);
});
