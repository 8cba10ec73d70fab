import { open } from "#open";
import { fault, refusal } from "./errors.js";
import type { WasmSource } from "./types/options.js";

/** What wasm-bindgen writes for either entry. */
interface Bindings {
  default(options: { module_or_path: object }): Promise<unknown>;
  __wbg_reset_state(): void;
}

/** The running WebAssembly. A fault leaves its memory in doubt, so it is then replaced. */
export class Instance {
  /** How many faults there have been. Whatever was made under a lower count is gone. */
  generation = 0;
  #isInDoubt = false;

  constructor(private readonly bindings: Bindings) {}

  /** Runs `work`, which calls the WebAssembly, and turns what it throws into the package's errors. */
  call<T>(work: () => T): T {
    try {
      if (this.#isInDoubt) this.#replace();
      return work();
    } catch (thrown) {
      // If the stack is too full even for what follows, the next call has to do it.
      this.#isInDoubt = true;
      const error = refusal(thrown);
      if (!error) this.#replace();
      this.#isInDoubt = false;
      throw error ?? fault(thrown);
    }
  }

  #replace(): void {
    this.generation += 1;
    this.bindings.__wbg_reset_state();
    this.#isInDoubt = false;
  }
}

/** Makes an entry's `load`, which starts the WebAssembly once, and tries again after a failure. */
export function loader<Compiler>(
  bindings: Bindings,
  create: (instance: Instance) => Compiler,
): (source: WasmSource) => Promise<Compiler> {
  let loading: Promise<Compiler> | undefined;
  const start = async (source: WasmSource) => {
    const isAddress = typeof source === "string" || source instanceof URL;
    await bindings.default({ module_or_path: isAddress ? open(source) : source });
    return create(new Instance(bindings));
  };
  return (source) => {
    loading ??= start(source).catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
