import type { DataType, Reflection, Resource, StageVariable } from "tint-rs";
import type { Outcome } from "./compile/outcome.ts";
import { byId, element } from "./dom.ts";

type Row = [place: string, name: string, type: string];

/** Shows what the entry point declares, and below that everything as JSON. */
export function showReflection({ reflection, entryPoint, output }: Outcome): void {
  if (!reflection) return;
  const panel = byId("reflection", HTMLDivElement);
  const type = (it: DataType) => typeName(it, reflection);
  const variable = (it: StageVariable): Row => [
    "builtin" in it ? it.builtin : `location ${it.location}`,
    it.name,
    type(it.type),
  ];
  const resource = (it: Resource): Row => [
    `${it.group}:${it.binding}`,
    it.name,
    "type" in it ? `${it.kind.replace("_buffer", "")} ${type(it.type)}` : it.kind,
  ];
  const immediates = entryPoint?.immediates;
  const size = entryPoint?.workgroupSize?.map((it) => it ?? "?").join(" × ");
  const groups: [string, Row[]][] = [
    ["Workgroup", size ? [["size", size, `${entryPoint?.workgroupBytes ?? "?"} bytes`]] : []],
    ["Inputs", entryPoint?.inputs.map(variable) ?? []],
    ["Outputs", entryPoint?.outputs.map(variable) ?? []],
    ["Resources", entryPoint?.resources.map(resource) ?? []],
    ["Immediates", immediates ? [["", immediates.name, type(immediates.type)]] : []],
    ["Overrides", reflection.overrides.map((it) => [`${it.id ?? ""}`, it.name, it.type])],
    ...reflection.structs.map(({ name, size, members }): [string, Row[]] => [
      `struct ${name}, ${size} bytes`,
      members.map((it) => [`offset ${it.offset}`, it.name, type(it.type)]),
    ]),
  ];

  const table = element("table", "", ...groups.filter(([, rows]) => rows.length > 0).map(group));
  const json = element("pre", "", JSON.stringify({ output: output?.host, ...reflection }, null, 2));
  const details = panel.querySelector("details");
  if (details) {
    panel.querySelector("table")?.replaceWith(table);
    details.querySelector("pre")?.replaceWith(json);
  } else {
    panel.append(table, element("details", "", element("summary", "", "All of it as JSON"), json));
  }
}

export function clearReflection(): void {
  byId("reflection", HTMLDivElement).replaceChildren();
}

function group([title, rows]: [string, Row[]]): HTMLTableSectionElement {
  const heading = Object.assign(element("th", "", title), { colSpan: 3, scope: "rowgroup" });
  const lines = rows.map((row) => element("tr", "", ...row.map((it) => cell(it))));
  return element("tbody", "", element("tr", "", heading), ...lines);
}

/** A long name breaks between its words. */
function cell(text: string): HTMLTableCellElement {
  const words = text.split(/(?<=[_<])/);
  return element("td", "", ...words.flatMap((word) => [word, element("wbr", "")]));
}

function typeName(type: DataType, reflection: Reflection): string {
  switch (type.kind) {
    case "scalar":
      return type.scalar;
    case "atomic":
      return `atomic<${type.scalar}>`;
    case "vector":
      return `vec${type.size}<${type.scalar}>`;
    case "matrix":
      return `mat${type.columns}x${type.rows}<${type.scalar}>`;
    case "array":
      return `array<${typeName(type.element, reflection)}${type.count ? `, ${type.count}` : ""}>`;
    case "struct":
      return reflection.structs[type.index]?.name ?? "struct";
    case "bytes":
      return type.size ? `buffer<${type.size}>` : "buffer";
  }
}
