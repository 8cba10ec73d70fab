/** Where the lines and variables of the code come from. */
export interface SourceMap<Line, Variable> {
  /** The names that `file` indexes. */
  files: string[];
  /** The lines of the code that have a source, in order. They count from 1, and ignore `#line`. */
  lines: (Line & Origin)[];
  /** The calls that were inlined, each with the name of its callee. */
  calls: ({ function: string | null } & Origin)[];
  /** The variables, `let`s and parameters of the source. */
  variables: ({ name: string; places: VariablePlace[] } & Variable & Origin)[];
}

export type GlslSourceMap = SourceMap<{ glslLine: number }, { glslFunction: string | null }>;
export type TextSourceMap = SourceMap<{ outputLine: number }, { outputFunction: string | null }>;

/** Where something comes from. It has no position if the input does not say. */
export interface Origin {
  file?: number;
  line?: number;
  /** In bytes of UTF-8 from 1, as debuggers count; 0 if it is unknown. */
  column?: number;
  /** The innermost inlined call around it, as an index into `calls`. */
  inlinedAt: number | null;
}

/** A variable of the code, `base[indices]`, that holds the `part` of one of the source. */
export interface VariablePlace {
  part: number[];
  base: string;
  indices: string[];
}
