import assert from "node:assert/strict";
import { after, test } from "node:test";
import { build, createServer, preview } from "vite";
import { launch } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** No more than a user would have: no plugin, and nothing about WebAssembly. */
const config = { root: "app", logLevel: "warn" } as const;

async function check(url: string | undefined): Promise<void> {
  const page = await browser.newPage();
  await page.goto(url ?? assert.fail("the server has no address"));
  const text = await page.locator("output:not(:empty)").textContent({ timeout: 120_000 });
  await page.close();
  const exercised = { faults: [], overflow: "internal", afterwards: [3, 1, 1] };
  const pixel = [51, 102, 153, 255];
  assert.deepEqual(JSON.parse(text ?? ""), { pixel, page: exercised, worker: exercised });
}

test("a Vite build draws with WebGL 2, and survives deep shaders and faults in page and worker", async (context) => {
  await build(config);
  const server = await preview(config);
  context.after(() => server.close());
  await check(server.resolvedUrls?.local[0]);
});

test("so does Vite's development server", async (context) => {
  const server = await (await createServer(config)).listen();
  context.after(() => server.close());
  await check(server.resolvedUrls?.local[0]);
});
