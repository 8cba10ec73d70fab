import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { Outcome } from "../compile/outcome.ts";
import { byId, element } from "../dom.ts";

type Message = Outcome["messages"][number];

/** Underlines each message in the source, and lists them below it. */
export function showMessages(view: EditorView, messages: Message[]): void {
  const underlines = messages.flatMap((message) => {
    const text = [message.text, ...explanations(message)].join("\n");
    const place = range(view, message);
    return place ? [{ ...place, severity: message.severity, message: text }] : [];
  });
  view.dispatch(setDiagnostics(view.state, underlines));
  byId("messages", HTMLUListElement).replaceChildren(...messages.map((it) => item(view, it)));
}

function item(view: EditorView, message: Message): HTMLLIElement {
  const { severity, location, text } = message;
  const button = element(
    "button",
    severity,
    element("b", "", location ? `${severity} ${location.line}:${location.column}` : severity),
    ` ${text}`,
    ...explanations(message).map((line) => element("small", "", line)),
  );
  button.addEventListener("click", () => {
    const place = range(view, message);
    if (place)
      view.dispatch({ selection: { anchor: place.to, head: place.from }, scrollIntoView: true });
    view.focus();
  });
  return element("li", "", button);
}

function explanations({ remarks, notes }: Message): string[] {
  const placed = remarks.map((it) =>
    it.location ? `line ${it.location.line}: ${it.text}` : it.text,
  );
  return [...placed, ...notes];
}

function range(view: EditorView, { location }: Message) {
  const within = (offset: number) => Math.min(offset, view.state.doc.length);
  return (
    location && { from: within(location.offset), to: within(location.offset + location.length) }
  );
}
