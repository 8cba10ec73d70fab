import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, type TestContext, test } from "node:test";
import type { BrowserContextOptions, Page } from "playwright-core";
import { load } from "tint-rs";
import { preview } from "vite";
import { launch } from "./browser.js";
import { inCheckout } from "./checkout.js";

// In a folder, as on a host that serves other things too.
const root = inCheckout("web/playground");
const server = await preview({ root, base: "/some/folder/", configFile: false, logLevel: "warn" });
const home = server.resolvedUrls?.local[0] ?? assert.fail("the server has no address");
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

const settled = (page: Page) => page.locator('body[aria-busy="false"]').waitFor();
const editor = (page: Page, name: string) => page.getByRole("textbox", { name });
const output = (page: Page) => editor(page, "Output").innerText();

/** Opens the page, and fails the test if it logs an error or asks another host for anything. */
async function open(test: TestContext, options: BrowserContextOptions = {}, url = home) {
  const viewport = { width: 1400, height: 1200 };
  const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (it) => it.type() === "error" && faults.push(it.text()));
  page.on("request", (it) => it.url().includes(new URL(home).host) || faults.push(it.url()));
  test.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(url);
  await settled(page);
  return page;
}

async function type(page: Page, source: string): Promise<void> {
  await editor(page, "Source").press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
  await settled(page);
}

async function choose(page: Page, name: string, label: string): Promise<void> {
  await page.getByRole("combobox", { name }).selectOption({ label });
  await settled(page);
}

/** Writes a picture for people to look at. */
function photograph(page: Page, name: string) {
  return page.screenshot({ path: inCheckout(`target/web/${name}.png`), fullPage: true });
}

test("every example compiles for every target, but the one that shows an error", async (test) => {
  const page = await open(test);
  const titles = await page.locator("#example option").allTextContents();
  for (const title of titles.slice(1)) {
    await choose(page, "Examples", title);
    const isError = title.includes("error");
    if (!isError)
      assert.equal(await page.locator("#no-picture").isVisible(), title.includes("compute"));
    for (const target of ["WGSL", "HLSL", "Metal", "SPIR-V"]) {
      await choose(page, "Target", target);
      assert.match(
        await page.getByRole("status").innerText(),
        isError ? /1 error/ : /Compiled/,
        title,
      );
    }
  }
});

test("an error is underlined as it is typed, and its message leads there", async (test) => {
  const page = await open(test);
  await type(page, "/* 🦀 */ const a = missing;");
  assert.equal(await page.locator(".cm-lintRange-error").innerText(), "missing");
  assert(await page.getByRole("button", { name: "Download" }).isDisabled());
  await page.getByRole("button", { name: /^error 1:20/ }).press("Enter");
  await page.keyboard.type("1");
  await settled(page);
  assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
});

test("lines are linked both ways, with and without directives", async (test) => {
  const page = await open(test);
  const marked = (panel: string) => page.locator(`${panel} .linked`).allInnerTexts();
  for (const target of ["GLSL", "HLSL", "WGSL"]) {
    await choose(page, "Target", target);
    await page.getByLabel("Debug info").setChecked(target === "HLSL");
    await settled(page);
    await page.locator("#source .cm-line", { hasText: "let drift" }).click();
    assert.match((await marked("#output")).join("|"), /^ *\w+ drift = [^|]*$/);
    await page.locator("#output .cm-line", { hasText: " glow = " }).click();
    assert.match((await marked("#source")).join("|"), /^ *let glow [^|]*$/);
  }
});

test("options, overrides and passes change the output", async (test) => {
  const page = await open(test);
  await page.getByLabel("curtains").fill("13");
  await page.getByLabel("Optimise").check();
  await choose(page, "Version", "450");
  assert.match(await output(page), /^#version 450.*13u/s);
  await choose(page, "the IR after a pass", "IR after read");
  assert.match(await output(page), /fn palette/);
  await choose(page, "the IR after a pass", "IR after dead-functions");
  assert.doesNotMatch(await output(page), /fn palette/);
  assert.match(await page.locator("#reflection").innerText(), /0:0\s+frame\s+uniform Frame/);
});

test("the picture has WebGPU's orientation, and follows the source", async (test) => {
  const page = await open(test);
  await type(
    page,
    `@group(0) @binding(0) var<uniform> resolution: vec2f;
     @fragment fn main(@builtin(position) at: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
       return vec4(step(0.5, uv.x), step(0.5, uv.y), step(0.5, at.y / resolution.y), 1);
     }`,
  );
  const shot = await page.locator("#picture").screenshot();
  const corners = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(10, 10).getContext("2d");
      canvas?.drawImage(image, 0, 0, 10, 10);
      return [canvas?.getImageData(8, 1, 1, 1), canvas?.getImageData(1, 8, 1, 1)].map((it) =>
        it?.data.join(),
      );
    },
    [...shot],
  );
  assert.deepEqual(corners, ["255,0,0,255", "0,255,255,255"]);
});

test("a link holds the whole state, and a damaged one says so", async (test) => {
  const page = await open(test, { permissions: ["clipboard-read", "clipboard-write"] });
  await choose(page, "Examples", "Julia set: GLSL to WGSL");
  await choose(page, "Target", "HLSL");
  await choose(page, "Version", "6.6");
  await page.getByLabel("steps").fill("33");
  await page.getByLabel("Short names").check();
  await settled(page);
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("The link is copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await open(test, {}, link);
  assert.match(await output(other), /33/);
  assert.equal(await output(other), await output(page));
  assert.equal(await other.getByLabel("Version").inputValue(), "6.6");
  const damaged = await open(test, {}, link.slice(0, -40));
  assert.match(await damaged.getByRole("status").innerText(), /damaged/);
});

test("the download of SPIR-V is the binary", async (test) => {
  const page = await open(test);
  await choose(page, "Target", "SPIR-V");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.equal(file.suggestedFilename(), "main.spv");
  const module = (await load()).readSpirv(readFileSync(await file.path()));
  assert.deepEqual(module.entryPoints, [{ name: "main", stage: "fragment" }]);
});

test("users' text stays text", async (test) => {
  const page = await open(test);
  const markup = "<i id=made>x</i>";
  await choose(page, "Input language", "Vulkan GLSL");
  await type(page, `#version 450\n#error ${markup}`);
  assert((await page.locator("#messages").innerText()).includes("id=made>"));
  await choose(page, "Input language", "SPIR-V assembly");
  await type(
    page,
    `OpCapability Shader OpMemoryModel Logical GLSL450
     OpEntryPoint Fragment %main "${markup}" %out OpExecutionMode %main OriginUpperLeft
     OpName %out "${markup}" OpDecorate %out Location 0
     %void = OpTypeVoid %type = OpTypeFunction %void %float = OpTypeFloat 32
     %output = OpTypePointer Output %float %out = OpVariable %output Output
     %main = OpFunction %void None %type %start = OpLabel OpReturn OpFunctionEnd`,
  );
  assert((await page.locator("#reflection table").innerText()).includes(markup));
  assert((await page.getByLabel("Entry point").innerText()).includes(markup));
  assert.equal(await page.locator("#made").count(), 0);
});

test("Tab passes through every control and both editors", async (test) => {
  const page = await open(test);
  const visited: string[] = [];
  for (let presses = 0; presses < 20; presses++) {
    await page.keyboard.press("Tab");
    visited.push(await page.evaluate(() => document.activeElement?.closest("[id]")?.id ?? ""));
  }
  const wanted = [
    "example",
    "share",
    "download",
    "source",
    "target",
    "pass",
    "output",
    "pause",
    "reflection",
  ];
  assert.deepEqual(
    [...new Set(visited)].filter((id) => wanted.includes(id)),
    wanted,
  );
});

test("it fits a desktop and a phone, in light and in dark", async (test) => {
  for (const colorScheme of ["light", "dark"] as const) {
    const page = await open(test, { colorScheme });
    await page.locator("#source .cm-line", { hasText: "let wave" }).click();
    const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(Number(/\d+/.exec(background)?.[0]) > 128, colorScheme === "light");
    for (const [name, width] of Object.entries({ desktop: 1400, tablet: 900, phone: 360 })) {
      await page.setViewportSize({ width, height: 740 });
      await photograph(page, `${name}-${colorScheme}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  }
});
