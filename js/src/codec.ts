// Checks the user's values and lays them out as the row of numbers that wasm/stream.hpp reads, and back.

import type { Vec2 } from './definitions.js';
import { nearestWord, refuse, refuseValue } from './errors.js';

/** A reply of the engine. It lies in the engine's memory, so it must be read before the next call. */
export class Reply {
  constructor(
    private readonly numbers: Float64Array,
    private place: number,
  ) {}

  number(): number {
    return this.numbers[this.place++];
  }

  /** Frozen, so that `body.position.x = 1` is an error and not a change that is silently lost. */
  vector(): Vec2 {
    return Object.freeze({ x: this.number(), y: this.number() });
  }

  skip(count: number): this {
    this.place += count;
    return this;
  }

  list<Item>(readItem: (reply: Reply) => Item): Item[] {
    const items = [];
    for (let left = this.number(); left > 0; --left) items.push(readItem(this));
    return items;
  }
}

export interface Codec<Value = unknown> {
  /** Appends the value, or refuses it. For `undefined` it appends NaNs, and the engine keeps what it has. */
  write(row: number[], value: unknown, field: string): void;
  read(reply: Reply): Value;
}

export type Fields = Record<string, unknown>;

/** The numbers for one argument of a call. */
export function encode(codec: Codec, value: unknown, field: string): number[] {
  const row: number[] = [];
  codec.write(row, value, field);
  return row;
}

export const pathTo = (parent: string, key: string) => (parent ? `${parent}.${key}` : key);

function scalar<Value>(
  toNumber: (value: unknown, field: string) => number,
  fromNumber: (number: number) => Value,
): Codec<Value> {
  return {
    write: (row, value, field) => row.push(value === undefined ? NaN : toNumber(value, field)),
    read: (reply) => fromNumber(reply.number()),
  };
}

/** The engine's two bounds: that of lengths and speeds, and that of masses and forces. */
export const ordinary = 1e6;
const heavy = 1e15;

export function checkNumber(value: unknown, field: string, bound = heavy): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) refuseValue(field, 'a finite number', value);
  if (Math.fround(Math.abs(value)) > Math.fround(bound)) {
    refuseValue(field, `at most ${bound === heavy ? '1e15' : '1e6'} in size`, value);
  }
  return value;
}

export function checkWhole(value: unknown, field: string, least: number, most: number): number {
  const fits = typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
  return fits ? value : refuseValue(field, `a whole number from ${least} to ${most}`, value);
}

export function checkFlag(value: unknown, field: string): boolean {
  return typeof value === 'boolean' ? value : refuseValue(field, 'true or false', value);
}

export function checkList(value: unknown, field: string): readonly unknown[] {
  return Array.isArray(value) ? value : refuseValue(field, 'a list', value);
}

export function checkPair(value: unknown, field: string, wanted: string): readonly [unknown, unknown] {
  return Array.isArray(value) && value.length === 2 ? [value[0], value[1]] : refuseValue(field, wanted, value);
}

export function checkVector(value: unknown, field: string, bound = ordinary): Vec2 {
  if (value && typeof value === 'object' && ('x' in value || 'y' in value)) {
    const { x, y } = value as Fields;
    return { x: checkNumber(x, `${field}.x`, bound), y: checkNumber(y, `${field}.y`, bound) };
  }
  const [x, y] = checkPair(value, field, '[x, y] or { x, y }');
  return { x: checkNumber(x, `${field}[0]`, bound), y: checkNumber(y, `${field}[1]`, bound) };
}

/** An object with none but the known keys. Its own fields are named without a prefix if `field` is empty. */
export function checkKeys(value: unknown, field: string, known?: readonly string[]): Fields {
  if (!value || typeof value !== 'object' || Array.isArray(value)) {
    refuseValue(field || 'definition', 'an object', value);
  }
  for (const key in value) {
    if (!known || known.includes(key)) continue;
    const meant = nearestWord(key, known);
    refuse(
      pathTo(field, key || '""'),
      `is not a known key${meant ? `: did you mean ${meant}?` : `. The keys are ${known.join(', ')}`}`,
    );
  }
  return value as Fields;
}

/** The one of several rival keys that is given, if any. */
export function oneOf(fields: Fields, field: string, rivals: readonly string[]): string | undefined {
  const [first, second] = rivals.filter((key) => fields[key] !== undefined);
  return second ? refuse(pathTo(field, second), `cannot be given together with ${first}`) : first;
}

export const number = scalar(checkNumber, Number);
export const flag = scalar((value, field) => Number(checkFlag(value, field)), Boolean);
export const whole = (least: number, most: number) =>
  scalar((value, field) => checkWhole(value, field, least, most), Number);
export const unsigned = whole(0, 0xffffffff);

/** Bits may also come as JavaScript's operators leave them, which is signed: `~2`. */
export const bits = scalar((value, field) => checkWhole(value, field, -(2 ** 31), 0xffffffff) >>> 0, Number);

export function checkChoice(value: unknown, field: string, names: readonly string[]): number {
  const place = names.indexOf(value as string);
  return place < 0 ? refuseValue(field, `one of ${names.join(', ')}`, value) : place;
}

export const choice = <Name extends string>(names: readonly Name[]) =>
  scalar(
    (value, field) => checkChoice(value, field, names),
    (place) => names[place],
  );

function vectorWithin(bound: number): Codec<Vec2> {
  return {
    write(row, value, field) {
      const { x, y } = value === undefined ? { x: NaN, y: NaN } : checkVector(value, field, bound);
      row.push(x, y);
    },
    read: (reply) => reply.vector(),
  };
}

export const vector = vectorWithin(ordinary);
export const force = vectorWithin(heavy);

export function required<Value>(codec: Codec<Value>): Codec<Value> {
  return {
    write: (row, value, field) => (value === undefined ? refuse(field, 'is missing') : codec.write(row, value, field)),
    read: codec.read,
  };
}

export const givenNumber = required(number);
export const givenVector = required(vector);

/** `null` unsets it. */
export function optional<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return {
    write(row, value, field) {
      row.push(value === undefined ? NaN : Number(value !== null));
      if (value !== undefined && value !== null) codec.write(row, value, field);
    },
    read: (reply) => (reply.number() ? codec.read(reply) : undefined),
  };
}

export function list<Item>(codec: Codec<Item>): Codec<Item[]> {
  const item = required(codec);
  return {
    write(row, value, field) {
      const items = value === undefined ? undefined : [...checkList(value, field)];
      row.push(items?.length ?? NaN);
      items?.forEach((each, i) => item.write(row, each, `${field}[${i}]`));
    },
    read: (reply) => reply.list(codec.read),
  };
}

export function pair<Item>(codec: Codec<Item>, wanted: string): Codec<Item[]> {
  const item = required(codec);
  return {
    write(row, value, field) {
      if (value === undefined) for (let i = 0; i < 2; ++i) codec.write(row, value, field);
      else checkPair(value, field, wanted).forEach((each, i) => item.write(row, each, `${field}[${i}]`));
    },
    read: (reply) => [codec.read(reply), codec.read(reply)],
  };
}

/** For a key that is checked, but that the engine is not told of. */
export function aside(check: (value: unknown, field: string) => unknown): Codec<undefined> {
  return {
    write: (_row, value, field) => value === undefined || check(value, field),
    read: () => undefined,
  };
}

export interface RecordCodec extends Codec<Fields> {
  readonly keys: readonly string[];
}

/**
 * An object whose fields cross in the order of `codecs`, after those of the `variant` that it has, if it may have
 * one: that is a single key of several, as a shape has one geometry. What is unset is left out when it is read.
 */
export function record(codecs: Record<string, Codec>, variant: Record<string, Codec> = {}): RecordCodec {
  const entries = Object.entries(codecs);
  const kinds = Object.keys(variant);
  const keys = [...kinds, ...Object.keys(codecs)];
  return {
    keys,
    write(row, value, field) {
      const fields = checkKeys(value, field, keys);
      const kind = oneOf(fields, field, kinds);
      if (kinds.length > 0) row.push(kind ? kinds.indexOf(kind) : NaN);
      if (kind) variant[kind].write(row, fields[kind], pathTo(field, kind));
      for (const [key, codec] of entries) codec.write(row, fields[key], pathTo(field, key));
    },
    read(reply) {
      const fields: Fields = {};
      if (kinds.length > 0) {
        const kind = kinds[reply.number()];
        fields[kind] = variant[kind].read(reply);
      }
      for (const [key, codec] of entries) {
        const value = codec.read(reply);
        if (value !== undefined) fields[key] = value;
      }
      return fields;
    },
  };
}
