// What steps and queries report, in the order in which wasm/fields.hpp lists the engine's fields.

import type { Body } from './body.js';
import type { Reply } from './codec.js';
import type { Core } from './core.js';
import type { Vec2 } from './definitions.js';
import { readHandle } from './handles.js';
import type { Joint } from './joint.js';
import type { Shape } from './shape.js';

/** Where two shapes touch. */
export interface Touch {
  a: Shape;
  b: Shape;
  point: Vec2;
  /** From `a` toward `b`. */
  normal: Vec2;
}

export interface ContactBegan extends Touch {
  kind: 'contactBegan';
  /** Of approach, along the normal. */
  speed: number;
}

/** A body that was destroyed parts from what it touched, so either shape may be `destroyed`. */
export interface Crossing {
  kind: 'contactEnded' | 'sensorEntered' | 'sensorLeft';
  /** The sensor or the fluid, if there is one. */
  a: Shape;
  b: Shape;
}

export type ShapeEvent = ContactBegan | Crossing;

export interface Impact extends Touch {
  /** On `b`, with friction, in newton seconds. `a` got the opposite. */
  impulse: Vec2;
  /** Of approach, along the normal. */
  speed: number;
  /** Into the step. */
  seconds: number;
}

export interface Contact extends Touch {
  /** On `b`, with friction. Impacts are not counted. */
  force: Vec2;
}

export interface BrokenJoint {
  /** It is destroyed. */
  joint: Joint;
  bodies: Body[];
  /** Its second end, in the world. */
  point: Vec2;
  /** The load that broke it. */
  force: Vec2;
  torque: number;
}

export interface Hit {
  shape: Shape;
  point: Vec2;
  /** Out of the shape. */
  normal: Vec2;
  /** Of the way. */
  fraction: number;
}

export interface ClosestPoints {
  pointA: Vec2;
  pointB: Vec2;
  /** From the first shape toward the second. */
  normal: Vec2;
  /** Negative where they overlap, by as far as would part them. */
  distance: number;
}

/** Its `pointA` is on the shape, and `pointB` on the probe. */
export interface NearShape extends ClosestPoints {
  shape: Shape;
}

const eventKinds = ['contactBegan', 'contactEnded', 'sensorEntered', 'sensorLeft'] as const;

function readTouch({ readShape }: Core, reply: Reply): Touch {
  return { a: readShape(reply), b: readShape(reply), point: reply.vector(), normal: reply.vector() };
}

/** @internal */
export function readEvent(core: Core, reply: Reply): ShapeEvent {
  const kind = eventKinds[reply.number()];
  const { a, b, point, normal } = readTouch(core, reply);
  const speed = reply.number();
  return kind === 'contactBegan' ? { kind, a, b, point, normal, speed } : { kind, a, b };
}

/** @internal */
export function readImpact(core: Core, reply: Reply): Impact {
  const { a, b, point, normal } = readTouch(core, reply);
  return { a, b, point, normal, impulse: reply.vector(), speed: reply.number(), seconds: reply.number() };
}

/** @internal */
export function readContact(core: Core, reply: Reply): Contact {
  const { a, b, point, normal } = readTouch(core, reply);
  return { a, b, point, normal, force: reply.vector() };
}

/** @internal */
export function readBrokenJoint(core: Core, reply: Reply): BrokenJoint {
  const joint = core.joints.read(reply);
  const handles = [readHandle(reply), readHandle(reply)].filter(([index]) => index > 0);
  const bodies = handles.map((handle) => core.bodies.find(handle));
  return { joint, bodies, point: reply.vector(), force: reply.vector(), torque: reply.number() };
}

/** @internal */
export function readHit(core: Core, reply: Reply): Hit | null {
  if (!reply.number()) return null;
  return { shape: core.readShape(reply), point: reply.vector(), normal: reply.vector(), fraction: reply.number() };
}

/** @internal */
export function readClosestPoints(reply: Reply): ClosestPoints {
  return { pointA: reply.vector(), pointB: reply.vector(), normal: reply.vector(), distance: reply.number() };
}
