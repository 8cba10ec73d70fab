import type { State } from "../state.ts";
import type { Outcome } from "./outcome.ts";

/**
 * Gives a function that has a state compiled in a worker, so that typing never waits. `show` gets
 * only the outcome of the latest state.
 */
export function startCompiler(
  show: (outcome: Outcome) => void,
  fail: (reason: string) => void,
): (state: State) => void {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  let running: State | undefined;
  let waiting: State | undefined;
  const startNext = () => {
    [running, waiting] = [waiting, undefined];
    if (running) worker.postMessage(running);
  };
  worker.addEventListener("message", ({ data }: MessageEvent<Outcome>) => {
    const isLatest = !waiting;
    startNext();
    if (isLatest) show(data);
  });
  worker.addEventListener("error", (event) => {
    running = undefined;
    fail(event.message || "its script could not be loaded");
  });
  return (state) => {
    waiting = state;
    if (!running) startNext();
  };
}
