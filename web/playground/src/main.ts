import { lintGutter } from "@codemirror/lint";
import { startCompiler } from "./compile/client.ts";
import type { Outcome } from "./compile/outcome.ts";
import { clearChoices, showChoices, showState, watchControls } from "./controls.ts";
import { byId } from "./dom.ts";
import { download } from "./download.ts";
import { Editor } from "./editor/editor.ts";
import { assembly, shading } from "./editor/languages.ts";
import { showMessages } from "./editor/messages.ts";
import { examples, firstExample } from "./examples/index.ts";
import { fromFragment, toFragment } from "./link.ts";
import { PictureView } from "./picture/view.ts";
import { clearReflection, showReflection } from "./reflection.ts";
import type { State } from "./state.ts";

let state = firstExample;
let outcome: Outcome = { messages: [] };
/** Shown in place of the next status. */
let notice: string | undefined;
let linkTimer = 0;

const status = byId("status", HTMLParagraphElement);
const downloadButton = byId("download", HTMLButtonElement);
const exampleList = byId("example", HTMLSelectElement);
const picture = new PictureView();
const source = new Editor(
  byId("source", HTMLDivElement),
  "Source",
  { onEdit: edit, onMove: () => markLinks("source", true) },
  lintGutter(),
);
const output = new Editor(byId("output", HTMLDivElement), "Output", {
  onMove: () => markLinks("output", true),
});
const compile = startCompiler(show, (reason) => {
  status.textContent = `The compiler did not start: ${reason}`;
});

function change(changes: Partial<State>): void {
  state = { ...state, ...changes };
  source.show(state.source, state.language === "spvasm" ? assembly : shading);
  // The editor has one kind of line ending, and positions must count as it does.
  state.source = source.view.state.doc.toString();
  showState(state);
  document.body.ariaBusy = "true";
  compile(state);
  // Browsers limit how often the address may change.
  clearTimeout(linkTimer);
  linkTimer = setTimeout(updateLink, 400);
}

/** Starts on another shader, which the last one's output says nothing about. */
function open(next: State): void {
  output.show("", shading);
  picture.show("Nothing is drawn until the shader is valid.");
  clearReflection();
  clearChoices();
  change(next);
  source.view.scrollDOM.scrollTo(0, 0);
}

function edit(text: string): void {
  exampleList.value = "";
  change({ source: text });
}

function show(latest: Outcome): void {
  outcome = latest;
  const made = outcome.output;
  showMessages(source.view, outcome.messages);
  showChoices(state, outcome);
  showReflection(outcome);
  if (outcome.picture) picture.show(outcome.picture);
  if (made) {
    const isAssembly = made.ir !== undefined || made.binary;
    output.show(made.ir ?? made.code, isAssembly ? assembly : shading);
  }
  markLinks("source", false);
  // The last good output stays in sight, dimmed, while the source is being typed.
  byId("output", HTMLDivElement).classList.toggle("stale", !made);
  byId("side", HTMLDivElement).classList.toggle("stale", !outcome.reflection);
  downloadButton.disabled = !made;
  status.textContent = notice ?? summary();
  notice = undefined;
  document.body.ariaBusy = "false";
}

function summary(): string {
  const errors = outcome.messages.filter((it) => it.severity === "error").length;
  if (errors > 0) return errors === 1 ? "1 error" : `${errors} errors`;
  if (!outcome.output) return "Valid, with no entry point to compile";
  return `Compiled in ${outcome.output.milliseconds.toFixed(1)} ms`;
}

/** Marks the line of the source that the cursor in `editor` belongs to, and all of its output. */
function markLinks(editor: "source" | "output", reveal: boolean): void {
  const links = outcome.output?.ir === undefined ? (outcome.output?.links ?? []) : [];
  const line = editor === "source" ? source.line : links.find(([, to]) => to === output.line)?.[0];
  const lines = links.filter(([from]) => from === line).map(([, to]) => to);
  source.mark(line && lines.length > 0 ? [line] : [], reveal && editor === "output");
  output.mark(lines, reveal && editor === "source");
}

async function updateLink(): Promise<void> {
  history.replaceState(null, "", await toFragment(state));
}

async function copyLink(): Promise<void> {
  await updateLink();
  try {
    await navigator.clipboard.writeText(location.href);
    status.textContent = "The link is copied";
  } catch {
    status.textContent = "Copy the link from the address bar";
  }
}

async function followLink(): Promise<void> {
  clearTimeout(linkTimer);
  try {
    open(location.hash.length > 1 ? await fromFragment(location.hash) : state);
  } catch {
    notice = "That link is damaged or cut short";
    change(state);
  }
}

exampleList.append(...[...examples.keys()].map((title) => new Option(title)));
exampleList.addEventListener("change", () => {
  open(examples.get(exampleList.value) ?? state);
});
watchControls(change);
byId("share", HTMLButtonElement).addEventListener("click", copyLink);
downloadButton.addEventListener("click", () => download(outcome, state.target));
addEventListener("hashchange", followLink);
await followLink();
