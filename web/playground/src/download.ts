import type { Outcome } from "./compile/outcome.ts";
import { element } from "./dom.ts";
import { type Target, targets } from "./targets.ts";

/** Saves what the output shows. For SPIR-V that is the binary. */
export function download({ output, entryPoint }: Outcome, target: Target): void {
  if (!output || !entryPoint) return;
  const suffix = output.ir === undefined ? targets[target].suffix : "ir";
  const href = URL.createObjectURL(new Blob([output.ir ?? output.binary ?? output.code]));
  Object.assign(element("a", ""), { href, download: `${entryPoint.name}.${suffix}` }).click();
  URL.revokeObjectURL(href);
}
