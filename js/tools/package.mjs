// Assembles the package in BUILD/package from the TypeScript and from the WebAssembly that CMake left in BUILD.
//   node js/tools/package.mjs BUILD

import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

import { buildSync } from 'esbuild';
import ts from 'typescript';

const source = fileURLToPath(new URL('..', import.meta.url));
const build = resolve(process.argv[2]);
const folder = join(build, 'package');
const dist = join(folder, 'dist');
/** Each module that the package exports, and its source less the ending. */
const entries = { carom: 'index', debug: 'debug/index' };

/**
 * @param {'pack' | 'unpack'} way
 * @param {Uint8Array} input
 */
function runPacker(way, input) {
  const module = new WebAssembly.Module(readFileSync(join(build, `${way}.wasm`)));
  const packer = /** @type {any} */ (new WebAssembly.Instance(module).exports);
  const memory = Buffer.from(packer.memory.buffer);
  memory.set(input, packer.input());
  return memory.subarray(packer.output(), packer.output() + packer.run());
}

function packEngine() {
  const packed = runPacker('pack', readFileSync(join(build, 'engine.wasm')));
  const unpacked = runPacker('unpack', packed);
  // An instruction that the packer does not know would derail it.
  assert.ok(WebAssembly.validate(new Uint8Array(unpacked)), 'the unpacked engine is not valid');
  assert.ok(runPacker('pack', unpacked).equals(packed), 'the unpacked engine is another program');
  return packed;
}

function bundle() {
  const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  const unpacker = readFileSync(join(build, 'unpack.wasm')).toString('base64');
  // At the very end, where gzip need not fit one code to both base64 and JavaScript twice over.
  const footer = `const UNPACKER="${unpacker}",PACKED_ENGINE="${packEngine().toString('base64')}";`;
  for (const [name, entry] of Object.entries(entries)) {
    buildSync({
      entryPoints: [join(source, `src/${entry}.ts`)],
      outfile: join(dist, `${name}.js`),
      banner: { js: `/*! Carom ${version}, MIT licence */` },
      footer: { js: name === 'carom' ? footer : '' },
      bundle: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
    });
    writeFileSync(join(dist, `${name}.cjs`), `module.exports = require('./${name}.js');\n`);
  }
}

/** Only those that the entries lead to. They are marked as CommonJS, which `import` and `require` can both refer to. */
function declare() {
  const { config } = ts.readConfigFile(join(source, 'tsconfig.json'), ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, source);
  const types = join(dist, 'types');
  /** @type {Map<string, string>} */
  const texts = new Map();
  const program = ts.createProgram(fileNames, { ...options, emitDeclarationOnly: true, outDir: types });
  const { diagnostics } = program.emit(undefined, (name, text) => texts.set(name, text));
  assert.deepEqual(diagnostics, []);

  const wanted = new Set(Object.values(entries).map((entry) => join(types, `${entry}.d.ts`)));
  for (const name of wanted) {
    const text = texts.get(name) ?? assert.fail(`${name} was not made`);
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(name, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      wanted.add(resolve(dirname(name), fileName.replace(/\.js$/, '.d.ts')));
    }
  }
  writeFileSync(join(types, 'package.json'), '{ "type": "commonjs" }\n');
  for (const [name, entry] of Object.entries(entries)) {
    for (const ending of ['d.ts', 'd.cts']) {
      writeFileSync(join(dist, `${name}.${ending}`), `export * from './types/${entry}.js';\n`);
    }
  }
}

rmSync(folder, { recursive: true, force: true });
bundle();
declare();
copyFileSync(join(source, 'package.json'), join(folder, 'package.json'));
// The other pages of the manual are not in the package, so a link to one becomes its name.
const manual = readFileSync(join(source, '../docs/javascript.md'), 'utf8');
writeFileSync(join(folder, 'README.md'), manual.replace(/\[([^\]]+)]\((\w+\.md)[^)]*\)/g, "$1 (Carom's `docs/$2`)"));
copyFileSync(join(source, '../LICENSE'), join(folder, 'LICENSE'));
copyFileSync(join(build, 'NOTICES'), join(folder, 'NOTICES'));
