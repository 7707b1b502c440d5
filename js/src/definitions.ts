// Units are metres, kilograms, seconds and radians; y is up. The keys are those of a scene file, in camelCase.

import type { Body } from './body.js';

/** A point or a direction. Those that Carom returns are frozen copies. */
export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

/** `{ x, y }` or `[x, y]`. */
export type Vec2Like = Vec2 | readonly number[];

export interface WorldDefinition {
  /** Default `[0, -10]`. */
  gravity?: Vec2Like;
  /** Whether bodies at rest stop costing time. Default true. */
  sleep?: boolean;
  /**
   * For a game that would rather be on time than exact: once a step has solved so many constraints by exact methods,
   * it finishes with rougher ones. Some 10,000 take a millisecond. A run still repeats. By default there is none.
   */
  workLimit?: number | null;
}

/** What can be told of a body or a joint. The engine ignores it, and a snapshot does not hold it. */
export interface Label {
  name?: string;
  /** `#rrggbb`, or red, amber, green, blue, purple, teal or white. It reads back as `#rrggbb`. */
  colour?: string;
}

/** Exactly one of these is given. `Point` is the form of its points. */
export interface ConvexGeometry<Point = Vec2Like> {
  /** The radius. */
  circle?: number;
  /** The full width and height. */
  box?: Point;
  /** 3 to 64 convex corners, in order either way round. */
  polygon?: readonly Point[];
  capsule?: { from: Point; to: Point; radius: number };
  /** Solid from both sides, and without mass. */
  segment?: { from: Point; to: Point };
}

/** How the values of two touching shapes make one. If both choose, the later in this list wins. */
export type Mixing = 'geometric_mean' | 'average' | 'minimum' | 'product' | 'maximum';

/** Two shapes meet if each one's mask has a bit of the other's category. */
export interface Filter {
  /** Default 1. */
  category?: number;
  /** Default: every bit. */
  mask?: number;
}

/** One geometry, and what it is made of. In a change, `null` unsets a key. */
export interface ShapeDefinition<Point = Vec2Like> extends ConvexGeometry<Point>, Filter {
  /** A geometry: 3 to 1,024 corners of any polygon that does not cross itself, concave too. */
  outline?: readonly Point[];
  /** Of the geometry within the body. */
  offset?: Point;
  angle?: number;
  /** Kilograms per square metre. Default 1. */
  density?: number;
  /** Default 0.6. A pair takes the geometric mean. */
  friction?: number;
  /** At rest, if it is greater than `friction`. */
  staticFriction?: number | null;
  /** From 0, the default, to 1. A pair takes the larger. */
  restitution?: number;
  /** Resisting torque over normal force and radius. */
  rollingResistance?: number;
  frictionMixing?: Mixing | null;
  restitutionMixing?: Mixing | null;
  /** Shapes of the same negative group never meet; of the same positive group, always. */
  group?: number;
  /** If false, it only adds mass and answers queries. */
  collides?: boolean;
  /** It reports what overlaps it, and pushes nothing. */
  sensor?: boolean;
  /** It is solid only to what comes from this side, in the body's frame. */
  oneWay?: Point | null;
  /** A conveyor: its surface runs clockwise at this speed. */
  surfaceSpeed?: number;
  /** It pushes nothing, but buoys and slows what is inside it. `drag` is per second. */
  fluid?: { density?: number; drag?: number } | null;
}

/** A static body never moves. A kinematic one keeps its velocity, whatever it meets. */
export type BodyType = 'dynamic' | 'static' | 'kinematic';

/** In a change, `null` unsets a key. */
export interface BodyDefinition<Point = Vec2Like> extends Label {
  /** One or more. */
  shapes: readonly ShapeDefinition<Point>[];
  /** Default `'dynamic'`. */
  type?: BodyType;
  position?: Point;
  angle?: number;
  /** Of the centre of mass. */
  velocity?: Point;
  angularVelocity?: number;
  /** In place of what the shapes give. Given alone, the inertia scales with it. */
  mass?: number | null;
  inertia?: number | null;
  /** Left alone, a speed decays as exp(-drag × time). */
  linearDrag?: number;
  angularDrag?: number;
  gravityScale?: number;
  fixedRotation?: boolean;
  maxSpeed?: number | null;
  /** For games seen from above: it loses this many m/s each second, and stops dead. */
  floorFriction?: number;
  /** A whole number of yours, from 0 to 2⁵³. Snapshots keep it. */
  userData?: number;
  /** The Sandbox draws its path. */
  tracer?: boolean;
  /** The Sandbox's tools pass over it. */
  locked?: boolean;
}

/** Its ends are given in one of three ways. What it leaves out is taken from where the bodies are. */
export interface JointBase extends Label {
  /** Two bodies, or one to join it to the world. */
  bodies: readonly Body[];
  /** One point of the world, for both ends. */
  anchor?: Vec2Like;
  /** A point of the world for each end. */
  anchors?: readonly Vec2Like[];
  /** A point for each end, in its body's frame. */
  localAnchors?: readonly Vec2Like[];
  /** Whether its bodies still collide with each other. Default false. */
  bodiesCollide?: boolean;
  /** From 0 to 1: how a rope rebounds when it snaps taut, or a joint from its limit. */
  restitution?: number;
  /** It breaks beyond this load, impacts included. */
  breakForce?: number | null;
  breakTorque?: number | null;
}

export interface Motor {
  /** Radians or metres a second. At 0, the default, it is a brake. */
  speed?: number;
  /** Newton metres or newtons. */
  maxEffort: number;
  /** The speed at which the Sandbox's right arrow runs it. It reads back as `joint.drive`. */
  drive?: number;
}

export interface Driven {
  /** `[lower, upper]`, of a revolute joint's angle, or else of the travel. */
  limit?: readonly number[] | null;
  motor?: Motor | null;
}

export interface Aligned {
  /** The joint's angle is that of the second body, less that of the first, less this. */
  referenceAngle?: number;
}

export interface OnLine {
  /** The line's direction in the world. */
  axis?: Vec2Like;
  /** The same in the first body's frame. */
  localAxis?: Vec2Like;
}

export interface Sprung {
  /** Newtons per metre. Default 100. */
  stiffness?: number;
  /** Newton seconds per metre. */
  damping?: number;
}

/** What each type of joint holds, and its own keys. */
export interface JointKeys {
  /** The ends together: a hinge. */
  revolute: Aligned & Driven;
  /** The ends `length` apart. */
  rod: { length?: number };
  /** The ends at most `length` apart. */
  rope: { length?: number };
  /** By Hooke's law. */
  spring: Sprung & { length?: number };
  /** The ends together, and the angle. */
  weld: Aligned;
  /** The second end on a line through the first, by default `[1, 0]`, and the angle. */
  slider: OnLine & Aligned & Driven;
  /** The second end toward the first, with bounded force: a pointer's grip. Defaults 5 Hz, 0.7 and 500 m/s². */
  drag: { frequency?: number; dampingRatio?: number; maxAcceleration?: number };
  /** An axle on a sprung line, by default `[0, 1]`. Its motor turns the second body. */
  wheel: OnLine & Sprung & Driven;
  /** The second body turning `ratio` times as fast as the first. */
  gear: { ratio?: number };
  /** A rope over two points of the world: the first length plus `ratio` times the second is at most `length`. */
  pulley: { pulleys: readonly Vec2Like[]; ratio?: number; length?: number };
}

export type JointType = keyof JointKeys;

export type JointDefinition<Type extends JointType = JointType> = {
  [Each in Type]: { type: Each } & JointBase & JointKeys[Each];
}[Type];

export type JointChanges<Type extends JointType = JointType> = {
  [Each in Type]: Partial<JointBase & JointKeys[Each]>;
}[Type];

export interface CharacterDefinition extends Filter {
  /** Of the middle of its feet. */
  position?: Vec2Like;
  /** Of its upright box. Default `[0.6, 1.6]`. */
  size?: Vec2Like;
  /** The steepest that it stands on, in radians up to 1.5. Default 0.9. */
  maxSlope?: number;
  /** Default 0.3. */
  stepHeight?: number;
  /** What a dynamic body bears while it stands there. Default 1. */
  mass?: number;
  /** The most with which it pushes a dynamic body. Default 20. */
  pushForce?: number;
  gravityScale?: number;
}

/** A convex shape that is in no world, for queries. */
export interface Probe extends ConvexGeometry {
  position?: Vec2Like;
  angle?: number;
}

/** A blast that pushes each dynamic body away, by the width that the body turns to it. */
export interface Explosion {
  centre?: Vec2Like;
  /** Within this it has its whole strength. Default 1. */
  radius?: number;
  /** Over this much further it fades to nothing. */
  falloff?: number;
  /** Newton seconds for each metre of width. Negative pulls inward. Default 1. */
  impulsePerMetre?: number;
  mask?: number;
}
