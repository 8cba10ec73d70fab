import type { Instance } from "./instance.js";

/** A module in the WebAssembly's memory, which is read again if it is needed after it has gone. */
export class Handle<Raw extends { free(): void }> {
  #raw: Raw | undefined;
  #generation = 0;

  /** `read` must give the same module each time. It runs at once, so that a bad shader throws. */
  constructor(
    readonly instance: Instance,
    private readonly read: () => Raw,
  ) {
    this.use(() => {});
  }

  use<T>(work: (raw: Raw) => T): T {
    return this.instance.call(() => work(this.current()));
  }

  /** Only for use within a call of the instance. */
  current(): Raw {
    this.#raw = this.#live() ?? this.read();
    this.#generation = this.instance.generation;
    return this.#raw;
  }

  release(): void {
    this.instance.call(() => this.#live()?.free());
    this.#raw = undefined;
  }

  #live(): Raw | undefined {
    return this.#generation === this.instance.generation ? this.#raw : undefined;
  }
}
