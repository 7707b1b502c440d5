// Runs the benchmark programs that scripts/bench has built, and prints Markdown tables.
// The engines take turns, so that a busy spell on the machine slows them all alike.

import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

import { ratioChart } from './chart.mjs';

const scenes = ['pyramid', 'ballpit-1k', 'ballpit-10k', 'mixed', 'tumbler', 'grid', 'uneven', 'sleeping', 'sparse'];
const engines = {
  carom: { title: 'Carom', program: 'bench/bin/bench_carom' },
  box2d3: { title: 'Box2D 3', program: 'bench/bin/bench_box2d3' },
  box2d2: { title: 'Box2D 2.4', program: 'bench/bin/bench_box2d2' },
  chipmunk: { title: 'Chipmunk', program: 'bench/bin/bench_chipmunk' },
  'carom-wasm': { title: 'Carom, wasm', program: 'bench-web/bin/bench_carom.js' },
  'box2d3-wasm': { title: 'Box2D 3, wasm', program: 'bench/bin/bench_node', variant: 'box2d3-wasm' },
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
const rivals = { carom: 'box2d3', 'carom-wasm': 'box2d3-wasm' };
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

/** The fastest of several runs of each job, which is the arguments of `measure`. */
function race(jobs) {
  const best = jobs.map(() => null);
  for (let run = 0; run < runs; ++run) {
    jobs.forEach((job, i) => {
      if (best[i]?.mean_ms > slowStep && !/carom|box2d3|rapier/.test(job[0])) return;
      const [result] = measure(...job);
      if (!best[i] || result.mean_ms < best[i].mean_ms) best[i] = result;
    });
  }
  return best;
}

const figure = (value) => (value === null ? 'NaN' : String(Number(value.toPrecision(Math.abs(value) < 0.1 ? 1 : 3))));

function fail(message) {
  console.error(`bench: ${message}`);
  process.exitCode = 1;
}

function printTable(title, head, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log([`\n${title}\n`, line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n'));
}

function exactness() {
  // The first has the bits of our other builds, and the second is the same package as box2d3-wasm.
  const names = chosen.filter((name) => name !== 'carom-wasm' && name !== 'box2d3-js');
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
    const best = race(chosen.map((name) => [name, scene]));
    return { scene, ...Object.fromEntries(chosen.map((name, i) => [name, best[i]])) };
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
      results.map((row) => [row.scene, ...names.map((name) => cell(row[name]))]),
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

  const standing = results.filter(({ scene }) => scene === 'pyramid' || scene === 'grid');
  printTable(
    'Sag: how far the bodies end below where they began, on average, in millimetres.',
    ['Scene', ...chosen.map((name) => engines[name].title)],
    standing.map((row) => [row.scene, ...chosen.map((name) => figure(1000 * row[name].mean_fall))]),
  );
  for (const { scene, carom, box2d3 } of standing) {
    if (carom && box2d3 && carom.mean_fall > box2d3.mean_fall) fail(`${scene} sags more than in Box2D 3`);
  }

  const series = Object.entries(rivals)
    .filter((pair) => pair.every((name) => chosen.includes(name)))
    .map(([ours, theirs]) => ({
      title: `${engines[ours].title} over ${engines[theirs].title}`,
      ratios: results.map((row) => row[ours].mean_ms / row[theirs].mean_ms),
    }));
  if (series.length === 0) return;
  printTable(
    "Our time over Box2D 3's.",
    ['Scene', ...series.map(({ title }) => title)],
    results.map(({ scene }, i) => [scene, ...series.map(({ ratios }) => ratios[i].toFixed(2))]),
  );
  if (options.chart)
    writeFileSync(
      options.chart,
      ratioChart(
        results.map(({ scene }) => scene),
        series,
      ),
    );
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
