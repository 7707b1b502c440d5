// The command-line programs. Each returns what was printed, and throws if the command failed.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

import { root } from './server.mjs';

const options = /** @type {const} */ ({ cwd: root, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 26 });

/** @param {string[]} words */
export function native(words) {
  return execFileSync(process.env.CAROM ?? join(root, 'build/release/bin/carom'), words, options);
}

/**
 * Saves a random world natively, and returns the hash that it has 300 steps later.
 * @param {number} seed
 * @param {string} file
 */
export function saveRandomWorld(seed, file) {
  return execFileSync(join(root, 'build/snapshot/bin/bench_snapshot'), [String(seed), file], options).trim();
}

/** @param {string[]} words */
export function underNode(words) {
  return execFileSync(process.execPath, [join(root, 'build/web/carom.js'), ...words], options);
}

/** @param {string[]} words */
export function onArm(words) {
  return execFileSync('qemu-aarch64', [join(root, 'build/arm/bin/carom'), ...words], options);
}
