import { checkKeys, checkNumber } from './codec.js';
import { refuse, refuseValue } from './errors.js';
import { World, coreOf } from './world.js';

export interface LoopOptions {
  /** Steps a second, from 10. Default 60. */
  rate?: number;
  /** A frame counts for this many seconds at most, so a stall slows the world and leaves no backlog. Default 0.1. */
  maxFrameSeconds?: number;
  /** The place for input, forces and `character.move`. */
  beforeStep?: (seconds: number) => void;
  /** The place to read `world.events()`, which the next step replaces. */
  afterStep?: () => void;
  /** Called once a frame with poses as in `world.poses()`, between those of the last two steps. It reuses them. */
  render?: (poses: Float32Array) => void;
}

const callbacks = ['beforeStep', 'afterStep', 'render'] as const;

/** Steps a world at a fixed rate whatever the display's, and interpolates its poses for drawing. */
export class Loop {
  readonly #world: World;
  readonly #options: LoopOptions;
  readonly #stepSeconds: number;
  readonly #maxFrameSeconds: number;
  /** The time that no step has covered yet, in steps. */
  #owed = 0;
  #steps = 0;
  #earlier: Float32Array = new Float32Array(0);
  #poses: Float32Array | undefined;
  #cancelFrame: (() => void) | undefined;

  constructor(world: World, options: LoopOptions = {}) {
    if (!(world instanceof World)) refuseValue('world', 'a World', world);
    checkKeys(options, 'options', ['rate', 'maxFrameSeconds', ...callbacks]);
    const { rate = 60, maxFrameSeconds = 0.1 } = options;
    if (checkNumber(rate, 'options.rate', 1e6) < 10) refuseValue('options.rate', 'at least 10', rate);
    if (checkNumber(maxFrameSeconds, 'options.maxFrameSeconds') <= 0) {
      refuseValue('options.maxFrameSeconds', 'positive', maxFrameSeconds);
    }
    for (const key of callbacks) {
      if (options[key] !== undefined && typeof options[key] !== 'function') {
        refuseValue(`options.${key}`, 'a function', options[key]);
      }
    }
    this.#world = world;
    this.#options = options;
    this.#stepSeconds = 1 / rate;
    this.#maxFrameSeconds = maxFrameSeconds;
  }

  /** How many it has taken. */
  get steps(): number {
    return this.#steps;
  }

  get running(): boolean {
    return this.#cancelFrame !== undefined;
  }

  /** Calls `advance` at every frame of the display or, where there is none, on a timer. An error stops it. */
  start(): this {
    if (!this.running) this.#awaitFrame();
    return this;
  }

  stop(): void {
    this.#cancelFrame?.();
    this.#cancelFrame = undefined;
  }

  /** For a program with its own frames: takes the steps that are due, renders, and returns the poses. */
  advance(seconds: number): Float32Array {
    if (checkNumber(seconds, 'seconds') < 0) refuse('seconds', 'must not be negative');
    const world = this.#world;
    const { placed } = coreOf(world);
    const wasRunning = this.running;
    const interrupted = () => (wasRunning && !this.running) || world.disposed;
    this.#owed += Math.min(seconds, this.#maxFrameSeconds) / this.#stepSeconds;
    // Without the allowance for rounding, three frames of a third of a step might take none.
    while (this.#owed > 1 - 1e-9 && !interrupted()) {
      this.#owed = Math.max(this.#owed - 1, 0);
      this.#earlier = world.poses(this.#earlier);
      placed.clear();
      this.#options.beforeStep?.(this.#stepSeconds);
      world.step(this.#stepSeconds);
      ++this.#steps;
      this.#options.afterStep?.();
    }
    // A callback may have stopped the loop with steps to go, or have disposed of the world.
    this.#owed %= 1;
    if (world.disposed && this.#poses) return this.#poses;

    const poses = (this.#poses = world.poses(this.#poses));
    const earlier = this.#earlier;
    for (const index of placed) earlier.fill(NaN, 3 * index, 3 * index + 3);
    for (let i = 0; i < poses.length && i < earlier.length; ++i) {
      if (!Number.isNaN(earlier[i])) poses[i] = earlier[i] + (poses[i] - earlier[i]) * this.#owed;
    }
    this.#options.render?.(poses);
    return poses;
  }

  #awaitFrame(lastTime?: number): void {
    const frame = (time = performance.now()) => {
      if (this.#world.disposed) return this.stop();
      // Asked for first, so that a callback can stop it.
      this.#awaitFrame(time);
      try {
        this.advance(Math.max(time - (lastTime ?? time), 0) / 1000);
      } catch (error) {
        this.stop();
        throw error;
      }
    };
    if (typeof requestAnimationFrame === 'function') {
      const request = requestAnimationFrame(frame);
      this.#cancelFrame = () => cancelAnimationFrame(request);
    } else {
      const timer = setTimeout(() => frame(), 1000 * this.#stepSeconds);
      this.#cancelFrame = () => clearTimeout(timer);
    }
  }
}
