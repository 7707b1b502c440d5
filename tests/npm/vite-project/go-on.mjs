import { World } from 'carom';

/** @typedef {{bytes: number[], steps: number}} Job */

/** @param {Job} job */
export function goOn({ bytes, steps }) {
  const world = World.load(Uint8Array.from(bytes));
  for (let i = 0; i < steps; ++i) world.step();
  return { hash: world.hash(), bytes: [...world.save()] };
}
