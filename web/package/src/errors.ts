import type { Message } from "./types/messages.js";

/** The step at which a shader was refused. With `internal` the compiler itself is at fault. */
export type ShaderErrorKind =
  "invalid_shader" | "unknown_entry_point" | "invalid_pipeline" | "unsupported" | "internal";

/** Why a shader was refused. Its `message` quotes the lines at fault. */
export class ShaderError extends Error {
  override readonly name = "ShaderError";

  constructor(
    readonly kind: ShaderErrorKind,
    message: string,
    /** The errors with their places, and the warnings that came with them. */
    readonly messages: readonly Message[] = [],
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** What the WebAssembly throws when it refuses a call and is still sound. */
interface Refusal {
  kind: ShaderErrorKind | "bad_option";
  message: string;
  messages: Message[];
}

/** @internal The error to throw for `thrown`, unless that is a fault. */
export function refusal(thrown: unknown): Error | undefined {
  if (!Array.isArray((thrown as Partial<Refusal> | null)?.messages)) return undefined;
  const { kind, message, messages } = thrown as Refusal;
  return kind === "bad_option" ? new TypeError(message) : new ShaderError(kind, message, messages);
}

/** @internal The error to throw for a panic or a trap. */
export function fault(cause: unknown): ShaderError {
  return new ShaderError("internal", `the compiler has failed: ${cause}`, [], { cause });
}
