// The native program, build/web/carom.js and the ARM program must print the same, hashes and all.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { test } from 'node:test';

import { native, onArm, saveRandomWorld, underNode } from './programs.mjs';
import { root } from './server.mjs';

/** @param {string} folder */
const builtIn = (folder) => readdirSync(join(root, 'data', folder)).map((file) => parse(file).name);

/** @param {string} command */
function agree(command) {
  test(command, () => {
    const expected = native(command.split(' '));
    assert.match(expected, /"hash":"[0-9a-f]{16}"/);
    assert.equal(underNode(command.split(' ')), expected, 'WebAssembly');
    assert.equal(onArm(command.split(' ')), expected, 'ARM');
  });
}

for (const pack of builtIn('breakout')) agree(`autoplay breakout --pack ${pack} --seed 3 --json`);
agree('autoplay breakout --pilot casual --difficulty hard --seed 18446744073709551615 --json');
agree('autoplay breakout --pack tests/corpus/breakout-v1.toml --pilot casual --json');
agree('autoplay breakout --pack tests/corpus/lbreakout-set --json');

for (const pilot of ['expert', 'casual', 'idle']) agree(`autoplay balance --pilot ${pilot} --seed 5 --json`);
const stages = readFileSync(join(root, 'data/balance/stages.toml'), 'utf8').match(/^\[\[stage\]\]/gm) ?? assert.fail();
stages.forEach((_, index) => agree(`autoplay balance --level ${index + 1} --json`));

agree('autoplay sandbox --pack puzzles --pilot casual --json');
agree('autoplay topple --pilot casual --seed 5 --max-seconds 120 --json');
agree('autoplay topple --pack tests/corpus/topple-level-v1.toml --max-seconds 30 --json');

test('a whole run of Topple that was recorded natively verifies in WebAssembly', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'carom-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'run.replay');
  const report = native(['autoplay', 'topple', '--seed', '7', '--record', path, '--json']);
  assert.ok(JSON.parse(report).levels_cleared >= 6, report);
  assert.equal(underNode(['replay', 'verify', path, '--json']), report);
});

for (const game of ['breakout', 'balance', 'topple']) {
  for (const mode of ['coop', 'versus']) {
    test(`${game} for two, ${mode}, verifies natively and in WebAssembly`, (t) => {
      const folder = mkdtempSync(join(tmpdir(), 'carom-'));
      t.after(() => rmSync(folder, { recursive: true }));
      const path = join(folder, 'run.replay');
      const words = `autoplay ${game} --players 2 --mode ${mode} --pilot casual --max-seconds 120 --json`.split(' ');
      const report = native([...words, '--record', path]);
      assert.equal(JSON.parse(report).scores.length, 2);
      for (const run of [native, underNode]) assert.equal(run(['replay', 'verify', path, '--json']), report);
    });
  }
}

for (const scene of builtIn('sandbox')) agree(`simulate ${scene} --steps 300 --every 100`);
agree('simulate tests/corpus/scene-v1.json --steps 600 --threads 2');
agree('simulate tests/corpus/scene-v1-mechanisms.json --steps 600');

for (let seed = 0; seed < 8; ++seed) {
  test(`random world ${seed} goes on from any platform's snapshot`, (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'carom-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const hashAfter = (/** @type {typeof native} */ run, /** @type {string[]} */ ...words) =>
      JSON.parse(run(['simulate', ...words])).hash;
    const start = join(folder, 'start');
    const expected = saveRandomWorld(seed, start);
    const ours = join(folder, 'native');
    hashAfter(native, start, '--steps', '100', '--save', ours);

    for (const [name, run] of Object.entries({ WebAssembly: underNode, ARM: onArm })) {
      assert.equal(hashAfter(run, start, '--steps', '300'), expected, `from native to ${name}`);
      const theirs = join(folder, name);
      hashAfter(run, start, '--steps', '100', '--save', theirs);
      assert.equal(hashAfter(native, theirs, '--steps', '200'), expected, `from ${name} to native`);
      assert.ok(readFileSync(theirs).equals(readFileSync(ours)), `${name} saves the same bytes`);
    }
  });
}

test('under node, files are written and exit codes are kept', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'carom-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const convert = (/** @type {typeof native} */ run, /** @type {string} */ name) => {
    run(['levels', 'convert', 'tests/corpus/lbreakout-set', join(folder, name), '--to', 'carom']);
    return readFileSync(join(folder, name), 'utf8');
  };
  assert.equal(convert(underNode, '关卡.toml'), convert(native, 'pack.toml'));

  const failed = (/** @type {string[]} */ ...words) =>
    spawnSync(process.execPath, [join(root, 'build/web/carom.js'), ...words], { encoding: 'utf8' });
  const missing = failed('simulate', join(folder, 'missing.json'), '--steps', '1');
  assert.equal(missing.status, 1);
  assert.match(missing.stderr, /missing\.json: No such file/);
  assert.equal(failed('autoplay', 'chess').status, 2);
});
