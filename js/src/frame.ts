// A body's frame. Each operation rounds to a float as carom/math.hpp does, so a joint that is defined here has
// the same bits as one that `carom simulate` reads from a file.

import type { Vec2 } from './definitions.js';

export interface Frame {
  position: Vec2;
  angle: number;
  /** The cosine and sine of the angle. */
  turn: Vec2;
}

export const worldFrame: Frame = { position: { x: 0, y: 0 }, angle: 0, turn: { x: 1, y: 0 } };

const float = Math.fround;
const vector = (x: number, y: number): Vec2 => Object.freeze({ x: float(x), y: float(y) });
const difference = (a: Vec2, b: Vec2) => vector(float(a.x) - b.x, float(a.y) - b.y);

function rotated(v: Vec2, cosine: number, sine: number): Vec2 {
  const { x, y } = vector(v.x, v.y);
  return vector(float(cosine * x) - float(sine * y), float(sine * x) + float(cosine * y));
}

export const directionToLocal = ({ turn }: Frame, direction: Vec2) => rotated(direction, turn.x, -turn.y);
export const toLocal = (frame: Frame, point: Vec2) => directionToLocal(frame, difference(point, frame.position));

export function toWorld({ position, turn }: Frame, point: Vec2): Vec2 {
  const arm = rotated(point, turn.x, turn.y);
  return vector(position.x + arm.x, position.y + arm.y);
}

export function distanceBetween(from: Vec2, to: Vec2): number {
  const { x, y } = difference(to, from);
  return float(Math.sqrt(float(float(x * x) + float(y * y))));
}
