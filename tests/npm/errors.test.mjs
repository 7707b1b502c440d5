import assert from 'node:assert/strict';
import { test } from 'node:test';

import fc from 'fast-check';

import { carom, refused, run, seeded, withFloor, wrong } from './installed.mjs';

const { CaromError, Loop, World, convexPieces } = carom;
const shapes = [{ circle: 1 }];
const bowTie = [0, 3, 1, 2].map((n) => [n % 2, n >> 1]);

/** Untyped, to be misused. */
function setUp() {
  const { world, floor } = withFloor();
  const ball = world.createBody({ position: [0, 2], shapes });
  const hinge = world.createJoint({ type: 'revolute', bodies: [ball], anchor: [1, 2], motor: { maxEffort: 1 } });
  const hero = world.createCharacter({ position: [9, 0.1] });
  const gone = world.createBody({ shapes });
  gone.destroy();
  return wrong({ world: run(world, 3), floor, ball, hinge, hero, gone, stranger: withFloor().floor });
}

test('each mistake names its field, and changes nothing', async (t) => {
  const { world, floor, ball, hinge, hero, gone, stranger } = setUp();
  const body = (/** @type {object} */ keys) => () => world.createBody({ shapes, ...keys });
  const shape = (/** @type {unknown} */ keys) => body({ shapes: [shapes[0], keys] });
  const joint = (/** @type {object} */ keys) => () =>
    world.createJoint({ type: 'slider', bodies: [floor, ball], anchor: [0, 0], ...keys });
  /** @type {[string, RegExp, () => unknown][]} */
  const mistakes = [
    ['gravity[1]', /not NaN/, () => new World({ gravity: [0, NaN] })],
    ['gravity', /\[x, y]/, () => (world.gravity = -10)],
    ['seconds', /to 0.1/, () => world.step(16.7)],
    ['definition', /missing/, () => world.createBody()],
    ['postion', /did you mean position\?/, body({ postion: [0, 0] })],
    ['linear_drag', /did you mean linearDrag\?/, body({ linear_drag: 1 })],
    ['color', /did you mean colour\?/, body({ color: 'red' })],
    ['isStatic', /The keys are type, /, body({ isStatic: true })],
    ['position.y', /missing/, body({ position: { x: 1 } })],
    ['position[0]', /1e6/, body({ position: [2e6, 0] })],
    ['angle', /not "1"/, body({ angle: '1' })],
    ['type', /dynamic, static, kinematic/, body({ type: 'fixed' })],
    ['userData', /whole number/, body({ userData: {} })],
    ['maxSpeed', /at least/, body({ maxSpeed: 0 })],
    ['shapes', /from 1/, body({ shapes: [] })],
    ['mass', /no density/, body({ shapes: [{ circle: 1, density: 0 }] })],
    ['shapes[1]', /missing/, shape(undefined)],
    ['shapes[1]', /one of circle/, shape({ friction: 1 })],
    ['shapes[1].box', /together with circle/, shape({ circle: 1, box: [1, 1] })],
    ['shapes[1].circle', /negative|at least/, shape({ circle: -1 })],
    ['shapes[1].polygon', /convex/, shape({ polygon: bowTie })],
    ['shapes[1].outline', /cross/, shape({ outline: bowTie })],
    ['shapes[1].capsule.radius', /at least/, shape({ capsule: { from: [0, 0], to: [1, 0], radius: 0 } })],
    ['shapes[1].restitution', /0 to 1/, shape({ circle: 1, restitution: 2 })],
    ['shapes[1].fluid.drag', /negative/, shape({ circle: 1, fluid: { drag: -1 } })],
    ['type', /one of revolute/, joint({ type: 'hinge' })],
    ['tpye', /did you mean type/, joint({ type: undefined, tpye: 'rod' })],
    ['bodies[1]', /destroyed/, joint({ bodies: [ball, gone] })],
    ['bodies[0]', /this world/, joint({ bodies: [stranger] })],
    ['bodies[0]', /a body, not 0/, joint({ bodies: [0, 1] })],
    ['anchors', /together with anchor/, joint({ anchors: [] })],
    ['axis', /zero/, joint({ axis: [0, 0] })],
    ['limit', /less than/, joint({ limit: [1, 0] })],
    ['motor.maxEffort', /missing/, joint({ motor: { speed: 1 } })],
    ['stiffness', /not a known key/, joint({ stiffness: 1 })],
    ['pulleys', /missing/, joint({ type: 'pulley' })],
    ['type', /cannot change/, () => hinge.set({ type: 'rod' })],
    ['motor.speed', /NaN/, () => hinge.setMotorSpeed(NaN)],
    ['target[0]', /NaN/, () => hinge.setTarget([NaN, 0])],
    ['velocity[0]', /Infinity/, () => (ball.velocity = [Infinity, 0])],
    ['position', /missing/, () => (ball.position = undefined)],
    ['angularVelocity', /1e6/, () => (ball.angularVelocity = 1e7)],
    ['force.x', /NaN/, () => ball.applyForce({ x: NaN, y: 0 })],
    ['impulse', /faster/, () => ball.applyImpulse([1e12, 0])],
    ['friction', /negative/, () => ball.shapes[0].set({ friction: -1 })],
    ['mass', /positive/, () => ball.set({ name: 'renamed', mass: 0 })],
    ['body', /destroyed/, () => gone.position],
    ['body', /destroyed/, () => gone.applyTorque(1)],
    ['body', /destroyed/, () => gone.destroy()],
    ['to[1]', /NaN/, () => world.castRay([0, 0], [1, NaN])],
    ['mask', /whole number/, () => world.shapesAt([0, 0], 0.5)],
    ['probe.circle', /at least/, () => world.castShape({ circle: 0 }, [1, 0])],
    ['probe.outline', /not a known key/, () => world.shapesNear({ outline: bowTie })],
    ['b', /a shape/, () => world.closestPoints(ball.shapes[0], floor)],
    ['radius', /negative/, () => world.explode({ radius: -1 })],
    ['maxSlope', /1.5/, () => world.createCharacter({ maxSlope: 45 })],
    ['speed', /NaN/, () => hero.walk(NaN)],
    ['seconds', /to 0.1/, () => hero.move(16)],
    ['poses', /Float32Array/, () => world.poses([])],
    ['bytes', /Uint8Array/, () => World.load(wrong('text'))],
    ['outline', /cross/, () => convexPieces(bowTie)],
    ['options.rendr', /render\?/, () => new Loop(world, wrong({ rendr() {} }))],
    ['options.rate', /at least 10/, () => new Loop(world, { rate: 1 / 60 })],
  ];
  const state = () => [world.save(), hero.save(), ball.name];
  const before = state();
  for (const [field, problem, call] of mistakes) {
    await t.test(`${field} ${problem}`, () => {
      refused(call, field, problem);
      assert.deepEqual(state(), before);
    });
  }
});

test('a vector that was read cannot be changed by mistake', () => {
  const { ball, hero } = setUp();
  assert.throws(() => (ball.position.x = 1), TypeError);
  assert.throws(() => (hero.velocity.x = 1), TypeError);
});

test('all that belongs to a disposed world says so, and other worlds go on', () => {
  const { world, ball, hinge, hero, stranger } = setUp();
  const [shape] = ball.shapes;
  world.dispose();
  world.dispose();
  for (const call of [
    () => world.step(),
    () => ball.position,
    () => hinge.force,
    () => hero.position,
    () => shape.definition(),
  ]) {
    refused(call, 'world', /disposed/);
  }
  assert.ok(world.disposed && ball.destroyed && hinge.destroyed && shape.destroyed && !stranger.destroyed);
});

test('whatever a call is given, it is taken or refused, and a refusal changes nothing', () => {
  const number = fc.oneof(
    fc.integer({ min: -2, max: 3 }),
    fc.constantFrom(NaN, -Infinity, 1e-30, 0.05, 1e6, 1e15, 1e300),
  );
  const vector = fc.tuple(number, number);
  const junk = fc.oneof(number, vector, fc.array(vector, { maxLength: 4 }), fc.anything({ maxDepth: 1 }));
  const keys = `position angle velocity mass inertia maxSpeed gravityScale shapes type circle box polygon outline capsule
    density offset oneWay fluid mask anchor anchors localAnchors bodies limit motor length breakForce size radius name`;
  const fields = fc.dictionary(fc.constantFrom(...keys.split(/\s+/)), junk, { maxKeys: 2 });
  /** @type {((parts: any, keys: object, a: unknown, b: unknown) => unknown)[]} */
  const calls = [
    ({ world }, more) => world.createBody({ shapes, ...more }),
    ({ world }, more) => world.createBody({ shapes: [more] }),
    ({ world, ball }, more) => world.createJoint({ type: 'rope', bodies: [ball], ...more }),
    ({ world }, more) => world.createCharacter(more).body,
    ({ world }, more) => world.explode(more),
    ({ world }, more, a, b) => [world.castShape(more, a, b), world.shapesNear(more, b)],
    ({ world }, _, a, b) => [world.shapesIn(a, b), world.castRay(a, b)],
    ({ world }, _, a) => world.restore(a),
    ({ world, hero }, more) => world.loadCharacter({ ...hero.save(), ...more }),
    ({ world }, _, a) => world.createJoint(a),
    ({ ball }, more) => ball.set(more),
    ({ ball }, more) => ball.shapes[0].set(more),
    ({ ball }, _, a, b) => ball.applyImpulse(a, b),
    ({ ball }, _, a) => (ball.position = a),
    ({ hinge }, more) => hinge.set(more),
    ({ hinge }, _, a) => hinge.setTarget(a),
    ({ hero }, _, a) => (hero.position = a),
  ];
  const property = fc.property(fc.constantFrom(...calls), fields, junk, junk, (call, more, a, b) => {
    const parts = setUp();
    const before = parts.world.save();
    try {
      call(parts, more, a, b);
    } catch (error) {
      assert.ok(error instanceof CaromError && error.field !== '', wrong(error));
      assert.deepEqual(parts.world.save(), before);
    }
    run(parts.world, 2);
    assert.ok(
      parts.world.bodies().every((/** @type {any} */ { position }) => Number.isFinite(position.x + position.y)),
    );
  });
  fc.assert(property, { ...seeded, numRuns: 2000 });
});
