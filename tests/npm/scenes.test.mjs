import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import fc from 'fast-check';

import { root } from '../web/server.mjs';
import { carom, refused, run, scratch, seeded, simulate } from './installed.mjs';

const { loadScene } = carom;
const filesIn = (/** @type {string} */ folder, /** @type {RegExp} */ pattern) =>
  readdirSync(join(root, folder))
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);
const textOf = (/** @type {object} */ keys) => JSON.stringify({ format: 'carom-scene', version: 1, ...keys });
const ball = { shapes: [{ circle: 1 }] };

/** @param {string} text */
function fileOf(text) {
  const path = scratch('scene.json');
  writeFileSync(path, text);
  return path;
}

const scenes = [
  ...['sandbox', 'lessons', 'puzzles'].flatMap((folder) => filesIn(`data/${folder}`, /\.json$/)),
  ...filesIn('tests/corpus', /^scene-.*\.json$/),
];
assert.ok(scenes.length > 30);
for (const path of scenes) {
  test(`${path} ends as in carom simulate`, () => {
    const { world, bodies, joints } = loadScene(readFileSync(join(root, path)));
    const native = simulate(path, 120);
    assert.equal(run(world, 120).hash(), native.hash);
    const floats = (/** @type {(number[] | null)[]} */ rows) =>
      rows.map((row) => row && row.map((n) => Math.fround(n) + 0));
    const motion = bodies.map(({ position: p, angle, velocity: v, angularVelocity: w }) => [
      p.x,
      p.y,
      angle,
      v.x,
      v.y,
      w,
    ]);
    assert.deepEqual(floats(motion), floats(native.bodies));
    const loads = joints.map((joint) => (joint.destroyed ? null : [joint.force.x, joint.force.y, joint.torque]));
    assert.deepEqual(floats(loads), floats(native.joints));
  });
}

test('joints placed in the world, between turned bodies, get the bits that they get natively', () => {
  const number = fc.integer({ min: -3000, max: 3000 }).map((n) => n / 997);
  const point = fc.tuple(number, number);
  const type = fc.constantFrom('revolute', 'rod', 'rope', 'spring', 'weld', 'slider', 'wheel', 'drag', 'pulley');
  const joint = fc.record({ type, points: fc.tuple(point, point), both: fc.boolean(), toWorld: fc.boolean() });
  const body = fc.record({ position: point, angle: number, angular_velocity: number });
  const property = fc.property(fc.array(fc.tuple(body, body, joint), { minLength: 8, maxLength: 8 }), (pairs) => {
    const text = textOf({
      bodies: pairs.flatMap(([a, b]) =>
        [a, b].map((keys) => ({ ...keys, shapes: [{ circle: 0.2, collides: false }] })),
      ),
      joints: pairs.map(([, , { type: name, points, both, toWorld }], i) => ({
        type: name,
        bodies: toWorld ? [2 * i] : [2 * i, 2 * i + 1],
        anchors: [points[0], [points[1][0] + 7, points[1][1]]],
        ...(both && ['slider', 'wheel'].includes(name) && { axis: [4, points[0][1]] }),
        ...(name === 'pulley' && { pulleys: points.map(([x]) => [x, 20]) }),
      })),
    });
    assert.equal(run(loadScene(text).world, 5).hash(), simulate(fileOf(text), 5).hash);
  });
  fc.assert(property, { ...seeded, numRuns: 25 });
});

// Natively these go through vector kernels that the package leaves out.
test('chains of one shape that fall among pentagons get the bits that they get natively', () => {
  const pentagon = [0, 1, 2, 3, 4].map((i) => [0.3 * Math.cos(0.4 * Math.PI * i), 0.3 * Math.sin(0.4 * Math.PI * i)]);
  const links = Array.from({ length: 60 }, (_, i) => [
    0.62 * (i % 10) + 0.1 * Math.floor(i / 10),
    1 + 0.7 * Math.floor(i / 10),
  ]);
  const text = textOf({
    bodies: [
      ...links.map((position, i) => ({
        position,
        velocity: [0, -(i % 3)],
        shapes: [{ polygon: pentagon, restitution: 0.3 }],
      })),
      { type: 'static', position: [3, -1], shapes: [{ circle: 1.2 }] },
    ],
    joints: links.flatMap(([x, y], i) => {
      const anchor = [x - 0.31, y];
      return i % 10 === 0
        ? []
        : [{ type: 'revolute', bodies: [i - 1, i], anchors: [anchor, anchor], limit: [-0.4, 0.4] }];
    }),
  });
  assert.equal(run(loadScene(text).world, 90).hash(), simulate(fileOf(text), 90).hash);
});

test('a scene is the same with a byte-order mark, CRLF or capitals, and as text, bytes or parsed', () => {
  const text = readFileSync(join(root, 'tests/corpus/scene-v1-mechanisms.json'), 'utf8');
  const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const forms = [text, windows, Buffer.from(windows), new TextEncoder().encode(text).buffer, JSON.parse(text)];
  const hashes = [...forms, text.replace(/"[^"]*"/g, (word) => word.toUpperCase())].map((form) =>
    run(loadScene(form).world, 20).hash(),
  );
  assert.deepEqual(new Set(hashes), new Set([simulate('tests/corpus/scene-v1-mechanisms.json', 20).hash]));
});

test('minus zero reads as it does natively', () => {
  for (const zero of ['-0', '-0.0']) {
    const text = textOf({ bodies: [{ ...ball, name: '-0 "-0": ', type: 'kinematic', angle: 9 }] }).replace('9', zero);
    const { world, bodies } = loadScene(text);
    assert.deepEqual([world.hash(), bodies[0].name], [simulate(fileOf(text), 0).hash, '-0 "-0": ']);
  }
});

test('titles, the view and labels are read', () => {
  const view = [-1, 2].map((n) => ({ x: n, y: 2 * n }));
  const { bodies, title, hint, ...scene } = loadScene(
    textOf({
      title: { en: 'Moon', zh: '月亮' },
      hint: 'Look',
      sandbox: { view: view.map(({ x, y }) => [x, y]), bounce: 1, plots: true },
      bodies: [{ ...ball, name: 'moon', colour: '#AABBCC', locked: true }],
    }),
  );
  assert.deepEqual([title, hint, scene.view], [{ en: 'Moon', zh: '月亮' }, { en: 'Look' }, view]);
  assert.deepEqual([bodies[0].name, bodies[0].colour, bodies[0].locked], ['moon', '#AABBCC', true]);
});

const two = { bodies: [ball, { ...ball, position: [3, 0] }] };
/** @type {[string, object][]} */
const faults = [
  ['format', { ...two, format: 'other' }],
  ['version', { ...two, version: 3 }],
  ['bodies', {}],
  ['gravty', { ...two, gravty: [0, 1] }],
  ['gravity', { ...two, gravity: { x: 0, y: 1 } }],
  ['sandbox.view', { ...two, sandbox: { view: [0, 0].map((n) => [n, n]) } }],
  ['bodies[1].shapes[0].frction', { bodies: [ball, { shapes: [{ circle: 1, frction: 1 }] }] }],
  ['bodies[0].shapes[0].static_friction', { bodies: [{ shapes: [{ circle: 1, static_friction: -1 }] }] }],
  ['bodies[0].shapes[0].circle', { bodies: [{ shapes: [{ circle: 0 }] }] }],
  ['bodies[0].angular_velocity', { bodies: [{ ...ball, angular_velocity: '3' }] }],
  ['bodies[0].max_speed', { bodies: [{ ...ball, max_speed: null }] }],
  ['bodies[0].colour', { bodies: [{ ...ball, colour: 'mauve' }] }],
  ['bodies[0].shapes', { bodies: [{}] }],
  ['joints[0].bodies[1]', { ...two, joints: [{ type: 'rod', bodies: [0, 2] }] }],
  ['joints[0].bodies', { ...two, joints: [{ type: 'rod', bodies: [1, 1] }] }],
  ['joints[0].anchor', { ...two, joints: [{ type: 'weld', bodies: [0, 1] }] }],
  ['joints[0].motor.max_effort', { ...two, joints: [{ type: 'wheel', bodies: [1], anchor: [0, 0], motor: {} }] }],
];
for (const [field, keys] of faults) {
  test(`a fault at ${field} is refused at that place, as it is natively`, () => {
    refused(() => loadScene(textOf(keys)), field);
    assert.throws(
      () => simulate(fileOf(textOf(keys)), 0),
      (/** @type {Error} */ { message }) => message.includes(` ${field}: `),
    );
  });
}

test('what is no scene is refused in plain words', () => {
  const text = textOf(two);
  refused(() => loadScene(text.slice(0, -3)), 'scene', /not valid JSON/);
  refused(() => loadScene('[]'), 'scene', /an object/);
  refused(() => loadScene(Buffer.from(`\ufeff${text}`, 'utf16le')), 'scene', /UTF-8/);
  refused(() => loadScene(new carom.World().save()), 'scene', /World.load/);
  refused(() => loadScene(text.replace('{', '{"version": 1,')), 'version', /twice/);
  refused(() => loadScene(text.replace('position', 'linear_drg')), 'bodies[1].linear_drg', /mean linear_drag\?/);
  assert.throws(() => loadScene(`{"a": ${'['.repeat(99)}${']'.repeat(99)}}`), /nested more than 32/);
});
