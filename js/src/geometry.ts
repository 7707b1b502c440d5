// The engine's own arithmetic, which needs no world.

import { encode, givenNumber, givenVector } from './codec.js';
import type { Vec2, Vec2Like } from './definitions.js';
import { refuse } from './errors.js';
import { Instance } from './instance.js';
import * as layouts from './layouts.js';

/** The cosine and sine of an angle. `Math.cos` and `Math.sin` differ between browsers; this does not. */
export function direction(angle: number): Vec2 {
  return Instance.any()
    .call('direction_of_angle', 0, encode(givenNumber, angle, 'angle'))
    .vector();
}

/** From -π to π: an `atan2` that is the same in every browser. */
export function angleOf(vector: Vec2Like): number {
  return Instance.any()
    .call('angle_of_vector', 0, encode(givenVector, vector, 'vector'))
    .number();
}

/** The convex polygons, each anticlockwise, that fill an outline: for renderers that draw only those. */
export function convexPieces(outline: readonly Vec2Like[]): Vec2[][] {
  const reply = Instance.any().call('cut_outline', 0, encode(layouts.outline, outline, 'outline'));
  const pieces = reply.list(layouts.outline.read);
  return pieces.length > 0 ? pieces : refuse('outline', 'must have 3 to 1024 corners, and not cross or touch itself');
}
