import { element } from './document.js';

/** @import { Raise } from './game.js' */

/** The canvas: its size in the screen's own pixels, and the life of its graphics context. */
export class Stage {
  /** Counts the contexts that were restored, each of which starts empty. */
  generation = 0;
  #gl;
  #safeArea = element('safe-area', HTMLElement);
  #exposed = true;
  /** @type {ResizeObserverSize | undefined} */
  #devicePixels;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} gl
   * @param {Raise} raise
   */
  constructor(canvas, gl, raise) {
    this.canvas = canvas;
    this.#gl = gl;
    new ResizeObserver(([entry]) => (this.#devicePixels = entry.devicePixelContentBoxSize?.[0])).observe(canvas);
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault(); // Asks for the context back.
      raise({ type: 'interruption' });
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.generation += 1;
      this.#exposed = true;
    });
  }

  /** Measured at each use, since no one event reports zoom, rotation and a move to another monitor. */
  get size() {
    const ratio = devicePixelRatio;
    const whole = this.canvas.getBoundingClientRect();
    const safe = this.#safeArea.getBoundingClientRect();
    // Only the observer knows which way the browser rounded, but its answer may be a frame old.
    const pixels = (/** @type {number} */ points, observed = NaN) =>
      Math.max(1, Math.abs(observed - points * ratio) < 1 ? observed : Math.round(points * ratio));
    return {
      width: pixels(whole.width, this.#devicePixels?.inlineSize),
      height: pixels(whole.height, this.#devicePixels?.blockSize),
      ratio,
      left: (safe.left - whole.left) * ratio,
      top: (safe.top - whole.top) * ratio,
      right: (whole.right - safe.right) * ratio,
      bottom: (whole.bottom - safe.bottom) * ratio,
    };
  }

  /** Has a frame run though the game has had no event. */
  expose() {
    this.#exposed = true;
  }

  takeExposed() {
    const exposed = this.#exposed;
    this.#exposed = false;
    return exposed;
  }

  /** Returns whether there is anything to draw on. Resizing blanks a canvas, so it waits until now. */
  prepare() {
    const { width, height } = this.size;
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    return !this.#gl.isContextLost();
  }
}
