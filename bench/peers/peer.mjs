// Runs a job that node.cpp wrote on a package from npm. Writes five floats for each body of each frame, one for
// each cast, and then the mean and worst milliseconds of a step as doubles.

import { readFileSync } from 'node:fs';

import * as box2d3 from './packages/box2d3.mjs';
import * as carom from './packages/carom.mjs';
import * as matter from './packages/matter.mjs';
import * as planck from './packages/planck.mjs';
import * as rapier from './packages/rapier.mjs';

const loaders = {
  'carom-js': carom.load,
  rapier: (job) => rapier.load(job, '@dimforge/rapier2d-compat'),
  'rapier-simd': (job) => rapier.load(job, '@dimforge/rapier2d-simd-compat'),
  'box2d3-js': box2d3.load,
  planck: planck.load,
  'matter-js': matter.load,
};
// The rivals of the C++ library's own build, whose step is timed alone too.
for (const [name, whole] of Object.entries({ 'box2d3-wasm': 'box2d3-js', 'rapier-wasm': 'rapier-simd' })) {
  loaders[name] = async (job) => ({ ...(await loaders[whole](job)), readPoses() {} });
}

const job = JSON.parse(readFileSync(process.argv[2], 'utf8'));
for (let i = 0; i < job.rehearsals; ++i) {
  const rehearsal = await loaders[job.peer](job);
  for (let step = 0; step < job.steps; ++step) rehearsal.step();
}
const world = await loaders[job.peer](job);
const poses = new Float32Array(3 * job.bodies.length);
const times = [];
const fractions = new Float32Array(job.casts.length);
const movers = [...job.bodies.keys()].filter((i) => job.bodies[i].type === 'dynamic');
let renewed = 0;
for (let step = 1; step <= job.steps; ++step) {
  const start = performance.now();
  for (let i = 0; i < job.renewals; ++i) world.renew(movers[renewed++ % movers.length]);
  world.step();
  world.readPoses(poses);
  job.casts.forEach((cast, i) => (fractions[i] = world.cast(cast)));
  times.push(performance.now() - start);
  if (step % job.every !== 0) continue;
  process.stdout.write(Buffer.from(new Float32Array(job.bodies.flatMap((_, i) => world.sample(i))).buffer));
}
process.stdout.write(Buffer.from(fractions.buffer));
const mean = times.reduce((sum, time) => sum + time) / times.length;
process.stdout.write(Buffer.from(new Float64Array([mean, Math.max(...times)]).buffer));
