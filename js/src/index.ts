export { Body } from './body.js';
export { Character } from './character.js';
export type { CharacterState, Ground } from './character.js';
export type { Checkpoint } from './checkpoint.js';
export type * from './definitions.js';
export { CaromError } from './errors.js';
export { angleOf, convexPieces, direction } from './geometry.js';
export { Joint } from './joint.js';
export { Loop } from './loop.js';
export type { LoopOptions } from './loop.js';
export type {
  BrokenJoint,
  ClosestPoints,
  Contact,
  ContactBegan,
  Crossing,
  Hit,
  Impact,
  NearShape,
  ShapeEvent,
  Touch,
} from './reports.js';
export { loadScene } from './scene.js';
export type { Scene } from './scene.js';
export { Shape } from './shape.js';
export { World } from './world.js';
