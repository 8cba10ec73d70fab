import { byId } from "../dom.ts";
import { bindTestPattern, createProgram, type Program } from "./program.ts";
import type { Picture } from "./recipe.ts";

/** The canvas. It draws when something changes, and on every frame for a shader that has a time. */
export class PictureView {
  readonly #canvas = byId("picture", HTMLCanvasElement);
  readonly #excuse = byId("no-picture", HTMLParagraphElement);
  readonly #pause = byId("pause", HTMLButtonElement);
  readonly #gl = this.#canvas.getContext("webgl2", {
    alpha: false,
    antialias: false,
    // So that the browser's "Save image" has something to save.
    preserveDrawingBuffer: true,
  });
  #picture: Picture | string = "";
  #program: Program | undefined;
  #isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  #seconds = 0;
  #lastFrame: number | undefined;
  #frame = 0;
  /** In fractions of the canvas. */
  #pointer = { x: 0.5, y: 0.5 };

  constructor() {
    const canvas = this.#canvas;
    if (this.#gl) bindTestPattern(this.#gl);
    new ResizeObserver(() => this.#redraw()).observe(canvas);
    canvas.addEventListener("pointermove", ({ clientX, clientY }) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      this.#pointer = { x: (clientX - left) / width, y: (clientY - top) / height };
      this.#redraw();
    });
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => {
      if (this.#gl) bindTestPattern(this.#gl);
      this.#program = undefined;
      this.#rebuild();
    });
    this.#pause.addEventListener("click", () => {
      this.#isPaused = !this.#isPaused;
      this.#redraw();
    });
  }

  show(picture: Picture | string): void {
    if (JSON.stringify(picture) === JSON.stringify(this.#picture)) return;
    this.#picture = picture;
    this.#rebuild();
  }

  #rebuild(): void {
    const [gl, picture] = [this.#gl, this.#picture];
    this.#program?.delete();
    let made: Program | string = "This browser has no WebGL 2.";
    if (gl) made = typeof picture === "string" ? picture : createProgram(gl, picture);
    this.#program = typeof made === "string" ? undefined : made;
    this.#excuse.textContent = typeof made === "string" ? made : "";
    this.#excuse.hidden = typeof made !== "string";
    const fields = typeof picture === "string" ? [] : picture.blocks.flatMap((it) => it.fields);
    this.#pause.hidden = !this.#program || !fields.some((it) => "live" in it && it.live === "time");
    this.#redraw();
  }

  #redraw(): void {
    this.#pause.textContent = this.#isPaused ? "Play" : "Pause";
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame((now) => {
      const isMoving = !this.#isPaused && !this.#pause.hidden;
      if (isMoving) this.#seconds += (now - (this.#lastFrame ?? now)) / 1000;
      this.#lastFrame = isMoving ? now : undefined;
      this.#draw();
      if (isMoving) this.#redraw();
    });
  }

  #draw(): void {
    const canvas = this.#canvas;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.#gl?.viewport(0, 0, width, height);
    this.#program?.draw({
      time: [this.#seconds],
      resolution: [width, height, 1],
      mouse: [this.#pointer.x * width, this.#pointer.y * height],
    });
  }
}
