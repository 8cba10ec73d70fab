import { load } from "tint-rs";
import type { State } from "../state.ts";
import { compile } from "./compile.ts";

self.addEventListener("message", ({ data }: MessageEvent<State>) => {
  load().then((tint) => self.postMessage(compile(tint, data)), self.reportError);
});
