// The lists and boxes, each of which has the id of its field of the state.

import type { Override } from "tint-rs";
import { entryPointKey, type Outcome } from "./compile/outcome.ts";
import { byId, element, setChoices } from "./dom.ts";
import { CODE, type State, stages } from "./state.ts";
import { targets } from "./targets.ts";

const lists = ["language", "stage", "target", "version", "entryPoint"] as const;
const boxes = ["optimize", "safety", "renameAll", "debugInfo", "minify"] as const;

const list = (id: keyof State) => byId(id, HTMLSelectElement);
const box = (id: keyof State) => byId(id, HTMLInputElement);
const overrides = byId("overrides", HTMLSpanElement);

export function watchControls(change: (changes: Partial<State>) => void): void {
  for (const id of lists) {
    // Another target has other versions and passes.
    const stale = id === "target" ? { version: "", pass: CODE } : {};
    list(id).addEventListener("change", () => change({ ...stale, [id]: list(id).value }));
  }
  for (const id of boxes)
    box(id).addEventListener("change", () => change({ [id]: box(id).checked }));
  list("pass").addEventListener("change", () => change({ pass: Number(list("pass").value) }));
  overrides.addEventListener("input", () => {
    const filled = [...overrides.querySelectorAll("input")].filter((it) => it.value !== "");
    change({ overrides: Object.fromEntries(filled.map((it) => [it.name, it.valueAsNumber])) });
  });
}

/** Sets the controls that depend on the state alone. */
export function showState(state: State): void {
  const target = targets[state.target];
  list("language").value = state.language;
  list("stage").hidden = state.language !== "glsl";
  setChoices(
    list("stage"),
    stages.map((it) => [it, it]),
    state.stage,
  );
  setChoices(
    list("target"),
    Object.entries(targets).map(([id, it]) => [id, it.label]),
    state.target,
  );
  setChoices(
    list("version"),
    target.versions.map((it) => [it, it]),
    target.version(state.version),
  );
  for (const id of boxes) box(id).checked = state[id];
  box("minify").parentElement?.toggleAttribute("hidden", state.target !== "wgsl");
}

/** Sets those that list what the shader has. While it is invalid they stay as they were. */
export function showChoices(state: State, { reflection, entryPoint, output }: Outcome): void {
  if (!reflection) return;
  const entryPoints = reflection.entryPoints.map((it): [string, string] => [
    entryPointKey(it),
    `${it.name} (${it.stage})`,
  ]);
  setChoices(list("entryPoint"), entryPoints, entryPoint ? entryPointKey(entryPoint) : "");
  showOverrides(state, reflection.overrides);
  if (!output) return;
  const passes = output.passes.map(({ name, isIdle }, at): [string, string] => [
    String(at),
    `IR after ${name}${isIdle ? " (same)" : ""}`,
  ]);
  const shown = output.ir === undefined ? CODE : state.pass;
  setChoices(list("pass"), [[String(CODE), "Code"], ...passes], String(shown));
}

export function clearChoices(): void {
  overrides.replaceChildren();
  list("entryPoint").replaceChildren();
}

function showOverrides(state: State, all: Override[]): void {
  const names = Array.from(overrides.querySelectorAll("input"), (it) => it.name);
  if (names.join() !== all.map((it) => it.name).join()) {
    const input = (name: string) =>
      Object.assign(element("input", ""), { name, type: "number", step: "any" });
    overrides.replaceChildren(...all.map(({ name }) => element("label", "", name, input(name))));
  }
  overrides.querySelectorAll("input").forEach((input, at) => {
    input.placeholder = all[at]?.hasDefault ? "default" : "needed";
    if (input === document.activeElement) return;
    input.value = Object.hasOwn(state.overrides, input.name)
      ? String(state.overrides[input.name])
      : "";
  });
}
