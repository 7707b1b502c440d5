// Loads the game and runs its frames.
import { addProgress, giveUp, uncover } from './cover.js';
import { element } from './document.js';
import { Journal } from './journal.js';
import { narrate } from './narration.js';
import { Page } from './page.js';
import { Store } from './storage.js';

/** @import { Game, Module } from './game.js' */

/** How often a screen reader's text is brought up to date. */
const narrateSeconds = 0.2;
/** No frame is shorter: time that stood still would divide by zero. */
const instantSeconds = 1e-6;

async function compileGame() {
  const response = await fetch(new URL('game.wasm', import.meta.url));
  if (!response.ok || !response.body) throw new Error(`game.wasm: HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ piece, stream) {
      addProgress(piece.length);
      stream.enqueue(piece);
    },
  });
  // Our own header, since not every host knows the type.
  const headers = { 'Content-Type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** @returns {Promise<Module>} */
async function loadModule() {
  const [compiled, { default: createModule }] = await Promise.all([compileGame(), import('./game.js')]);
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

/** @typedef {<Args extends unknown[]>(action: (...args: Args) => void) => (...args: Args) => void} Guard */

/**
 * After a fault the game's state cannot be trusted, least of all to be saved.
 * @param {(error: unknown) => void} crash
 * @returns {Guard}
 */
function guardWith(crash) {
  let stopped = false;
  return (action) =>
    (...args) => {
      try {
        if (!stopped) action(...args);
      } catch (error) {
        stopped = true;
        crash(error);
      }
    };
}

/**
 * @param {Game} game
 * @param {Page} page
 * @param {Guard} guarded
 */
function keepFiles(game, page, guarded) {
  const journal = new Journal();
  let leaving = false;
  const takeLeft = () => {
    const changes = journal.takeLeft((name) => game.isWaiting(name));
    if (changes.length > 0) game.adopt(changes);
  };
  page.store.serve({
    work: guarded(() => game.runTransaction()),
    done: guarded((failure) => {
      game.endTransaction(failure);
      takeLeft();
      if (leaving) journal.leave(game.waitingChanges());
    }),
    changed: guarded(() => game.refresh()),
  });
  takeLeft();

  // A hidden page gets no more frames, and may be discarded without another word.
  const suspend = guarded(() => {
    leaving = true;
    page.raise({ type: 'interruption' });
    game.suspend();
    journal.leave(game.waitingChanges());
  });
  const resume = () => {
    leaving = false;
    journal.leave([]);
  };
  document.addEventListener('visibilitychange', () => (document.hidden ? suspend() : resume()));
  addEventListener('pagehide', suspend);
  addEventListener(
    'beforeunload',
    guarded((event) => game.isFailing() && event.preventDefault()),
  );
}

/**
 * @param {Game} game
 * @param {Page} page
 * @param {Guard} guarded
 */
function runFrames(game, page, guarded) {
  let seconds = 0;
  let narratedAt = -Infinity;
  const frame = guarded(() => {
    game.frame(seconds);
    page.speaker.feed(game, seconds);
    if (seconds - narratedAt > narrateSeconds) {
      narratedAt = seconds;
      narrate(game.narration());
    }
    requestAnimationFrame(nextFrame);
  });
  const nextFrame = (/** @type {number} */ milliseconds) => {
    seconds = Math.max(milliseconds / 1000, seconds + instantSeconds);
    frame();
  };

  // Safari allows a picker, the clipboard and the question about tilt only within the tap that asks for
  // them, so the game hears of a release at once. So it is with a phone's keyboard, for which the screen that
  // the tap opens must be there too.
  addEventListener(
    'pointerup',
    guarded((event) => {
      game.frame((seconds += instantSeconds));
      if (event.pointerType === 'touch') game.frame((seconds += instantSeconds));
    }),
  );

  requestAnimationFrame((milliseconds) => {
    uncover();
    page.stage.canvas.focus();
    nextFrame(milliseconds);
  });
}

async function main() {
  const canvas = element('game', HTMLCanvasElement);
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!gl) return giveUp('no_webgl');
  if (typeof WebAssembly === 'undefined') return giveUp('no_wasm');

  const opening = Store.open();
  /** @type {Module} */
  let module;
  try {
    module = await loadModule();
  } catch (error) {
    return giveUp(error instanceof WebAssembly.CompileError ? 'no_wasm' : 'not_loaded', String(error));
  }

  const crash = (/** @type {unknown} */ error) => {
    console.error(error);
    giveUp('crashed', error instanceof Error ? error.message : module.getExceptionMessage(error)[1]);
  };
  try {
    const page = new Page(canvas, gl, await opening);
    const game = new module.Game(page);
    const guarded = guardWith(crash);
    keepFiles(game, page, guarded);
    const query = new URLSearchParams(location.search);
    if (query.has('play')) game.start(query);
    Object.assign(window, { carom: { describe: () => game.describe() } });
    runFrames(game, page, guarded);
  } catch (error) {
    return crash(error);
  }
  // Without a worker, as on plain http or in some private windows, the game only loses playing offline.
  navigator.serviceWorker?.register('service-worker.js').catch(() => {});
}

main();
