import { BackButton } from './back-button.js';
import { Clipboard } from './clipboard.js';
import { Files } from './files.js';
import { Fullscreen } from './fullscreen.js';
import { Keyboard } from './keyboard.js';
import { Overlay } from './overlay.js';
import { Pads } from './pads.js';
import { Pointer } from './pointer.js';
import { Speaker } from './speaker.js';
import { Stage } from './stage.js';
import { Tilt } from './tilt.js';
import { WakeLock } from './wake-lock.js';

/** @import { GameEvent, Raise } from './game.js' */
/** @import { Store } from './storage.js' */

/** @param {GameEvent | undefined} event */
const isEdit = (event) => event?.type === 'widget' && event.kind === 'edit';

/** The browser as src/platform/browser/page_host.cpp uses it. */
export class Page {
  /** @type {GameEvent[]} */
  #events = [];
  /** @type {Raise} */
  raise = (event) => {
    // The game takes one edit a frame, and each has the whole text, so a burst of typing need not queue up.
    const last = isEdit(event) ? this.#events.filter((each) => each.type !== 'key' || each.down).at(-1) : undefined;
    if (isEdit(last)) this.#events = this.#events.filter((each) => each !== last);
    this.#events.push(event);
  };
  /** Keys of data/lang, for the player to be told. @type {string[]} */
  #warnings = [];
  languages = navigator.languages;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} gl
   * @param {Store} store
   */
  constructor(canvas, gl, store) {
    this.stage = new Stage(canvas, gl, this.raise);
    this.pointer = new Pointer(this.stage, this.raise);
    this.overlay = new Overlay(this.stage, this.pointer, this.raise);
    this.fullscreen = new Fullscreen(this.stage, this.raise);
    this.keyboard = new Keyboard(this.raise);
    this.pads = new Pads(this.raise, (key) => this.#warnings.push(key));
    this.tilt = new Tilt(this.raise);
    this.files = new Files(this.raise);
    this.backButton = new BackButton(this.raise);
    this.wakeLock = new WakeLock();
    this.clipboard = new Clipboard(this.raise);
    this.speaker = new Speaker();
    this.store = store;
    addEventListener('blur', () => this.raise({ type: 'interruption' }));
  }

  /** @param {number} seconds */
  vibrate(seconds) {
    // Before the first tap a browser refuses, and complains.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(Math.round(1000 * seconds));
  }

  takeWarnings() {
    if (this.#warnings.length > 0) this.stage.expose();
    return this.#warnings.splice(0);
  }

  takeEvents() {
    this.pads.poll();
    return this.#events.splice(0);
  }
}
