import { load } from "tint-rs";
import { load as loadSmall } from "tint-rs/wgsl-to-glsl";
import { overflowInside } from "../shared/fault.js";
import { faultsAtLimits } from "../shared/nesting.js";

/** What depends on the engine's stack, which a worker has less of. */
export async function exercise(): Promise<object> {
  const [tint, small] = await Promise.all([load(), loadSmall()]);
  const module = tint.readWgsl("@compute @workgroup_size(3) fn run() {}");
  const faults = faultsAtLimits(tint, small);
  const overflow = overflowInside(tint).kind;
  return { faults, overflow, afterwards: module.toSpirv({ entryPoint: "run" }).workgroup?.size };
}
