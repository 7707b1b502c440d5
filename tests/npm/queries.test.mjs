import assert from 'node:assert/strict';
import { test } from 'node:test';

import fc from 'fast-check';

import { carom, near, run, seeded, withFloor } from './installed.mjs';

const { World } = carom;

function ballAndBox() {
  const world = new World({ gravity: [0, 0] });
  const [ball] = world.createBody({ position: [5, 0], shapes: [{ circle: 1 }] }).shapes;
  const [box] = world.createBody({ position: [10, 0], shapes: [{ box: [2, 2], category: 2 }] }).shapes;
  return { world, ball, box };
}

test('rays and shapes are cast, within a mask', () => {
  const { world, ball, box } = ballAndBox();
  const hit = world.castRay([0, 0], [20, 0]);
  assert.equal(hit?.shape, ball);
  near(hit.point, [4, 0]);
  near(hit.normal, [-1, 0]);
  near(hit.fraction, 0.2);
  assert.equal(world.castRay([0, 0], [20, 0], 2)?.shape, box);
  assert.equal(world.castRay([0, 2], [20, 2]), null);
  near(world.castShape({ box: [2, 2], position: [1, 0] }, [10, 0])?.fraction, 0.2);
  assert.equal(world.castShape({ circle: 1 }, [20, 0], 2)?.shape, box);
});

test('near shapes come nearest first, with their closest points', () => {
  const { world, ball, box } = ballAndBox();
  const found = world.shapesNear({ circle: 0.5, position: [8, 0] }, 5);
  assert.ok(found.length === 2 && found[0].shape === box && found[1].shape === ball);
  near(found[0].distance, 0.5);
  near(found[0].pointA, [9, 0]);
  const { pointA, pointB, normal, distance } = world.closestPoints(ball, box);
  near(pointA, [6, 0]);
  near(pointB, [9, 0]);
  near(normal, [1, 0]);
  near(distance, 3);
});

test('points and boxes find the circles that arithmetic says', () => {
  // No distance here is within rounding of the radius.
  const radius = 2.1;
  const point = fc.tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -6, max: 6 }));
  const property = fc.property(fc.array(point, { maxLength: 30 }), point, point, (centres, from, to) => {
    const world = new World();
    for (const position of centres) world.createBody({ position, shapes: [{ circle: radius }] });
    const touching = (/** @type {number[]} */ a, /** @type {number[]} */ b) =>
      [...centres.keys()].filter((i) => {
        const gaps = centres[i].map((at, k) => Math.max(Math.min(a[k], b[k]) - at, at - Math.max(a[k], b[k]), 0));
        return Math.hypot(...gaps) < radius;
      });
    const indices = (/** @type {import('carom').Shape[]} */ shapes) => shapes.map(({ body }) => body.index);
    assert.deepEqual(indices(world.shapesAt(from)), touching(from, from));
    assert.deepEqual(indices(world.shapesIn(from, to)), touching(from, to));
  });
  fc.assert(property, seeded);
});

test('a fall through a sensor is reported in order, with its impact and then its weight', () => {
  const { world, floor } = withFloor();
  const gate = world.createBody({ type: 'static', position: [0, 3], shapes: [{ box: [2, 0.2], sensor: true }] });
  const ball = world.createBody({ position: [0, 5.5], mass: 2, shapes: [{ circle: 0.5 }] });
  const events = [];
  const impacts = [];
  for (let i = 0; i < 90; ++i) {
    events.push(...run(world, 1).events());
    impacts.push(...world.impacts());
  }
  assert.deepEqual(
    events.map(({ kind }) => kind),
    ['sensorEntered', 'sensorLeft', 'contactBegan'],
  );
  assert.ok(events[0].a === gate.shapes[0] && events[0].b === ball.shapes[0]);
  near(events[2].kind === 'contactBegan' ? events[2].speed : NaN, 10, 0.2);
  const upward = (/** @type {import('carom').Touch} */ { a }) => (a.body === floor ? 1 : -1);
  near(impacts[0].impulse.y * upward(impacts[0]), 20, 0.4);
  const [contact, ...others] = world.contacts();
  assert.equal(others.length, 0);
  near(contact.point, [0, 0], 0.01);
  near(contact.force.y * upward(contact), 20, 0.01);
});

test('the contact of a destroyed body ends with that body, though another has taken its place', () => {
  const { world } = withFloor();
  const box = world.createBody({ position: [0, 0.5], shapes: [{ box: [1, 1] }] });
  run(world, 5);
  box.destroy();
  const successor = world.createBody({ position: [9, 9], shapes: [{ circle: 1 }] });
  assert.equal(successor.index, box.index);
  const [{ kind, a, b }] = run(world, 1).events();
  assert.equal(kind, 'contactEnded');
  assert.ok([a.body, b.body].includes(box) && box.destroyed && !successor.destroyed);
});
