import type { Core } from './core.js';
import { refuse } from './errors.js';

/** A moment of one world, from `world.checkpoint`. It holds no memory of the engine's, so just drop it. */
export class Checkpoint {
  readonly #core: Core;
  readonly #bytes: Uint8Array;
  readonly #bodies: Core['bodies']['entries'];
  readonly #joints: Core['joints']['entries'];
  readonly #characters: Core['characters'];

  /** @internal */
  constructor(core: Core, bytes: Uint8Array) {
    this.#core = core;
    this.#bytes = bytes;
    this.#bodies = core.bodies.entries.slice();
    this.#joints = core.joints.entries.slice();
    this.#characters = new Map(core.characters);
  }

  /** @internal */
  restoreTo(core: Core): void {
    if (core !== this.#core) refuse('moment', 'is a checkpoint of another world: pass the bytes of its save() instead');
    core.load(this.#bytes);
    core.bodies.entries = this.#bodies.slice();
    core.joints.entries = this.#joints.slice();
    core.characters = new Map(this.#characters);
  }
}
