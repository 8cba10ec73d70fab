import assert from "node:assert/strict";
import { ShaderError } from "tint-rs";

/** The result of `work`, or the error with which the compiler refuses it. A fault is neither. */
export function attempt<T>(work: () => T): T | ShaderError {
  try {
    return work();
  } catch (error) {
    if (error instanceof ShaderError && error.kind !== "internal") return error;
    throw error;
  }
}

export function refusal(work: () => unknown): ShaderError {
  const outcome = attempt(work);
  assert(outcome instanceof ShaderError, "the call succeeded");
  return outcome;
}
