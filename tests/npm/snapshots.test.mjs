import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import fc from 'fast-check';

import { root } from '../web/server.mjs';
import { carom, refused, run, scratch, seeded, simulate, withFloor } from './installed.mjs';

const { World, loadScene } = carom;

for (const name of ['playground', 'breaking', 'buoyancy', 'suspension']) {
  test(`${name} goes from carom simulate to JavaScript and back, with the same bytes and hashes`, () => {
    const [first, second] = [scratch('native.world'), scratch('script.world')];
    simulate(name, 50, '--save', first);
    const { world } = loadScene(readFileSync(join(root, `data/sandbox/${name}.json`)));
    assert.ok(readFileSync(first).equals(run(world, 50).save()));

    const loaded = run(World.load(readFileSync(first)), 70);
    assert.equal(loaded.hash(), simulate(name, 120).hash);
    writeFileSync(second, loaded.save());
    assert.equal(simulate(second, 60).hash, simulate(name, 180).hash);
  });
}

test('the stored snapshot of the corpus goes on as it does natively', () => {
  const path = join(root, 'tests/corpus/snapshot-v1.world');
  assert.equal(run(World.load(readFileSync(path)), 100).hash(), simulate(path, 100).hash);
});

test('damaged bytes are refused, and leave the world as it was', () => {
  const { world, floor } = withFloor();
  const bytes = world.save();
  const property = fc.property(fc.nat(bytes.length - 1), fc.boolean(), (place, cut) => {
    const damaged = cut ? bytes.subarray(0, place) : bytes.map((byte, i) => (i === place ? byte ^ 16 : byte));
    refused(() => world.restore(damaged), 'bytes');
    refused(() => World.load(damaged), 'bytes');
  });
  fc.assert(property, seeded);
  assert.deepEqual([world.save(), floor.destroyed], [bytes, false]);
  assert.equal(World.load(bytes.buffer).hash(), world.hash());
});

test('restoring bytes keeps the objects that they have in common with the world', () => {
  const { world, floor } = withFloor();
  const server = world.clone();
  server.createBody({ position: [0, 3], userData: 7, shapes: [{ circle: 1 }] });
  const early = world.save();
  world.restore(server.save());
  const [first, ball] = world.bodies();
  assert.ok(first === floor && ball.userData === 7 && ball.shapes.length === 1);
  world.restore(early);
  refused(() => ball.shapes, 'body', /destroyed/);
  assert.ok(world.createBody({ shapes: [{ circle: 1 }] }) !== ball && ball.destroyed);
  refused(() => world.restore(server.checkpoint()), 'moment', /another world/);
});

test('a clone has the names and colours, and a life of its own', () => {
  const { world, bodies, joints } = loadScene(readFileSync(join(root, 'data/sandbox/car.json')));
  const copy = world.clone();
  const labels = (/** @type {{name?: string, colour?: string, drive?: number}[]} */ items) =>
    items.map(({ name, colour, drive }) => [name, colour, drive]);
  assert.ok(joints.some(({ drive }) => drive !== 0) && bodies.some(({ colour }) => colour));
  assert.deepEqual(labels([...copy.bodies(), ...copy.joints()]), labels([...bodies, ...joints]));
  const start = world.hash();
  assert.notEqual(run(copy, 30).hash(), start);
  assert.equal(world.hash(), start);
  assert.equal(run(world, 30).hash(), copy.hash());
});

/**
 * One move of a game, which a number chooses.
 * @param {import('carom').World} world
 * @param {number} move
 */
function play(world, move) {
  const bodies = world.bodies().slice(1);
  const [a, b] = [bodies[move % bodies.length], bodies[(move + 1) % bodies.length]];
  const kind = a ? move % 5 : 0;
  if (kind <= 1) world.createBody({ position: [move / 50, 1], shapes: [move % 2 ? { circle: 0.4 } : { box: [1, 1] }] });
  if (kind === 2) a.destroy();
  if (kind === 3) a.applyImpulse([1, move / 20]);
  if (kind === 4 && a !== b) world.createJoint({ type: 'rope', bodies: [a, b], length: 1, breakForce: move * 9 });
  run(world, 2);
}

test('a rollback undoes any detour: the same bits follow, and the same objects live', () => {
  const moves = fc.array(fc.nat(99), { maxLength: 12, size: 'max' });
  const property = fc.property(moves, moves, moves, (before, detour, after) => {
    const [{ world }, straight] = [withFloor(), withFloor().world];
    const parts = () => [...world.bodies(), ...world.joints()];
    for (const move of before) play(world, move);
    const [moment, then] = [world.checkpoint(), parts()];
    for (const move of detour) play(world, move);
    const added = parts().filter((part) => !then.includes(part));
    world.restore(moment);
    assert.ok(parts().length === then.length && parts().every((part, i) => part === then[i] && !part.destroyed));

    for (const move of after) play(world, move);
    assert.ok(added.every(({ destroyed }) => destroyed));
    for (const move of [...before, ...after]) play(straight, move);
    assert.equal(world.hash(), straight.hash());
  });
  fc.assert(property, seeded);
});
