import assert from 'node:assert/strict';
import { test } from 'node:test';

import { carom, near, refused, run, wrong } from './installed.mjs';

const { World } = carom;

/**
 * A ball of 2 kg.
 * @param {import('carom').World} world
 * @param {number[]} position
 */
const weight = (world, position, more = {}) =>
  world.createBody({ position, mass: 2, shapes: [{ circle: 0.1 }], ...more });

test('a rod bears the weight, and takes its length from the bodies', () => {
  const world = new World();
  const ball = weight(world, [0, -3]);
  const rod = world.createJoint({ type: 'rod', bodies: [ball] });
  run(world, 10);
  near(rod.force, [0, 20]);
  near(rod.travel, 3);
  near(rod.anchors[1], [0, -3]);
  assert.deepEqual([rod.type, rod.definition().length, rod.bodies[0] === ball, rod.bodies.length], ['rod', 3, true, 1]);
});

test("a spring stretches by Hooke's law, and by less once it is stiffer", () => {
  const world = new World({ sleep: false });
  const ball = weight(world, [0, -1]);
  const spring = world.createJoint({ type: 'spring', bodies: [ball], stiffness: 40, damping: 15 });
  run(world, 400);
  near(ball.position.y, -1.5);
  spring.set({ stiffness: 80 });
  run(world, 400);
  near(ball.position.y, -1.25);
});

test('a motor runs a slider along its axis in the world, up to the limit', () => {
  const world = new World({ gravity: [0, 0] });
  const base = weight(world, [0, 0], { type: 'static', angle: 1 });
  const ball = weight(world, [0, 0]);
  const motor = { speed: 1, maxEffort: 1000 };
  const slider = world.createJoint({ type: 'slider', bodies: [base, ball], anchor: [0, 0], axis: [0, 1], motor });
  run(world, 30);
  near(slider.travelSpeed, 1);
  slider.set({ limit: [-2, 1] });
  run(world, 90);
  near(ball.position, [0, 1], 0.005);
  slider.setMotorSpeed(-2);
  run(world, 10);
  near(ball.velocity, [0, -2]);
  slider.set({ motor: null, limit: null });
  run(world, 240);
  near(ball.velocity, [0, -2]);
  refused(() => slider.setMotorSpeed(1), 'motor');
});

test('a gear turns the second wheel by its ratio, and a weld bears the torque', () => {
  const world = new World();
  const [a, b, arm] = [0, 1, 5].map((x) => weight(world, [x, 0]));
  world.createJoint({ type: 'revolute', bodies: [a], anchor: a.position, motor: { speed: 2, maxEffort: 100 } });
  const hinge = world.createJoint({ type: 'revolute', bodies: [b], anchor: b.position });
  world.createJoint({ type: 'gear', bodies: [a, b], ratio: -3 });
  const weld = world.createJoint({ type: 'weld', bodies: [arm], anchor: [3, 0] });
  run(world, 20);
  near(hinge.angularSpeed, -6);
  near(hinge.angle, -3 * a.angle);
  near(weld.torque, 40, 0.01);
});

test("a pulley is Atwood's machine", () => {
  const world = new World();
  const [light, heavy] = [weight(world, [0, 0]), weight(world, [2, 0], { mass: 3 })];
  world.createJoint({ type: 'pulley', bodies: [light, heavy], pulleys: [0, 2].map((x) => [x, 9]) });
  run(world, 60);
  near(heavy.velocity.y, -2);
});

test('a drag follows its target', () => {
  const world = new World({ gravity: [0, 0] });
  const ball = weight(world, [1, 1]);
  world.createJoint({ type: 'drag', bodies: [ball], anchor: [1, 1] }).setTarget([4, 5]);
  run(world, 120);
  near(ball.position, [4, 5], 0.01);
});

test('a joint that breaks is reported as the same object, and is destroyed', () => {
  const world = new World();
  const ball = weight(world, [0, -1]);
  const rope = world.createJoint({ type: 'rope', bodies: [ball], breakForce: 15 });
  world.step();
  const successor = world.createJoint({ type: 'rope', bodies: [ball], length: 9 });
  const [broken, ...others] = world.brokenJoints();
  assert.ok(broken.joint === rope && broken.bodies[0] === ball && others.length === 0);
  assert.ok(rope.destroyed && !successor.destroyed && successor.index === rope.index);
  near(broken.force, [0, 20], 0.01);
  refused(() => rope.force, 'joint', /destroyed/);
  ball.destroy();
  assert.ok(successor.destroyed && world.joints().length === 0);
});

test('the definition of each type reads back, and makes the same joint again', () => {
  const world = new World();
  const bodies = [weight(world, [0, 0], { angle: 0.5 }), weight(world, [2, 1])];
  const driven = { limit: [-1, 2], motor: { speed: 3, maxEffort: 4 } };
  const sprung = { stiffness: 5, damping: 6 };
  const [localAxis, other] = [0.5, 7].map((x) => ({ x, y: 8 }));
  const kinds = {
    revolute: { ...driven, referenceAngle: 0.25 },
    rod: { length: 3 },
    rope: { length: 4 },
    spring: { ...sprung, length: 2 },
    weld: { referenceAngle: 1 },
    slider: { ...driven, localAxis, referenceAngle: 0.75 },
    drag: { frequency: 2, dampingRatio: 0.5, maxAcceleration: 9 },
    wheel: { ...driven, ...sprung, localAxis },
    gear: { ratio: -2 },
    pulley: { pulleys: [localAxis, other], ratio: 2, length: 40 },
  };
  const shared = { localAnchors: [other, localAxis], bodiesCollide: true, restitution: 0.5, breakForce: 7, name: 'j' };
  for (const [type, keys] of Object.entries(kinds)) {
    const given = { type, bodies, ...shared, breakTorque: 8, ...keys };
    const joint = world.createJoint(wrong(given));
    assert.deepEqual(joint.definition(), given);
    joint.set({ restitution: 0.25 });
    assert.deepEqual(world.createJoint(joint.definition()).definition(), { ...given, restitution: 0.25 });
  }
});
