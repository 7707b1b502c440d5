import assert from 'node:assert/strict';
import { test } from 'node:test';

import fc from 'fast-check';

import { carom, near, seeded } from './installed.mjs';

const { Loop, World } = carom;

/** Its ball goes 1 m in each sixtieth of a second. */
function flight() {
  const world = new World({ gravity: [0, 0] });
  return { world, ball: world.createBody({ velocity: [60, 0], shapes: [{ circle: 0.1 }] }) };
}

test('whatever the frames, the steps are fixed and the picture is one step behind the clock', () => {
  const frames = fc.array(fc.integer({ min: 0, max: 100 }), { maxLength: 30 });
  const property = fc.property(frames, fc.constantFrom(10, 60, 240), (milliseconds, rate) => {
    const { world, ball } = flight();
    const loop = new Loop(world, { rate });
    let time = 0;
    for (const frame of milliseconds) {
      time += frame;
      const [x] = loop.advance(frame / 1000);
      assert.equal(loop.steps, Math.floor((time * rate) / 1000));
      near(ball.position.x, (60 * loop.steps) / rate);
      near(x, Math.max(0.06 * time - 60 / rate, 0));
    }
  });
  fc.assert(property, seeded);
});

test('the callbacks come in order, and a stall leaves no backlog', () => {
  /** @type {unknown[]} */
  const calls = [];
  const loop = new Loop(flight().world, {
    rate: 20,
    beforeStep: (seconds) => calls.push(seconds),
    afterStep: () => calls.push('after'),
    render: (poses) => calls.push(poses.length),
  });
  loop.advance(30);
  loop.advance(0);
  assert.deepEqual(calls, [0.05, 'after', 0.05, 'after', 3, 3]);
});

test('what is created or put somewhere is not smeared, and a character is interpolated', () => {
  const { world, ball } = flight();
  const hero = world.createCharacter({ position: [0, 50] });
  hero.walk(60);
  const loop = new Loop(world, { beforeStep: () => hero.move() });
  near(loop.advance(2.5 / 60)[3 * hero.body.index], 1.5);
  ball.position = [100, 0];
  near(loop.advance(0)[0], 100);
  near(loop.advance(1 / 60)[0], 100.5);
  ball.destroy();
  assert.ok(Number.isNaN(loop.advance(0)[0]));
  world.createBody({ position: [-7, 0], shapes: [{ circle: 1 }] });
  near(loop.advance(0)[0], -7);
});

test('with no display it runs on a timer, until a callback stops it or disposes of the world', async () => {
  for (const end of ['stop', 'dispose']) {
    const { world } = flight();
    /** @type {import('carom').Loop} */
    const loop = new Loop(world, {
      afterStep: () => loop.steps === 3 && (end === 'stop' ? loop.stop() : world.dispose()),
    }).start();
    while (loop.running) await new Promise((resolve) => setTimeout(resolve, 10));
    assert.equal(loop.steps, 3);
  }
});
