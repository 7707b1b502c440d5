import { defineBody, labelBody } from './body.js';
import type { Body } from './body.js';
import { createCharacter, loadCharacter } from './character.js';
import type { Character, CharacterState } from './character.js';
import { Checkpoint } from './checkpoint.js';
import { bits, encode, givenNumber, givenVector, number } from './codec.js';
import type { Reply } from './codec.js';
import { Core } from './core.js';
import type {
  BodyDefinition,
  CharacterDefinition,
  Explosion,
  JointDefinition,
  JointType,
  Probe,
  Vec2,
  Vec2Like,
  WorldDefinition,
} from './definitions.js';
import { refuse, refuseValue, renaming } from './errors.js';
import { readHandle } from './handles.js';
import type { Call } from './instance.js';
import { defineJoint } from './joint-definition.js';
import { labelJoint } from './joint.js';
import type { Joint } from './joint.js';
import * as layouts from './layouts.js';
import { readBrokenJoint, readClosestPoints, readContact, readEvent, readHit, readImpact } from './reports.js';
import type { BrokenJoint, ClosestPoints, Contact, Hit, Impact, NearShape, ShapeEvent } from './reports.js';
import { Shape, shapeField } from './shape.js';

/** @internal */
export let coreOf: (world: World) => Core;

const point = (value: unknown, field: string) => encode(givenVector, value, field);

/** @internal A view of the bytes, which may come from another realm, as a worker's or a test runner's do. */
export function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(value as ArrayBuffer) : undefined;
}

/**
 * Rigid bodies, the joints between them, and their motion. Units are metres, kilograms, seconds and radians; y is up.
 * The same calls give the same bits in every browser, in node and in C++.
 */
export class World {
  readonly #core: Core;

  static {
    coreOf = (world) => world.#core;
  }

  constructor(definition: WorldDefinition = {}) {
    const row = encode(layouts.world, definition, '');
    this.#core = new Core();
    this.#core.call('world_redefine', row);
  }

  /** From the bytes of `save`, or of `carom simulate --save`. Within one release it goes on bit for bit. */
  static load(bytes: Uint8Array | ArrayBuffer): World {
    const world = new World();
    try {
      world.restore(bytesOf(bytes) ?? refuseValue('bytes', 'a Uint8Array', bytes));
    } catch (error) {
      world.dispose();
      throw error;
    }
    return world;
  }

  #read(key: keyof WorldDefinition): unknown {
    return layouts.world.read(this.#core.call('world_definition'))[key];
  }
  #write(key: keyof WorldDefinition, value: unknown): void {
    if (value === undefined) refuse(key, 'is missing');
    this.#core.call('world_redefine', encode(layouts.world, { [key]: value }, ''));
  }

  get gravity(): Vec2 {
    return this.#read('gravity') as Vec2;
  }
  set gravity(gravity: Vec2Like) {
    this.#write('gravity', gravity);
  }

  /** Whether bodies at rest stop costing time. */
  get sleep(): boolean {
    return this.#read('sleep') as boolean;
  }
  set sleep(sleep: boolean) {
    this.#write('sleep', sleep);
  }

  /** How many constraints a step may solve exactly before it turns to rougher methods, or `null` for no limit. */
  get workLimit(): number | null {
    return (this.#read('workLimit') as number | undefined) ?? null;
  }
  set workLimit(workLimit: number | null) {
    this.#write('workLimit', workLimit);
  }

  /** Advances time by 1/60 s, or by up to 0.1 s if told. Keep the length the same from step to step. */
  step(seconds?: number): void {
    this.#core.call('world_step', encode(number, seconds, 'seconds'));
    this.#core.bodies.noteStep();
    this.#core.joints.noteStep();
  }

  createBody(definition: BodyDefinition): Body {
    const reply = defineBody(this.#core, 'body_create', encode(layouts.body, definition, ''), definition);
    const body = this.#core.bodies.add(readHandle(reply));
    this.#core.placed.add(body.index);
    return labelBody(body, definition);
  }

  createJoint<Type extends JointType>(definition: { type: Type } & JointDefinition<Type>): Joint<Type> {
    const joint = this.#core.joints.add(readHandle(defineJoint(this.#core, definition)));
    return labelJoint(joint, definition) as Joint<Type>;
  }

  createCharacter(definition: CharacterDefinition = {}): Character {
    return createCharacter(this.#core, definition);
  }

  /** By rising `index`: the order of creation, until one is destroyed. */
  bodies(): Body[] {
    return this.#core.call('world_bodies').list(this.#core.bodies.read);
  }

  joints(): Joint[] {
    return this.#core.call('world_joints').list(this.#core.joints.read);
  }

  characters(): Character[] {
    return [...this.#core.characters.values()].map(({ character }) => character);
  }

  /**
   * x, y and angle of every body, from `3 * body.index`; NaN where there is none. The array is yours, and nothing
   * else changes it. Pass the last one back to have it filled again: a new one comes only if that is too short.
   */
  poses(reused?: Float32Array): Float32Array {
    if (reused !== undefined && reused?.[Symbol.toStringTag] !== 'Float32Array') {
      refuseValue('poses', 'a Float32Array', reused);
    }
    const poses = this.#core.bulk(Float32Array, this.#core.call('world_poses'));
    if (!reused || reused.length < poses.length) return poses.slice();
    reused.set(poses);
    return reused.fill(NaN, poses.length);
  }

  explode(explosion: Explosion): void {
    this.#core.call('world_explode', encode(layouts.explosion, explosion, ''));
  }

  /** The contacts that began or ended in the last step, and what entered or left a sensor or a fluid. */
  events(): ShapeEvent[] {
    return this.#report('world_events', readEvent);
  }

  /** Each impact of the last step, in order of time. */
  impacts(): Impact[] {
    return this.#report('world_impacts', readImpact);
  }

  /** The joints that gave way in the last step. */
  brokenJoints(): BrokenJoint[] {
    return this.#report('world_broken_joints', readBrokenJoint);
  }

  /** The points that bear a load, those of sleeping bodies included. */
  contacts(): Contact[] {
    return this.#report('world_contacts', readContact);
  }

  /** Like every query, it sees the shapes whose category has a bit of `mask`: by default, all. */
  shapesAt(where: Vec2Like, mask?: number): Shape[] {
    return this.#query('shapes_at', point(where, 'point'), mask).list(this.#core.readShape);
  }

  /** The shapes that overlap the upright box between two opposite corners. */
  shapesIn(from: Vec2Like, to: Vec2Like, mask?: number): Shape[] {
    const [a, b] = [point(from, 'from'), point(to, 'to')];
    const box = [Math.min, Math.max].flatMap((pick) => [pick(a[0], b[0]), pick(a[1], b[1])]);
    return this.#query('shapes_in', box, mask).list(this.#core.readShape);
  }

  /** The first shape that the ray enters. It passes over sensors, fluids and shapes that hold `from`. */
  castRay(from: Vec2Like, to: Vec2Like, mask?: number): Hit | null {
    return readHit(this.#core, this.#query('cast_ray', [...point(from, 'from'), ...point(to, 'to')], mask));
  }

  /** The first shape that the probe touches as it moves by `travel`, without turning. */
  castShape(probe: Probe, travel: Vec2Like, mask?: number): Hit | null {
    return readHit(this.#core, this.#probe('cast_shape', probe, point(travel, 'travel'), mask));
  }

  /** The shapes within `distance` of the probe, nearest first. */
  shapesNear(probe: Probe, distance = 0, mask?: number): NearShape[] {
    const reply = this.#probe('shapes_near', probe, encode(givenNumber, distance, 'distance'), mask);
    return reply.list(() => ({ shape: this.#core.readShape(reply), ...readClosestPoints(reply) }));
  }

  closestPoints(a: Shape, b: Shape): ClosestPoints {
    const row = Object.entries({ a, b }).flatMap(([field, shape]) => {
      if (!(shape instanceof Shape)) refuseValue(field, 'a shape', shape);
      return [...this.#core.bodies.check(shape.body, field), shape.index];
    });
    return readClosestPoints(this.#core.call('closest_points', row));
  }

  /** 16 hexadecimal digits of every body's position and velocity, as `carom simulate` prints them. */
  hash(): string {
    const reply = this.#core.call('world_hash');
    return [reply.number(), reply.number()].map((half) => half.toString(16).padStart(8, '0')).join('');
  }

  /** The same bytes on every platform. They hold no names or colours, and of a character only its body. */
  save(): Uint8Array<ArrayBuffer> {
    return this.#core.bulk(Uint8Array, this.#core.call('world_save')).slice();
  }

  /** Takes what `character.save` returned, for a world that was saved at the same time. */
  loadCharacter(state: CharacterState): Character {
    return loadCharacter(this.#core, state);
  }

  /** This moment, with its characters, for `restore` to come back to any number of times. */
  checkpoint(): Checkpoint {
    return new Checkpoint(this.#core, this.save());
  }

  /**
   * Goes back to a checkpoint of this world: every body, joint and character of that moment works again, and later
   * ones are destroyed. Given the bytes of a `save`, it keeps the objects of those that it has in common with them.
   */
  restore(moment: Checkpoint | Uint8Array | ArrayBuffer): void {
    if (moment instanceof Checkpoint) return moment.restoreTo(this.#core);
    this.#core.load(bytesOf(moment) ?? refuseValue('moment', 'a checkpoint or a Uint8Array', moment));
    this.#core.adoptHandles();
  }

  /** An independent world that goes on bit for bit, with the same names, colours and characters. */
  clone(): World {
    const copy = World.load(this.save());
    const [bodies, joints] = [this.bodies(), this.joints()];
    copy.bodies().forEach((body, i) => labelBody(body, bodies[i]));
    copy.joints().forEach((joint, i) => (labelJoint(joint, joints[i]).drive = joints[i].drive));
    for (const character of this.characters()) copy.loadCharacter(character.save());
    return copy;
  }

  get disposed(): boolean {
    return this.#core.disposed;
  }

  /** Frees its memory now. Without this, the garbage collector does. */
  dispose(): void {
    this.#core.dispose();
  }

  #report<Item>(name: Call, read: (core: Core, reply: Reply) => Item): Item[] {
    return this.#core.call(name).list((reply) => read(this.#core, reply));
  }

  #query(name: Call, row: number[], mask: unknown): Reply {
    return this.#core.call(name, [...row, ...encode(bits, mask, 'mask')]);
  }

  #probe(name: Call, probe: Probe, rest: number[], mask: unknown): Reply {
    const row = [...encode(layouts.probe, probe, 'probe'), ...rest];
    return renaming(
      (field) => (field.startsWith('geometry') ? `probe.${shapeField(field, probe)}` : field),
      () => this.#query(name, row, mask),
    );
  }
}
