// The keys of each definition, in the order in which wasm/fields.hpp lists the engine's fields.

import {
  aside,
  bits,
  checkFlag,
  checkNumber,
  choice,
  flag,
  givenNumber,
  givenVector,
  list,
  number,
  oneOf,
  optional,
  ordinary,
  pair,
  record,
  required,
  unsigned,
  vector,
  whole,
} from './codec.js';
import type { Codec, Fields, RecordCodec } from './codec.js';
import type { BodyType, JointType, Mixing } from './definitions.js';
import { refuse } from './errors.js';
import { checkColour, checkText } from './labels.js';

const points = list(vector);
const ends = { from: givenVector, to: givenVector };
const convexGeometries = {
  circle: number,
  box: vector,
  polygon: points,
  capsule: record({ ...ends, radius: givenNumber }),
  segment: record(ends),
};
const geometries = { ...convexGeometries, outline: points };
const geometryKeys = Object.keys(geometries);

/** The key under which a shape or a probe has its geometry. */
export const geometryKeyOf = (shape: object) => oneOf(shape as Fields, '', geometryKeys);

function needingGeometry(layout: RecordCodec): Codec<Fields> {
  const names = layout.keys.filter((key) => geometryKeys.includes(key)).join(', ');
  return {
    write(row, value, field) {
      layout.write(row, value, field);
      if (!geometryKeyOf(value as Fields)) refuse(field, `must have one of ${names}`);
    },
    read: layout.read,
  };
}

const label = { name: aside(checkText), colour: aside(checkColour) };
const filter = { category: bits, mask: bits };
const mixing = optional(choice<Mixing>(['geometric_mean', 'average', 'minimum', 'product', 'maximum']));

export const world = record({ gravity: vector, sleep: flag, workLimit: optional(unsigned) });

export const shapeChanges = record(
  {
    offset: vector,
    angle: number,
    density: number,
    friction: number,
    restitution: number,
    rollingResistance: number,
    staticFriction: optional(number),
    frictionMixing: mixing,
    restitutionMixing: mixing,
    ...filter,
    collides: flag,
    sensor: flag,
    group: whole(-(2 ** 31), 2 ** 31 - 1),
    oneWay: optional(vector),
    surfaceSpeed: number,
    fluid: optional(record({ density: number, drag: number })),
  },
  geometries,
);

export const bodyType = choice<BodyType>(['dynamic', 'static', 'kinematic']);

export const body = record({
  type: bodyType,
  position: vector,
  angle: number,
  velocity: vector,
  angularVelocity: number,
  shapes: list(needingGeometry(shapeChanges)),
  mass: optional(number),
  inertia: optional(number),
  linearDrag: number,
  angularDrag: number,
  gravityScale: number,
  fixedRotation: flag,
  maxSpeed: optional(number),
  floorFriction: number,
  userData: whole(0, 2 ** 53),
  ...label,
  tracer: aside(checkFlag),
  locked: aside(checkFlag),
});

export const twoPoints = pair(vector, 'two points');
const handle = pair(unsigned, 'two whole numbers');

/** joint-definition.ts turns such a key into those that the engine takes. */
const translated = aside(() => {});
const line = { localAxis: vector, axis: translated };
const sprung = { stiffness: number, damping: number };
const driven = {
  limit: optional(pair(number, '[lower, upper]')),
  motor: optional(
    record({
      speed: number,
      maxEffort: givenNumber,
      drive: aside((value, field) => checkNumber(value, field, ordinary)),
    }),
  ),
};
const jointKinds: Record<JointType, Record<string, Codec>> = {
  revolute: { referenceAngle: number, ...driven },
  rod: { length: number },
  rope: { length: number },
  spring: { length: number, ...sprung },
  weld: { referenceAngle: number },
  slider: { ...line, referenceAngle: number, ...driven },
  drag: { frequency: number, dampingRatio: number, maxAcceleration: number },
  wheel: { ...line, ...sprung, ...driven },
  gear: { ratio: number },
  pulley: { pulleys: twoPoints, ratio: number, length: optional(number) },
};
export const jointTypes = Object.keys(jointKinds) as JointType[];

/** By the place of the type. Here `bodies` are two handles, of which `[0, 0]` is the world itself. */
export const joints = Object.values(jointKinds).map((kind) =>
  record({
    type: choice(jointTypes),
    ...kind,
    bodies: pair(handle, 'two handles'),
    localAnchors: twoPoints,
    anchor: translated,
    anchors: translated,
    bodiesCollide: flag,
    restitution: number,
    breakForce: optional(number),
    breakTorque: optional(number),
    ...label,
  }),
);

const characterKeys = {
  size: vector,
  maxSlope: number,
  stepHeight: number,
  mass: number,
  pushForce: number,
  gravityScale: number,
  ...filter,
  position: vector,
};
export const characterDefinitionKeys = Object.keys(characterKeys);
export const character = record({
  ...characterKeys,
  velocity: vector,
  dropsThrough: flag,
  body: handle,
  ground: optional(
    record({
      body: required(handle),
      shape: required(unsigned),
      normal: givenVector,
      point: vector,
      localPoint: vector,
    }),
  ),
  carried: vector,
});

export const probe = needingGeometry(record({ position: vector, angle: number }, convexGeometries));
export const outline = required(points);
export const explosion = record({
  centre: vector,
  radius: number,
  falloff: number,
  impulsePerMetre: number,
  mask: bits,
});
