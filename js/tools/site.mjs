// Writes the page of live examples, which runs on the package as it was built.
//   node js/tools/site.mjs TARBALL FOLDER

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

import { buildSync } from 'esbuild';
import highlighter from 'highlight.js';

const source = fileURLToPath(new URL('..', import.meta.url));
const [tarball, folder] = process.argv.slice(2).map((path) => resolve(path));
const dist = join(dirname(tarball), 'package/dist');

const read = (/** @type {string} */ name) => readFileSync(join(source, name), 'utf8');
const highlight = (/** @type {string} */ code) => highlighter.highlight(code.trim(), { language: 'typescript' }).value;

/** @typedef {{name: string, title: string, text: string, link: string}} Example */

/** @param {Example} example */
function sectionOf({ name, title, text }) {
  const pictures = name === 'rollback' ? ['The first player’s world', 'The second player’s world'] : [title];
  const picker = '<button class="open">Open a scene</button><input type="file" accept=".json" hidden />';
  return `
    <section id="${name}">
      <h2>${title}</h2>
      <p>${text}</p>
      <div class="example">
        <div>
          <div class="canvases">${pictures.map((label) => `<canvas role="img" aria-label="${label}"></canvas>`).join('')}</div>
          <div class="controls">
            <button class="pause">Pause</button><button class="restart">Restart</button>${name === 'scene' ? picker : ''}
            <p class="status"></p>
          </div>
          <p class="problem" role="alert"></p>
        </div>
        <pre tabindex="0"><code>${highlight(read(`examples/${name}.ts`))}</code></pre>
      </div>
    </section>`;
}

/** @type {Example[]} */
const examples = JSON.parse(read('site/examples.json'));
/** @type {Record<string, string>} */
const values = {
  size: (gzipSync(readFileSync(join(dist, 'carom.js'))).length / 1000).toFixed(0),
  tarball: basename(tarball),
  // The manual's first example.
  opening: highlight(read('../docs/javascript.md').split('```ts\n')[1].split('```')[0]),
  links: examples.map(({ name, link }) => `<a href="#${name}">${link}</a>`).join(''),
  examples: examples.map(sectionOf).join(''),
};

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
writeFileSync(
  join(folder, 'index.html'),
  read('site/index.html').replace(/@(\w+)@/g, (_, key) => values[key]),
);
buildSync({
  entryPoints: [join(source, 'site/page.ts')],
  outfile: join(folder, 'page.js'),
  alias: { carom: join(dist, 'carom.js'), 'carom/debug': join(dist, 'debug.js') },
  tsconfigRaw: {},
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
});
for (const path of [join(source, 'site/style.css'), join(source, '../data/sandbox/buoyancy.json'), tarball]) {
  copyFileSync(path, join(folder, basename(path)));
}
