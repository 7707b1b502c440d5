import assert from 'node:assert/strict';
import { test } from 'node:test';

import { carom, near, refused, withFloor, wrong } from './installed.mjs';

/**
 * @param {import('carom').World} world
 * @param {number} steps
 */
function walk(world, steps, speed = 0) {
  for (let i = 0; i < steps; ++i) {
    for (const character of world.characters()) {
      character.walk(speed);
      character.move();
    }
    world.step();
  }
}

test('it climbs a step, and stops at a wall', () => {
  const { world } = withFloor();
  const step = world.createBody({ type: 'static', position: [4, 0.1], shapes: [{ box: [4, 0.2] }] });
  world.createBody({ type: 'static', position: [5.5, 2], shapes: [{ box: [1, 4] }] });
  const hero = world.createCharacter({ position: [0, 0.1], size: [1, 2] });
  walk(world, 180, 3);
  near(hero.position, [4.5, 0.2], 0.02);
  assert.equal(hero.ground?.shape.body, step);
  assert.equal(world.shapesAt([4.5, 1])[0].body, hero.body);
});

test('it jumps v² / 2g, up through a ledge, and drops through it again', () => {
  const { world, floor } = withFloor();
  const ledge = world.createBody({ type: 'static', position: [0, 2], shapes: [{ box: [4, 0.2], oneWay: [0, 1] }] });
  const hero = world.createCharacter({ position: [0, 0.1] });
  walk(world, 30);
  hero.jump(8);
  walk(world, 48);
  near(hero.position.y, 3.2, 0.02);
  assert.ok(hero.ground === null);
  walk(world, 60);
  const footing = () => hero.ground?.shape.body;
  assert.equal(footing(), ledge);
  hero.dropsThrough = true;
  walk(world, 60);
  assert.equal(footing(), floor);
  hero.position = [20, 5];
  assert.deepEqual([footing(), hero.body.position], [undefined, { x: 20, y: 5 }]);
});

test('it goes on bit for bit from a checkpoint, a clone, and bytes with its state as JSON', () => {
  const { world } = withFloor();
  world.createBody({ position: [2, 0.5], shapes: [{ box: [1, 1] }] });
  const hero = world.createCharacter({ position: [0, 0.5] });
  walk(world, 40, 2);
  const [moment, clone, sent] = [world.checkpoint(), world.clone(), carom.World.load(world.save())];
  sent.loadCharacter(JSON.parse(JSON.stringify(hero.save())));
  walk(world, 60, 2);
  const end = [world.hash(), hero.position];
  hero.destroy();
  refused(() => hero.move(), 'character', /destroyed/);
  world.restore(moment);
  assert.equal(world.characters()[0], hero);
  for (const each of [world, clone, sent]) {
    walk(each, 60, 2);
    assert.deepEqual([each.hash(), each.characters()[0].position], end);
  }
  refused(() => new carom.World().loadCharacter(hero.save()), 'state.body');
  refused(() => world.loadCharacter({ ...hero.save(), carried: wrong(undefined) }), 'state.carried');
});
