// What the npm packages cost besides their steps: their size and their start, and Carom's memory.
//   node bench/package.mjs FOLDER     where they are installed

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const runs = 5;
const startRapier = 'await it.default.init(); new it.default.World({ x: 0, y: 0 }).step()';
const starts = {
  carom: 'new it.World().step()',
  '@dimforge/rapier2d-compat': startRapier,
  '@dimforge/rapier2d-simd-compat': startRapier,
};

/** Runs a module in a new process, and returns the JSON that it prints. */
function run(code) {
  const options = { cwd: process.argv[2], input: code, encoding: 'utf8', stdio: 'pipe' };
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module'], options));
}

function printSizesAndStarts() {
  const best = {};
  for (let round = 0; round < runs; ++round) {
    for (const [name, start] of Object.entries(starts)) {
      const { user, system, url } = run(`
        const before = process.cpuUsage();
        const it = await import('${name}');
        ${start};
        console.log(JSON.stringify({ ...process.cpuUsage(before), url: import.meta.resolve('${name}') }));`);
      best[name] = { url, milliseconds: Math.min((user + system) / 1000, best[name]?.milliseconds ?? Infinity) };
    }
  }
  console.log('| Package | Module, kB gzipped | From import to the first step, ms |\n|---|---|---|');
  for (const [name, { url, milliseconds }] of Object.entries(best)) {
    const kilobytes = gzipSync(readFileSync(fileURLToPath(url))).length / 1000;
    console.log(`| \`${name}\` | ${kilobytes.toFixed(0)} | ${milliseconds.toFixed(0)} |`);
  }
}

function printMemory() {
  const counts = [2500, 5000, 10_000, 20_000, 40_000];
  console.log(
    '\nThe most megabytes resident since the column before, while worlds of 20 boxes are made and stepped.\n',
  );
  console.log(`| Worlds | ${counts.join(' | ')} |\n|${'---|'.repeat(counts.length + 1)}`);
  for (const [title, ending] of Object.entries({ 'Disposed of': 'world.dispose()', 'Only dropped': '' })) {
    const peaks = run(`
      import { World } from 'carom';
      let made = 0;
      console.log(JSON.stringify([${counts}].map((count) => {
        let peak = 0;
        for (; made < count; ++made) {
          const world = new World();
          for (let i = 0; i < 20; ++i) world.createBody({ position: [2 * i, 0], shapes: [{ box: [1, 1] }] });
          world.step();
          ${ending};
          if (made % 50 === 0) peak = Math.max(peak, process.memoryUsage.rss());
        }
        return Math.round(peak / 1e6);
      })));`);
    console.log(`| ${title} | ${peaks.join(' | ')} |`);
  }
}

printSizesAndStarts();
printMemory();
