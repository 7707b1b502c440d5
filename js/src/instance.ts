// The engine's WebAssembly, and the memory that its worlds live in.
//
// A wasm memory never shrinks, and finalizers do not run while a loop is busy. So worlds share an instance only
// until it is full. The garbage collector then takes the whole instance with its last world, at any time.

import { Reply } from './codec.js';
import { camelCase, refuse } from './errors.js';
import { compileEngine } from './unpack.js';

/** The functions that wasm/*_calls.cpp define with CAROM_CALL. */
export type Call =
  | `world_${'definition' | 'redefine' | 'step' | 'explode' | 'bodies' | 'joints' | 'poses' | 'hash' | 'save' | 'load'}`
  | `world_${'events' | 'impacts' | 'broken_joints' | 'contacts'}`
  | `${'body' | 'joint'}_${'create' | 'destroy' | 'exists' | 'state' | 'definition' | 'redefine'}`
  | `body_${'set_transform' | 'set_velocity' | 'apply_force' | 'apply_impulse' | 'apply_torque'}`
  | `character_${'create' | 'move'}`
  | `shapes_${'at' | 'in' | 'near'}`
  | `cast_${'ray' | 'shape'}`
  | 'shape_redefine'
  | 'snapshot_room'
  | 'closest_points'
  | 'direction_of_angle'
  | 'angle_of_vector'
  | 'cut_outline';

interface Exports extends Record<Call, (world: number) => number> {
  memory: WebAssembly.Memory;
  _initialize(): void;
  begin_request(count: number): number;
  bytes_in_use(): number;
  world_new(): number;
  world_delete(world: number): void;
}

/** An instance with this much in use takes no further world. Browsers allow a page about a hundred instances. */
const fullBytes = 16 << 20;

let engine: WebAssembly.Module | undefined;
let newest: Instance | undefined;
/** Older ones that have lost some of their worlds. Without these, each world that lasts could pin an instance. */
const thinned = new Set<Instance>();

export class Instance {
  readonly #exports: Exports;
  readonly #finalizer = new FinalizationRegistry<number>((world) => this.#delete(world));
  #numbers = new Float64Array(0);
  #worlds = 0;
  #exhausted = false;

  /** For a call that needs no world. */
  static any(): Instance {
    return newest && !newest.#exhausted ? newest : (newest = new Instance());
  }

  static withRoom(): Instance {
    for (const instance of [Instance.any(), ...thinned]) {
      thinned.delete(instance);
      if (!instance.#exhausted && instance.#exports.bytes_in_use() <= fullBytes) return (newest = instance);
    }
    return (newest = new Instance());
  }

  private constructor() {
    const host = {
      out_of_memory: () => {
        // The call that ran out has stopped halfway, and nothing here can be trusted any more.
        this.#exhausted = true;
        this.#checkSound();
      },
    };
    engine ??= compileEngine();
    this.#exports = new WebAssembly.Instance(engine, { host }).exports as unknown as Exports;
    this.#exports._initialize();
  }

  /** It changes whenever the memory grows, so no view of it may be kept or handed out. */
  get buffer(): ArrayBuffer {
    return this.#exports.memory.buffer;
  }

  /** Returns the address of a new world, which lasts until `owner` is collected or released. */
  createWorld(owner: object): number {
    const world = this.#exports.world_new();
    ++this.#worlds;
    this.#finalizer.register(owner, world, owner);
    return world;
  }

  release(owner: object, world: number): void {
    this.#finalizer.unregister(owner);
    this.#delete(world);
  }

  call(name: Call, world: number, request: readonly number[]): Reply {
    this.#checkSound();
    const start = this.#exports.begin_request(request.length) / 8;
    let numbers = this.#view();
    for (let i = 0; i < request.length; ++i) numbers[start + i] = request[i];
    const place = this.#exports[name](world) / 8;
    numbers = this.#view();
    if (numbers[place] === 0) return new Reply(numbers, place + 1);

    const message = String.fromCharCode(...numbers.subarray(place + 1, place + 1 + numbers[place]));
    const space = message.indexOf(' ');
    // Handles of other worlds never get this far, so a stale one has only one cause.
    const problem = message.slice(space + 1).replace(/^is not a \w+ of this world.*/, 'was destroyed');
    refuse(camelCase(message.slice(0, space)), problem);
  }

  #view(): Float64Array {
    // Growth detaches the old buffer, which leaves its views empty.
    if (this.#numbers.length === 0) this.#numbers = new Float64Array(this.buffer);
    return this.#numbers;
  }

  #checkSound(): void {
    if (this.#exhausted) refuse('world', 'is lost: the engine ran out of memory');
  }

  #delete(world: number): void {
    if (!this.#exhausted) this.#exports.world_delete(world);
    if (--this.#worlds > 0) {
      if (newest !== this) thinned.add(this);
      return;
    }
    thinned.delete(this);
    if (newest === this && this.buffer.byteLength > 2 * fullBytes) newest = undefined;
  }
}
