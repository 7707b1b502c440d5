// The tarball as a thing to install: its size, its manifest, its types and its manual.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { root } from '../web/server.mjs';
import { dist, project, runInProject, scratch, tarball } from './installed.mjs';

/**
 * Runs one of the checkout's tools in the project, and fails with what it printed.
 * @param {string} name
 * @param {string[]} words
 */
function tool(name, words) {
  const { status, stdout, stderr } = spawnSync(join(root, 'node_modules/.bin', name), words, {
    cwd: project,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

test('the module is at most 120 kB gzipped', (t) => {
  const [engine, debug] = ['carom.js', 'debug.js'].map((name) => gzipSync(readFileSync(join(dist, name))).length);
  t.diagnostic(`carom: ${engine} bytes gzipped; carom/debug: ${debug}`);
  assert.ok(engine <= 120_000, `${engine} bytes`);
});

test("it has the project's version, and no dependencies", () => {
  const version = /project\(Carom VERSION (\S+)/.exec(readFileSync(join(root, 'CMakeLists.txt'), 'utf8'))?.[1];
  assert.equal(basename(tarball), `carom-${version}.tgz`);
  assert.equal(JSON.parse(readFileSync(join(dist, '../package.json'), 'utf8')).dependencies, undefined);
});

test('publint has nothing to say', () => assert.match(tool('publint', ['run', tarball, '--strict']), /All good/));

test('the types are right under every resolution', () => {
  assert.match(tool('attw', [tarball, '--no-definitely-typed']), /No problems found/);
});

test("the manual's examples compile under tsc --strict, and print what they say", () => {
  const manual = readFileSync(join(root, 'docs/javascript.md'), 'utf8');
  const program = [...manual.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code).join('\n');
  const promised = [...program.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
  assert.ok(promised.length >= 10);
  const source = scratch('manual.ts');
  writeFileSync(source, program);
  tool('tsc', ['--strict', '--target', 'es2022', '--module', 'nodenext', source]);
  assert.deepEqual(runInProject(readFileSync(source.replace(/ts$/, 'js'), 'utf8')).split('\n'), promised);
});

test('the types refuse mistakes, and serve a server that has no DOM', () => {
  const source = scratch('mistakes.ts');
  writeFileSync(
    source,
    `import { World } from 'carom';
    const world = new World();
    const ball = world.createBody({ shapes: [{ circle: 1 }] });
    const rope = world.createJoint({ type: 'rope', bodies: [ball] });
    rope.set({ length: 2 });
    for (const joint of [rope, ...world.joints()]) joint.destroy();
    // @ts-expect-error
    world.createBody({ postion: [0, 0], shapes: [] });
    // @ts-expect-error
    world.createJoint({ type: 'rope', bodies: [ball], stiffness: 1 });
    // @ts-expect-error
    rope.set({ motor: null });
    // @ts-expect-error
    ball.position.x = 1;`,
  );
  tool('tsc', ['--strict', '--noEmit', '--lib', 'es2022', '--target', 'es2022', '--module', 'preserve', source]);
});

test('node runs it through import, through require and in a worker', () => {
  const printed = runInProject(`
    import { once } from 'node:events';
    import { createRequire } from 'node:module';
    import { Worker } from 'node:worker_threads';
    import * as imported from 'carom';
    function fall({ World }) {
      const world = new World();
      const ball = world.createBody({ shapes: [{ circle: 1 }] });
      world.step(0.1);
      return ball.velocity.y.toFixed(3);
    }
    const required = createRequire(process.cwd() + '/')('carom');
    const code = "require('node:worker_threads').parentPort.postMessage((" + fall + ")(require('carom')))";
    const [inWorker] = await once(new Worker(code, { eval: true, execArgv: [] }), 'message');
    console.log(fall(imported), required.World === imported.World, inWorker);`);
  assert.equal(printed, '-1.000 true -1.000');
});

test('without WebAssembly the import works, and the first world says what is missing', () => {
  const code = `import { World } from 'carom';
    delete globalThis.WebAssembly;
    try { new World(); } catch (error) { console.log(error.message); }`;
  assert.match(runInProject(code), /^WebAssembly with SIMD is needed/);
});
