/** A message for the author of a shader. */
export interface Message extends Remark {
  severity: "error" | "warning" | "info";
  /** Related places, such as an earlier declaration. */
  remarks: Remark[];
  /** Explanations and suggestions. */
  notes: string[];
  /** All of it as plain text, with the lines that it is about. */
  rendered: string;
}

/** What is said of one place. */
export interface Remark {
  text: string;
  /** The `name` of the input, or that of a file which it includes. */
  file: string;
  /** A fault in the options has no place. */
  location: SourceLocation | null;
}

/**
 * A place in UTF-16 units, so `source.slice(offset, offset + length)` is its text.
 * In a SPIR-V binary it counts bytes, and has no line or column.
 */
export interface SourceLocation {
  offset: number;
  length: number;
  /** Counted from 1. */
  line: number | null;
  /** Counted from 1. */
  column: number | null;
}
