import assert from 'node:assert/strict';
import { test } from 'node:test';

import fc from 'fast-check';

import { carom, near, refused, run, seeded, withFloor } from './installed.mjs';

const { World, angleOf, convexPieces, direction } = carom;
const weightless = () => new World({ gravity: [0, 0] });

test('a body falls g t² / 2, under the gravity and the step that it is given', () => {
  const world = new World();
  const ball = world.createBody({ shapes: [{ circle: 1 }] });
  run(world, 60);
  near(ball.position, [0, -5]);
  world.gravity = { x: 2, y: 0 };
  for (let i = 0; i < 10; ++i) world.step(0.1);
  near(ball.velocity, [2, -10]);
  assert.deepEqual([world.gravity, world.sleep], [{ x: 2, y: 0 }, true]);
});

test('a ball bounces back to e² of its height', () => {
  const { world } = withFloor();
  const ball = world.createBody({ position: [0, 5.5], shapes: [{ circle: 0.5, restitution: 0.8 }] });
  while (ball.velocity.y <= 0) world.step();
  while (ball.velocity.y > 0) world.step();
  near(ball.position.y - 0.5, 0.64 * 5, 0.005);
});

test('each geometry has the mass of its area', () => {
  const world = weightless();
  const corners = (/** @type {string} */ text) => text.split(' ').map((pair) => pair.split(',').map(Number));
  const massOf = (/** @type {import('carom').ShapeDefinition} */ shape) =>
    world.createBody({ shapes: [{ ...shape, density: 2 }] }).mass / 2;
  near(massOf({ circle: 2 }), 4 * Math.PI);
  near(massOf({ box: [2, 3] }), 6);
  near(massOf({ polygon: corners('0,0 4,0 0,3') }), 6);
  near(massOf({ capsule: { from: [0, 0], to: [3, 0], radius: 1 } }), 6 + Math.PI);
  const ell = corners('0,0 2,0 2,1 1,1 1,2 0,2');
  near(massOf({ outline: ell }), 3);
  near(
    convexPieces(ell).reduce((sum, polygon) => sum + massOf({ polygon }), 0),
    3,
  );
});

test('forces, torques and impulses obey Newton', () => {
  const world = weightless();
  const body = world.createBody({ position: [1, 0], mass: 2, inertia: 4, shapes: [{ circle: 1 }] });
  body.applyImpulse([0, 4], [3, 0]);
  near(body.velocity, [0, 2]);
  near(body.angularVelocity, 2);
  body.velocity = [0, 0];
  near(body.angularVelocity, 2);
  body.applyForce([120, 0]);
  body.applyTorque(-240);
  run(world, 2);
  near(body.velocity, [1, 0]);
  near(body.angularVelocity, 1);
});

test('a body is placed and turned, and converts points', () => {
  const body = weightless().createBody({ shapes: [{ circle: 1, offset: [1, 0] }] });
  body.position = [3, 4];
  body.angle = Math.PI / 2;
  near(body.position, [3, 4]);
  near(body.centre, [3, 5]);
  near(body.toWorld([2, 0]), [3, 6]);
  near(body.toLocal([3, 6]), [2, 0]);
});

test('an explosion pushes by the width that a body turns to it', () => {
  const world = weightless();
  const box = world.createBody({ position: [3, 0], mass: 1, shapes: [{ box: [1, 2] }] });
  const spared = world.createBody({ position: [-3, 0], shapes: [{ circle: 1, category: 2 }] });
  world.explode({ centre: [0, 0], radius: 10, impulsePerMetre: 3, mask: ~2 });
  near(box.velocity, [6, 0], 0.01);
  near(spared.velocity, [0, 0], 0);
});

test('a body at rest sleeps, unless sleep is off', () => {
  const { world } = withFloor();
  const box = world.createBody({ position: [0, 0.5], shapes: [{ box: [1, 1] }] });
  run(world, 120);
  assert.equal(box.awake, false);
  world.sleep = false;
  run(world, 120);
  assert.equal(box.awake, true);
});

test('a work limit is set and unset alone, and a snapshot keeps it', () => {
  const world = new World({ gravity: [1, 2], workLimit: 2500 });
  world.sleep = false;
  assert.equal(World.load(world.save()).workLimit, 2500);
  world.workLimit = null;
  assert.deepEqual([world.gravity, world.sleep, world.workLimit], [{ x: 1, y: 2 }, false, null]);
  assert.throws(() => (world.workLimit = -1), { field: 'workLimit' });
});

test('set changes what it is given, and keeps the rest', () => {
  const { world } = withFloor();
  const body = world.createBody({ name: 'a', colour: 'Red', mass: 5, userData: 2 ** 53, shapes: [{ circle: 1 }] });
  const [shape] = body.shapes;
  const before = shape.definition();
  // Users hang their own properties on a body, as they do in Matter.js.
  Object.assign(body, { label: 'mine', sprite: {} });
  body.set({ linearDrag: 0.5 });
  assert.equal(shape.definition(), before);
  shape.set({ friction: 0.25 });
  shape.set({ box: [2, 2] });
  assert.deepEqual([body.name, body.colour, body.mass, body.userData], ['a', '#e94560', 5, 2 ** 53]);
  const { circle, box, friction } = shape.definition();
  assert.deepEqual([circle, box, friction], [undefined, { x: 2, y: 2 }, 0.25]);
  body.set({ mass: null });
  assert.deepEqual([body.mass, body.definition().linearDrag], [4, 0.5]);

  body.set({ type: 'static', shapes: [{ circle: 1 }, { circle: 2 }] });
  const second = body.shapes[1];
  assert.deepEqual([body.type, body.shapes[0] === shape, second.definition().circle], ['static', true, 2]);
  body.set({ shapes: [{ circle: 1 }] });
  assert.ok(second.destroyed && !shape.destroyed);
  refused(() => second.set({ friction: 1 }), 'shape', /destroyed/);
});

test('every key of a definition reads back as it was given', () => {
  const amount = fc.integer({ min: 1, max: 64 }).map((n) => n / 64);
  const point = fc.record({ x: amount, y: amount }, { noNullPrototype: true });
  const mixing = fc.constantFrom('geometric_mean', 'average', 'minimum', 'product', 'maximum');
  const amounts = (/** @type {string} */ keys) => Object.fromEntries(keys.split(' ').map((key) => [key, amount]));
  /** @type {(keys: Record<string, fc.Arbitrary<unknown>>) => fc.Arbitrary<any>} */
  const some = (keys) => fc.record(keys, { requiredKeys: [], noNullPrototype: true });
  const shapeKeys = some({
    ...amounts('angle density friction restitution rollingResistance staticFriction surfaceSpeed'),
    offset: point,
    oneWay: point,
    frictionMixing: mixing,
    restitutionMixing: mixing,
    category: fc.nat(0xffffffff),
    mask: fc.nat(0xffffffff),
    group: fc.integer(),
    collides: fc.boolean(),
    sensor: fc.boolean(),
    fluid: fc.record({ density: amount, drag: amount }, { noNullPrototype: true }),
  });
  const geometry = fc.oneof(
    amount.map((circle) => ({ circle })),
    point.map((box) => ({ box })),
    point.map((to) => ({ capsule: { from: { x: -1, y: 0 }, to, radius: 0.5 } })),
  );
  const bodyKeys = some({
    ...amounts('angle mass inertia linearDrag angularDrag gravityScale maxSpeed floorFriction'),
    position: point,
    type: fc.constantFrom('dynamic', 'static', 'kinematic'),
    fixedRotation: fc.boolean(),
    userData: fc.maxSafeNat(),
  });
  const world = weightless();
  const property = fc.property(bodyKeys, geometry, shapeKeys, (keys, form, material) => {
    const read = world.createBody({ ...keys, shapes: [{ ...form, ...material }] }).definition();
    assert.deepEqual({ ...read, ...keys }, read);
    assert.deepEqual({ ...read.shapes[0], ...form, ...material }, read.shapes[0]);
    assert.deepEqual(world.createBody(read).definition(), read);
  });
  fc.assert(property, seeded);
});

test('poses hold every body at its index, through any creating and destroying', () => {
  const property = fc.property(fc.array(fc.integer({ min: -6, max: 9 }), { maxLength: 40 }), (moves) => {
    const world = new World();
    /** @type {import('carom').Body[]} */
    const living = [];
    /** @type {Float32Array | undefined} */
    let poses;
    for (const move of moves) {
      if (move >= 0) living.push(world.createBody({ position: [move, 0], angle: move, shapes: [{ circle: 0.4 }] }));
      else living.splice(-move % living.length, 1)[0]?.destroy();
      poses = run(world, 1).poses(poses);
      const expected = new Float32Array(poses.length).fill(NaN);
      for (const { index, position, angle } of living) expected.set([position.x, position.y, angle], 3 * index);
      assert.deepEqual([...poses], [...expected]);
      assert.equal(world.poses(poses), poses);
      assert.ok(world.bodies().length === living.length && world.bodies().every((body) => living.includes(body)));
    }
  });
  fc.assert(property, seeded);
});

test('direction and angleOf are a cosine, a sine and their inverse', () => {
  const property = fc.property(fc.double({ min: -3.1, max: 3.1, noNaN: true }), (angle) => {
    near(direction(angle), [Math.cos(angle), Math.sin(angle)], 1e-6);
    near(angleOf(direction(angle)), angle, 1e-6);
  });
  fc.assert(property, seeded);
});
