// These count what is held, which does not depend on the machine. `scripts/bench package` measures the process.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { carom, near, run, runInProject, withFloor } from './installed.mjs';

/**
 * Runs code that has `makeWorld()`, and `engines()` for the instances of the engine that are still held.
 * @param {string} code
 * @param {string[]} flags
 */
function watching(code, flags = []) {
  const start = `
    import { World } from 'carom';
    const made = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, args) {
        const instance = new Instance(...args);
        if (instance.exports.bytes_in_use) made.push(new WeakRef(instance.exports));
        return instance;
      },
    });
    const engines = () => made.map((reference) => reference.deref()).filter(Boolean);
    async function collectUntil(done) {
      for (let tries = 0; tries < 200 && !done(); ++tries) {
        await new Promise((resolve) => setTimeout(resolve, 1));
        gc();
        await new Promise((resolve) => setTimeout(resolve, 1));
      }
    }
    function makeWorld() {
      const world = new World();
      for (let i = 0; i < 5; ++i) world.createBody({ position: [0, i], shapes: [{ box: [1, 1] }] });
      world.step();
      return world;
    }`;
  return JSON.parse(runInProject(start + code, ['--expose-gc', ...flags]));
}

test('10,000 worlds that are disposed of leave not a byte', () => {
  const [before, after] = watching(`
    const held = () => engines().map((engine) => [engine.bytes_in_use(), engine.memory.buffer.byteLength]);
    for (let i = 0; i < 10; ++i) makeWorld().dispose();
    const before = held();
    for (let i = 0; i < 10_000; ++i) makeWorld().dispose();
    console.log(JSON.stringify([before, held()]));`);
  assert.equal(before.length, 1);
  assert.deepEqual(after, before);
});

test('10,000 worlds that are only dropped go too, and one that is kept by a body goes on', () => {
  const { made, instances, bytes, oneWorld, alive } = watching(`
    const [kept] = makeWorld().bodies();
    const total = () => engines().reduce((sum, engine) => sum + engine.bytes_in_use(), 0);
    const oneWorld = total();
    for (let i = 0; i < 10_000; ++i) makeWorld();
    await collectUntil(() => total() < 10 * oneWorld && engines().length <= 2);
    const report = { made: made.length, instances: engines().length, bytes: total(), oneWorld };
    console.log(JSON.stringify({ ...report, alive: kept.velocity.y < 0 }));`);
  assert.ok(made > 2 && instances <= 2, `${instances} of ${made} instances are held`);
  assert.ok(bytes < 10 * oneWorld, `${bytes} bytes are held`);
  assert.ok(alive);
});

test('a search that keeps one world of each round uses the room of the rest again', () => {
  const pinned = watching(`
    const shapes = Array(1000).fill({ circle: 1 });
    const best = [];
    for (let round = 0; round < 6; ++round) {
      const worlds = Array.from({ length: 120 }, () => {
        const world = new World();
        world.createBody({ shapes });
        return world;
      });
      best.push(worlds.shift());
      for (const world of worlds) world.dispose();
    }
    await collectUntil(() => engines().length <= 3);
    console.log(JSON.stringify({ made: made.length, held: engines().length, worlds: best.length }));`);
  assert.ok(pinned.made > 1 && pinned.held <= 3, JSON.stringify(pinned));
});

test('running out of memory is an error, after which new worlds work', () => {
  const report = watching(
    `const world = new World();
    const shapes = Array(1000).fill({ circle: 1 });
    const fieldOf = (call) => { try { call(); } catch (error) { return error.message; } };
    const first = fieldOf(() => { for (let i = 0; i < 1000; ++i) world.createBody({ shapes }); });
    const second = fieldOf(() => world.step());
    world.dispose();
    console.log(JSON.stringify([first, second, makeWorld().bodies().length]));`,
    ['--wasm-max-mem-pages=400'],
  );
  const lost = 'world is lost: the engine ran out of memory';
  assert.deepEqual(report, [lost, lost, 5]);
});

test('growth of the memory changes nothing that a user holds', () => {
  const { world } = withFloor();
  const ball = world.createBody({ position: [0, 0.51], shapes: [{ circle: 0.5 }] });
  while (run(world, 1).events().length === 0);
  const [events, moment, twin] = [world.events(), world.checkpoint(), world.clone()];
  const held = [world.poses(), world.save(), ball.position, ball.shapes[0].definition()];
  const copies = structuredClone(held);

  // Far more than the memory has held so far.
  for (let i = 0; i < 40_000; ++i) world.createBody({ position: [3 * i, 99], shapes: [{ circle: 1 }] });
  assert.equal(run(world, 1).poses().length, 3 * 40_002);
  assert.deepEqual(held, copies);
  assert.ok([events[0].a.body, events[0].b.body].includes(ball));
  near(ball.position, [0, 0.5], 0.005);
  world.restore(moment);
  assert.equal(run(world, 10).hash(), run(twin, 10).hash());
  assert.equal(carom.World.load(/** @type {Uint8Array} */ (held[1])).bodies().length, 2);
});
