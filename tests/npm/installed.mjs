// The package as tests/npm/run has installed it, and what its tests share.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { native } from '../web/programs.mjs';

export const project = process.env.CAROM_PROJECT ?? assert.fail('run this through tests/npm/run');
export const tarball = process.env.CAROM_TARBALL ?? assert.fail();
export const dist = join(project, 'node_modules/carom/dist');

/** @type {typeof import('carom')} */
export const carom = await import(pathToFileURL(join(dist, 'carom.js')).href);

/** A path in a new folder, which goes with the project. @param {string} name */
export const scratch = (name) => join(mkdtempSync(join(project, 'scratch-')), name);

/**
 * Runs a module in a process of its own within the project, and returns what it printed.
 * @param {string} code
 * @param {string[]} flags
 */
export function runInProject(code, flags = []) {
  const options = /** @type {const} */ ({ cwd: project, input: code, encoding: 'utf8', stdio: 'pipe' });
  return execFileSync(process.execPath, ['--input-type=module', ...flags], options).trim();
}

/**
 * The last line of `carom simulate`.
 * @param {string} file
 * @param {number} steps
 * @param {string[]} more
 * @returns {{hash: string, bodies: number[][], joints: (number[] | null)[]}}
 */
export const simulate = (file, steps, ...more) =>
  JSON.parse(native(['simulate', file, '--steps', `${steps}`, ...more]));

/**
 * @param {import('carom').World} world
 * @param {number} steps
 */
export function run(world, steps) {
  for (let i = 0; i < steps; ++i) world.step();
  return world;
}

/** A world whose floor lies at y = 0. */
export function withFloor() {
  const world = new carom.World();
  return { world, floor: world.createBody({ type: 'static', position: [0, -1], shapes: [{ box: [100, 2] }] }) };
}

/**
 * @param {number | import('carom').Vec2 | undefined} actual
 * @param {number | number[]} expected
 */
export function near(actual, expected, tolerance = 1e-3) {
  const numbers = typeof actual === 'object' ? [actual.x, actual.y] : [actual ?? NaN];
  const close = [expected].flat().every((each, i) => Math.abs(numbers[i] - each) <= tolerance);
  assert.ok(close, `${numbers} is not within ${tolerance} of ${expected}`);
}

/**
 * @param {() => unknown} call
 * @param {string} field
 * @param {RegExp} problem
 */
export function refused(call, field, problem = /./) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof carom.CaromError, String(error));
    assert.equal(error.field, field, error.message);
    assert.ok(error.message.startsWith(`${field} `));
    assert.match(error.problem, problem);
    return true;
  });
}

/** Lets a test pass what the types forbid. @type {(value: unknown) => any} */
export const wrong = (value) => value;

/** The options of every property test. */
export const seeded = { seed: 20, numRuns: 150 };
