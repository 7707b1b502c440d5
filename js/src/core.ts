// What a world and its bodies, shapes, joints and characters share.

import { Body } from './body.js';
import type { Character, CharacterState } from './character.js';
import type { Reply } from './codec.js';
import type { ShapeDefinition, Vec2 } from './definitions.js';
import { refuse } from './errors.js';
import { Handles, readHandle } from './handles.js';
import { Instance } from './instance.js';
import type { Call } from './instance.js';
import { Joint } from './joint.js';
import { Shape } from './shape.js';

export class Core {
  readonly #instance = Instance.withRoom();
  /** Of the engine's world. It goes with this object, which whatever belongs to the world refers to. */
  #address = this.#instance.createWorld(this);
  readonly #shapes = new WeakMap<Body, Shape[]>();

  /** The engine's body 0 is the world's own frame. */
  readonly bodies: Handles<Body> = new Handles('body', 1, (index) => new Body(this, index));
  readonly joints: Handles<Joint> = new Handles('joint', 0, (index) => new Joint(this, index));
  /** A state is replaced and never changed, so a copy of this map is a checkpoint. */
  characters = new Map<Body, { character: Character; state: CharacterState }>();
  /** A renderer asks for these at every frame. An entry goes when its body is redefined. */
  shapeDefinitions = new WeakMap<Body, readonly ShapeDefinition<Vec2>[]>();
  /** The `index` of each body that was created or put somewhere. A loop does not interpolate those. */
  readonly placed = new Set<number>();

  get disposed(): boolean {
    return this.#address === 0;
  }

  call(name: Call, request: readonly number[] = []): Reply {
    if (this.disposed) refuse('world', 'was disposed');
    return this.#instance.call(name, this.#address, request);
  }

  /** A view of the engine's memory that a call points to. It must not outlast the next call. */
  bulk<View>(Type: new (buffer: ArrayBuffer, start: number, length: number) => View, reply: Reply): View {
    return new Type(this.#instance.buffer, reply.number(), reply.number());
  }

  /** Replaces the engine's world, unless the bytes are refused. */
  load(bytes: Uint8Array): void {
    this.bulk(Uint8Array, this.call('snapshot_room', [bytes.length])).set(bytes);
    this.call('world_load');
    this.shapeDefinitions = new WeakMap();
  }

  /** Brings the objects in line with a world that was loaded. */
  adoptHandles(): void {
    this.bodies.adopt(this.call('world_bodies').list(readHandle));
    this.joints.adopt(this.call('world_joints').list(readHandle));
    for (const body of this.characters.keys()) if (body.destroyed) this.characters.delete(body);
  }

  shapeOf(body: Body, index: number): Shape {
    const shapes = this.#shapes.get(body) ?? [];
    this.#shapes.set(body, shapes);
    return (shapes[index] ??= new Shape(this, body, index));
  }

  readShape = (reply: Reply): Shape => this.shapeOf(this.bodies.read(reply), reply.number());

  dispose(): void {
    if (!this.disposed) this.#instance.release(this, this.#address);
    this.#address = 0;
  }
}
