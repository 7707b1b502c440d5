import type { Body } from './body.js';
import { checkFlag, checkKeys, checkNumber, checkVector, encode, number, ordinary } from './codec.js';
import type { Core } from './core.js';
import type { CharacterDefinition, Vec2, Vec2Like } from './definitions.js';
import { refuse } from './errors.js';
import type { Handle } from './handles.js';
import * as layouts from './layouts.js';
import type { Shape } from './shape.js';

/** What a character stands on. */
export interface Ground {
  shape: Shape;
  normal: Vec2;
  point: Vec2;
}

/** All of a character that its world's snapshot lacks. It survives `JSON.stringify` and `postMessage`. */
export interface CharacterState extends Required<CharacterDefinition> {
  position: Vec2;
  size: Vec2;
  velocity: Vec2;
  carried: Vec2;
  dropsThrough: boolean;
  body: readonly [number, number];
  ground?: { body: readonly [number, number]; shape: number; normal: Vec2; point: Vec2; localPoint: Vec2 };
}

const frozenVector = (value: unknown, field: string) => Object.freeze(checkVector(value, field));

/** Gives a body a state, and the character that it has had or else a new one. */
function install(core: Core, body: Body, state: CharacterState): Character {
  const character = core.characters.get(body)?.character ?? new Character(core, body);
  core.characters.set(body, { character, state });
  return character;
}

/** @internal */
export function createCharacter(core: Core, definition: CharacterDefinition): Character {
  checkKeys(definition, '', layouts.characterDefinitionKeys);
  const reply = core.call('character_create', encode(layouts.character, definition, ''));
  const state = layouts.character.read(reply) as unknown as CharacterState;
  const body = core.bodies.add(state.body);
  core.placed.add(body.index);
  return install(core, body, state);
}

/** @internal */
export function loadCharacter(core: Core, given: CharacterState): Character {
  encode(layouts.character, given, 'state');
  for (const key of layouts.character.keys) {
    if (key !== 'ground' && given[key as keyof CharacterState] === undefined) refuse(`state.${key}`, 'is missing');
  }
  const body = core.bodies.find(given.body as Handle);
  if (body.destroyed) refuse('state.body', 'is not a body of this world');
  const state = structuredClone(given);
  for (const key of ['position', 'size', 'velocity', 'carried'] as const) state[key] = frozenVector(state[key], key);
  return install(core, body, state);
}

/**
 * An upright box that goes where it is told and stops at what is in the way, so it never slips, bounces or topples.
 * Call `move` once before each step.
 */
export class Character {
  readonly #core: Core;

  /** @internal */
  constructor(
    core: Core,
    /** A kinematic box that follows it, which other bodies meet and queries see. */
    readonly body: Body,
  ) {
    this.#core = core;
  }

  get destroyed(): boolean {
    return this.body.destroyed;
  }

  /** Of the middle of its feet. */
  get position(): Vec2 {
    return this.#state().position;
  }
  set position(value: Vec2Like) {
    const position = frozenVector(value, 'position');
    this.#change({ position, ground: undefined });
    this.body.position = position;
  }

  /** Relative to what carries it. Gravity and obstacles change it. */
  get velocity(): Vec2 {
    return this.#state().velocity;
  }
  set velocity(value: Vec2Like) {
    this.#change({ velocity: frozenVector(value, 'velocity') });
  }

  /** While this is set it falls through one-way platforms. */
  get dropsThrough(): boolean {
    return this.#state().dropsThrough;
  }
  set dropsThrough(value: boolean) {
    this.#change({ dropsThrough: checkFlag(value, 'dropsThrough') });
  }

  /** `null` in the air. */
  get ground(): Ground | null {
    const { ground } = this.#state();
    if (!ground) return null;
    const shape = this.#core.shapeOf(this.#core.bodies.find(ground.body), ground.shape);
    return { shape, normal: ground.normal, point: ground.point };
  }

  /** Sets its speed to the right. */
  walk(speed: number): void {
    this.velocity = [checkNumber(speed, 'speed', ordinary), this.velocity.y];
  }

  /** Sets its speed upward, on the ground or not. */
  jump(speed: number): void {
    this.velocity = [this.velocity.x, checkNumber(speed, 'speed', ordinary)];
  }

  /** Moves it for one step, of 1/60 s unless told. */
  move(seconds?: number): void {
    const row = [...encode(layouts.character, this.#state(), ''), ...encode(number, seconds, 'seconds')];
    const state = layouts.character.read(this.#core.call('character_move', row));
    install(this.#core, this.body, state as unknown as CharacterState);
  }

  /** To store or send beside `world.save()`, for `world.loadCharacter`. */
  save(): CharacterState {
    return structuredClone(this.#state());
  }

  /** Destroys its body too. */
  destroy(): void {
    this.#state();
    this.body.destroy();
  }

  #state(): CharacterState {
    if (this.#core.disposed) refuse('world', 'was disposed');
    return this.#core.characters.get(this.body)?.state ?? refuse('character', 'was destroyed');
  }

  #change(changes: Partial<CharacterState>): void {
    install(this.#core, this.body, { ...this.#state(), ...changes });
  }
}
