import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";

/** A path in the checkout of tint-rs, which `cargo xtask web` names. */
export function inCheckout(path: string): string {
  assert(process.env.TINT_CHECKOUT, "TINT_CHECKOUT is not set: run `cargo xtask web`");
  return join(process.env.TINT_CHECKOUT, path);
}

/** The inputs of the compiler's own snapshot tests. */
export function corpus(): { path: string; suffix: string; source: string }[] {
  const folder = inCheckout("test-corpus");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => extname(name) && !name.includes(".expected."))
    .map((name) => join(folder, name))
    .map((path) => ({ path, suffix: extname(path), source: readFileSync(path, "utf8") }));
}
