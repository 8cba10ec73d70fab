import { type Language, syntaxHighlighting } from "@codemirror/language";
import {
  Compartment,
  EditorState,
  type Extension,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basicSetup } from "codemirror";

const markLines = StateEffect.define<number[]>();
const linked = Decoration.line({ class: "linked" });

const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const lines = effects.findLast((effect) => effect.is(markLines))?.value as number[] | undefined;
    if (!lines) return docChanged ? Decoration.none : marks;
    return Decoration.set(
      lines.map((line) => linked.range(newDoc.line(line).from)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface Listeners {
  /** The user has changed the text. Without this the editor is read-only. */
  onEdit?: (text: string) => void;
  /** The user has moved the cursor. */
  onMove: () => void;
}

/** A CodeMirror editor whose lines can be marked. Tab leaves it, so it traps no keyboard. */
export class Editor {
  readonly view: EditorView;
  readonly #language = new Compartment();
  #isSettingText = false;

  constructor(
    parent: HTMLElement,
    label: string,
    { onEdit, onMove }: Listeners,
    more: Extension = [],
  ) {
    this.view = new EditorView({
      parent,
      extensions: [
        basicSetup,
        syntaxHighlighting(classHighlighter),
        this.#language.of([]),
        markedLines,
        EditorState.readOnly.of(!onEdit),
        EditorView.contentAttributes.of({ "aria-label": label }),
        EditorView.updateListener.of((update) => {
          if (this.#isSettingText) return;
          if (update.docChanged) onEdit?.(update.state.doc.toString());
          else if (update.selectionSet) onMove();
        }),
        more,
      ],
    });
  }

  /** The line of the cursor, counted from 1. */
  get line(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** Shows `text`, and replaces only from its first difference so that the view stays put. */
  show(text: string, language: Language): void {
    const old = this.view.state.doc.toString();
    if (this.#language.get(this.view.state) !== language) {
      this.view.dispatch({ effects: this.#language.reconfigure(language) });
    }
    if (old === text) return;
    let from = 0;
    while (old[from] === text[from]) from += 1;
    this.#isSettingText = true;
    this.view.dispatch({ changes: { from, to: old.length, insert: text.slice(from) } });
    this.#isSettingText = false;
  }

  /** Marks `lines`, and with `reveal` scrolls this editor, and not the page, to the first. */
  mark(lines: number[], reveal: boolean): void {
    const { doc } = this.view.state;
    const present = [...new Set(lines)].filter((line) => line <= doc.lines);
    this.view.dispatch({ effects: markLines.of(present) });
    if (!reveal || !present[0]) return;
    const { top } = this.view.lineBlockAt(doc.line(present[0]).from);
    const scroller = this.view.scrollDOM;
    const isHidden =
      top < scroller.scrollTop || top > scroller.scrollTop + scroller.clientHeight - 40;
    if (isHidden) scroller.scrollTop = top - scroller.clientHeight / 3;
  }
}
