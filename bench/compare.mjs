// Runs the benchmark programs that scripts/bench has built, and prints Markdown tables.
// The engines take turns, so that a busy spell on the machine slows them all alike.

import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { ratioChart } from './chart.mjs';

// The older peers, and Planck and Matter.js, are given only the first of these.
const plainScenes = [
  'pyramid',
  'ballpit-1k',
  'ballpit-10k',
  'mixed',
  'tumbler',
  'grid',
  'uneven',
  'sleeping',
  'sparse',
];
const largeScenes = [...plainScenes, 'compounds', 'smash', 'churn'];
const scenes = [...largeScenes, 'chain', 'tower', 'car', 'ragdolls', 'topple', 'level', 'casts'];
const takes = (engine, scene) =>
  plainScenes.includes(scene) || /carom|box2d3/.test(engine) || (engine.startsWith('rapier') && scene !== 'car');
const engines = {
  carom: { title: 'Carom', program: 'bench/bin/bench_carom' },
  box2d3: { title: 'Box2D 3', program: 'bench/bin/bench_box2d3' },
  box2d2: { title: 'Box2D 2.4', program: 'bench/bin/bench_box2d2' },
  chipmunk: { title: 'Chipmunk', program: 'bench/bin/bench_chipmunk' },
  'carom-wasm': { title: 'Carom, wasm', program: 'bench-web/bin/bench_carom.js' },
  'box2d3-wasm': { title: 'Box2D 3, wasm', program: 'bench/bin/bench_node', variant: 'box2d3-wasm' },
  'rapier-wasm': { title: 'Rapier, wasm', program: 'bench/bin/bench_node', variant: 'rapier-wasm' },
};
// These are timed through their public APIs, with every pose read at every step.
const packages = {
  'carom-js': 'Carom, npm',
  rapier: 'Rapier',
  'rapier-simd': 'Rapier, SIMD',
  'box2d3-js': 'box2d3-wasm',
  planck: 'Planck',
  'matter-js': 'Matter.js',
};
for (const [name, title] of Object.entries(packages)) {
  engines[name] = { title, program: 'bench/bin/bench_node', variant: name };
}
const races = [
  { title: 'Native, over Box2D 3', ours: 'carom', rivals: ['box2d3'] },
  {
    title: 'WebAssembly, over the faster of Box2D 3 and Rapier',
    ours: 'carom-wasm',
    rivals: ['box2d3-wasm', 'rapier-wasm'],
  },
];
// A peer whose step takes this many milliseconds is not run again: the noise cannot hide such a gap.
const slowStep = 25;

function refuse(message) {
  console.error(`bench: ${message}`);
  process.exit(2);
}

function readOptions() {
  const text = { type: 'string' };
  try {
    return parseArgs({ allowPositionals: true, options: { engines: text, scenes: text, runs: text, chart: text } });
  } catch (error) {
    return refuse(error.message);
  }
}

function choose(given, known) {
  for (const name of given ?? []) if (!known.includes(name)) refuse(`${name} is not one of ${known.join(', ')}`);
  return given?.length ? given : known;
}

const {
  values: options,
  positionals: [build, ...tableNames],
} = readOptions();
const runs = Number(options.runs ?? 3);
if (!(Number.isInteger(runs) && runs >= 1)) refuse('--runs must be a whole number from 1');
const chosen = choose(options.engines?.split(','), Object.keys(engines)).filter((name) => {
  const needed = name === 'carom-js' ? 'bench/bin/node_modules/carom' : engines[name].program;
  const built = existsSync(resolve(build, needed));
  if (!built) console.error(`bench: ${engines[name].title} is not built, so it is left out`);
  return built;
});

/** The objects that one run of a benchmark program prints. */
function measure(name, job, variant = engines[name].variant) {
  if (process.stderr.isTTY) process.stderr.write(`\x1b[K${engines[name].title}: ${job}\r`);
  const command = [resolve(build, engines[name].program), job, ...(variant ? [variant] : [])];
  if (command[0].endsWith('.js')) command.unshift(process.execPath);
  const output = execFileSync(command[0], command.slice(1), { cwd: resolve(build, 'bench/bin'), encoding: 'utf8' });
  return output
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
}

/** The fastest of several runs of each job, which is the arguments of `measure`, with the least of their worst steps. */
function race(jobs) {
  const best = jobs.map(() => null);
  for (let run = 0; run < runs; ++run) {
    jobs.forEach((job, i) => {
      if (best[i]?.mean_ms > slowStep && !job[0].startsWith('carom')) return;
      const [result] = measure(...job);
      const worst = Math.min(result.worst_ms, best[i]?.worst_ms ?? Infinity);
      best[i] = { ...(best[i]?.mean_ms < result.mean_ms ? best[i] : result), worst_ms: worst };
    });
  }
  return best;
}

const figure = (value) => (value === null ? 'NaN' : String(Number(value.toPrecision(Math.abs(value) < 0.1 ? 2 : 3))));

function fail(message) {
  console.error(`bench: ${message}`);
  process.exitCode = 1;
}

function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([`\n${title}\n`, line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n'));
}

function exactness() {
  // The first has the bits of our other builds, and each of the others is the same package as another.
  const names = chosen.filter((name) => !['carom-wasm', 'box2d3-js', 'rapier-wasm'].includes(name));
  const results = names.map((name) => measure(name, 'exactness'));
  const rows = (results[0] ?? []).map((trial, row) => {
    const cells = results.map((result, column) => {
      const { value } = result[row];
      const met = value !== null && value <= trial.target;
      if (!met && names[column].startsWith('carom')) fail(`${trial.name} misses its target`);
      return met ? figure(value) : `**${figure(value)}**`;
    });
    return [trial.name, trial.figure, trial.target, ...cells];
  });
  printTable(
    'Exactness. Bold misses the target.',
    ['Trial', 'Figure', 'Target', ...names.map((n) => engines[n].title)],
    rows,
  );
}

function speed() {
  const results = choose(options.scenes?.split(','), scenes).map((scene) => {
    const names = chosen.filter((name) => takes(name, scene));
    const best = race(names.map((name) => [name, scene]));
    return { scene, flaw: best[0]?.flaw, ...Object.fromEntries(names.map((name, i) => [name, best[i]])) };
  });
  for (const { scene, carom, 'carom-wasm': wasm, 'carom-js': script } of results) {
    if (carom && !carom.sane) fail(`${scene} did not end sanely`);
    if (carom && wasm && carom.hash !== wasm.hash) fail(`${scene} ends differently in WebAssembly`);
    if (script && !script.sane) fail(`${scene} did not end sanely in JavaScript`);
    if (carom && script && carom.hash !== script.hash) fail(`${scene} ends differently in JavaScript`);
  }
  const table = (title, names, cell) =>
    names.length > 0 &&
    printTable(
      title,
      ['Scene', ...names.map((name) => engines[name].title)],
      results.map((row) => [row.scene, ...names.map((name) => (row[name] ? cell(row[name]) : ''))]),
    );
  const times = (run) => (run.sane ? `${figure(run.mean_ms)} (${figure(run.worst_ms)})` : '-');
  const [inPackages, alone] = [true, false].map((wanted) => chosen.filter((name) => name in packages === wanted));
  table('Milliseconds a step: mean (worst). A dash is a scene that fell apart.', alone, times);
  table('The same for the npm packages, with every pose read at every step.', inPackages, times);
  table(
    'Heap bytes a body.',
    chosen.filter((name) => !engines[name].variant),
    (run) => run.bytes_per_body,
  );

  printTable(
    'How far from right each scene ends.',
    ['Scene', 'Figure', ...chosen.map((name) => engines[name].title)],
    results.map((row) => [row.scene, row.flaw, ...chosen.map((name) => (row[name] ? figure(row[name].error) : ''))]),
  );
  for (const { scene, carom, box2d3 } of results) {
    if (carom && box2d3 && carom.error > box2d3.error) fail(`${scene} ends less right than in Box2D 3`);
  }
  printRatios(results);
}

function printRatios(results) {
  const series = races
    .filter(({ ours, rivals }) => [ours, ...rivals].every((name) => chosen.includes(name)))
    .map(({ title, ours, rivals }) => ({
      title,
      ratios: results.map(
        (row) => row[ours].mean_ms / Math.min(...rivals.map((name) => row[name]?.mean_ms ?? Infinity)),
      ),
    }));
  if (series.length === 0) return;
  const names = results.map(({ scene }) => scene);
  const rows = names.map((scene, i) => [scene, ...series.map(({ ratios }) => ratios[i].toFixed(2))]);
  for (const [label, group] of Object.entries({ 'the large': largeScenes, all: scenes })) {
    if (!group.every((scene) => names.includes(scene))) continue;
    const mean = ({ ratios }) =>
      Math.exp(group.reduce((sum, scene) => sum + Math.log(ratios[names.indexOf(scene)]), 0) / group.length);
    rows.push([`Geometric mean of ${label}`, ...series.map((each) => mean(each).toFixed(2))]);
  }
  printTable("Our time over our peers'.", ['Scene', ...series.map(({ title }) => title)], rows);
  if (options.chart) writeFileSync(options.chart, ratioChart(names, series));
}

function scaling() {
  const ratio = (top, bottom, field = 'mean_ms') => {
    const [over, under] = race([top, bottom]);
    return `${figure(over[field] / under[field])} (${figure(over[field])} ms / ${figure(under[field])} ms)`;
  };
  const rows = ['carom', 'box2d3']
    .filter((name) => chosen.includes(name))
    .map((name) => [
      engines[name].title,
      ratio([name, 'ballpit-100k'], [name, 'ballpit-10k-short']),
      ratio([name, 'sleeping'], [name, 'sleepless'], 'final_ms'),
      name === 'carom' ? ratio([name, 'ballpit-10k', '1'], [name, 'ballpit-10k', '2']) : '',
    ]);
  printTable('Scaling.', ['Engine', '100,000 balls over 10,000', 'Asleep over awake', 'One thread over two'], rows);
}

const tables = { exactness, speed, scaling };
for (const name of choose(tableNames, Object.keys(tables))) tables[name]();
