import { checkVector, encode, force, givenNumber, givenVector, optional, required, vector } from './codec.js';
import type { Reply } from './codec.js';
import type { Core } from './core.js';
import type { BodyDefinition, BodyType, Vec2, Vec2Like } from './definitions.js';
import { renaming } from './errors.js';
import { toLocal, toWorld } from './frame.js';
import type { Frame } from './frame.js';
import type { Call } from './instance.js';
import { copyLabel } from './labels.js';
import * as layouts from './layouts.js';
import { shapeDefinitionsOf, shapeField } from './shape.js';
import type { Shape } from './shape.js';

/** Where each part of the engine's `BodyState` lies in a reply. */
const enum At {
  position = 0,
  angle = 2,
  velocity = 5,
  angularVelocity = 7,
  centre = 8,
  mass = 10,
  inertia = 11,
  awake = 12,
  type = 13,
  userData = 14,
}

const givenForce = required(force);
const optionalPoint = optional(vector);

/** @internal Sends a definition or changes to one, and names the engine's objections by the user's keys. */
export function defineBody(core: Core, call: Call, row: number[], { shapes }: Partial<BodyDefinition>): Reply {
  const rename = (field: string) =>
    field.replace(/^shapes\[(\d+)]\.(.*)/, (_, i, rest) => `shapes[${i}].${shapeField(rest, shapes?.[i])}`);
  return renaming(rename, () => core.call(call, row));
}

/** @internal */
export function frameOf(core: Core, body: Body): Frame {
  const reply = core.call('body_state', core.bodies.handleOf(body));
  return { position: reply.vector(), angle: reply.number(), turn: reply.vector() };
}

/** @internal Gives a body the keys of a checked definition that the engine ignores. */
export function labelBody(body: Body, definition: Omit<BodyDefinition, 'shapes'>): Body {
  body.tracer = definition.tracer ?? body.tracer;
  body.locked = definition.locked ?? body.locked;
  return copyLabel(body, definition);
}

/** A rigid body, from `world.createBody`. A change wakes it. Once it is destroyed, its calls throw. */
export class Body {
  readonly #core: Core;
  /** Yours to set. A snapshot holds neither of these. */
  name: string | undefined;
  colour: string | undefined;
  /** As a scene file has them. */
  tracer = false;
  locked = false;

  /** @internal */
  constructor(
    core: Core,
    /** Its pose begins at `3 * index` in `world.poses()`. A later body may reuse that of a destroyed one. */
    readonly index: number,
  ) {
    this.#core = core;
  }

  get destroyed(): boolean {
    const handle = this.#core.bodies.lookUp(this);
    return !handle || this.#core.disposed || !this.#core.call('body_exists', handle).number();
  }

  /** Of its origin. Setting this or `angle` puts it there at once, without sweeping the way. */
  get position(): Vec2 {
    return this.#state(At.position).vector();
  }
  set position(position: Vec2Like) {
    this.#call('body_set_transform', ...encode(givenVector, position, 'position'), NaN);
    this.#core.placed.add(this.index);
  }

  /** Anticlockwise. It counts whole turns too. */
  get angle(): number {
    return this.#state(At.angle).number();
  }
  set angle(angle: number) {
    this.#call('body_set_transform', NaN, NaN, ...encode(givenNumber, angle, 'angle'));
    this.#core.placed.add(this.index);
  }

  /** Of its centre of mass. */
  get velocity(): Vec2 {
    return this.#state(At.velocity).vector();
  }
  set velocity(velocity: Vec2Like) {
    this.#call('body_set_velocity', ...encode(givenVector, velocity, 'velocity'), NaN);
  }

  get angularVelocity(): number {
    return this.#state(At.angularVelocity).number();
  }
  set angularVelocity(speed: number) {
    this.#call('body_set_velocity', NaN, NaN, ...encode(givenNumber, speed, 'angularVelocity'));
  }

  /** Its centre of mass in the world. */
  get centre(): Vec2 {
    return this.#state(At.centre).vector();
  }

  /** 0 unless it is dynamic. */
  get mass(): number {
    return this.#state(At.mass).number();
  }

  get inertia(): number {
    return this.#state(At.inertia).number();
  }

  get awake(): boolean {
    return this.#state(At.awake).number() !== 0;
  }

  get type(): BodyType {
    return layouts.bodyType.read(this.#state(At.type));
  }

  get userData(): number {
    return this.#state(At.userData).number();
  }

  get shapes(): Shape[] {
    return shapeDefinitionsOf(this.#core, this).map((_, index) => this.#core.shapeOf(this, index));
  }

  /** As last defined, with the present position and velocity. `createBody` takes it. */
  definition(): BodyDefinition<Vec2> {
    return copyLabel(layouts.body.read(this.#call('body_definition')) as unknown as BodyDefinition<Vec2>, this);
  }

  /** Changes the keys that are given, and keeps the rest and its joints. */
  set(changes: Partial<BodyDefinition>): void {
    const row = encode(layouts.body, changes, '');
    defineBody(this.#core, 'body_redefine', [...this.#core.bodies.handleOf(this), ...row], changes);
    if (changes.shapes) this.#core.shapeDefinitions.delete(this);
    if (changes.position || changes.angle !== undefined) this.#core.placed.add(this.index);
    labelBody(this, changes);
  }

  /** In newtons, throughout the next step, at a point of the world or else at its centre of mass. */
  applyForce(newtons: Vec2Like, point?: Vec2Like): void {
    this.#call('body_apply_force', ...encode(givenForce, newtons, 'force'), ...encode(optionalPoint, point, 'point'));
  }

  /** In newton metres, throughout the next step. */
  applyTorque(torque: number): void {
    this.#call('body_apply_torque', ...encode(givenNumber, torque, 'torque'));
  }

  /** In newton seconds. It changes the velocity at once. */
  applyImpulse(impulse: Vec2Like, point?: Vec2Like): void {
    const row = [...encode(givenForce, impulse, 'impulse'), ...encode(optionalPoint, point, 'point')];
    this.#call('body_apply_impulse', ...row);
  }

  /** Where a point of its own frame is in the world. */
  toWorld(point: Vec2Like): Vec2 {
    return toWorld(frameOf(this.#core, this), checkVector(point, 'point'));
  }

  toLocal(point: Vec2Like): Vec2 {
    return toLocal(frameOf(this.#core, this), checkVector(point, 'point'));
  }

  /** Destroys its joints too. */
  destroy(): void {
    this.#call('body_destroy');
    this.#core.characters.delete(this);
    this.#core.shapeDefinitions.delete(this);
  }

  #state(part: At): Reply {
    return this.#core.call('body_state', this.#core.bodies.handleOf(this)).skip(part);
  }

  #call(name: Call, ...row: number[]): Reply {
    return this.#core.call(name, [...this.#core.bodies.handleOf(this), ...row]);
  }
}
