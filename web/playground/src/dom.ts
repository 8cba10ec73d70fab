// Everything here adds text as text, never as markup.

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Gives `select` these choices, each a value and a label. An open list is left alone if it can be. */
export function setChoices(select: HTMLSelectElement, choices: [string, string][], value: string) {
  const current = Array.from(select.options, (option) => [option.value, option.textContent]);
  if (JSON.stringify(current) !== JSON.stringify(choices)) {
    select.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  }
  select.value = value;
}
