import type { EntryPoint, Message, Reflection } from "tint-rs";
import type { Picture } from "../picture/recipe.ts";

/** What the worker makes of a state. */
export interface Outcome {
  /** Warnings, and the errors of whichever step failed. */
  messages: Pick<Message, "severity" | "text" | "location" | "notes" | "remarks">[];
  /** Absent if the source is invalid. */
  reflection?: Reflection;
  /** Absent if there is none. */
  entryPoint?: EntryPoint;
  /** Absent if the target refuses the shader. */
  output?: Output;
  /** The picture, or why there is none. Absent if the source is invalid. */
  picture?: Picture | string;
}

export interface Output {
  code: string;
  /** For SPIR-V, of which `code` is the assembly. */
  binary?: Uint32Array<ArrayBuffer>;
  /** Pairs of a line of the source and a line of the code. */
  links: Link[];
  /** All that the target tells its host. */
  host: object;
  /** Each pass, and whether it changed the IR. */
  passes: { name: string; isIdle: boolean }[];
  /** The IR after the pass that was asked for. */
  ir?: string | undefined;
  milliseconds: number;
}

export type Link = readonly [source: number, output: number];

export function entryPointKey({ stage, name }: EntryPoint): string {
  return `${stage} ${name}`;
}
