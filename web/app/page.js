import { Clipboard } from './clipboard.js';
import { language } from './cover.js';
import { Files } from './files.js';
import { Keyboard } from './keyboard.js';
import { Pads } from './pads.js';
import { Pointer } from './pointer.js';
import { Speaker } from './speaker.js';
import { Stage } from './stage.js';
import { Tilt } from './tilt.js';

/** @import { GameEvent, Raise } from './game.js' */
/** @import { Store } from './storage.js' */

/** The browser as src/platform/browser/page_host.cpp uses it. */
export class Page {
  /** @type {GameEvent[]} */
  #events = [];
  /** @type {Raise} */
  raise = (event) => void this.#events.push(event);
  language = language;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext} gl
   * @param {Store} store
   */
  constructor(canvas, gl, store) {
    this.stage = new Stage(canvas, gl, this.raise);
    this.pointer = new Pointer(this.stage, this.raise);
    this.keyboard = new Keyboard(canvas, this.raise);
    this.pads = new Pads(this.raise);
    this.tilt = new Tilt(this.raise);
    this.files = new Files(this.raise);
    this.clipboard = new Clipboard(this.raise);
    this.speaker = new Speaker();
    this.store = store;
    addEventListener('blur', () => this.raise({ type: 'interruption' }));
  }

  takeEvents() {
    this.pads.poll();
    return this.#events.splice(0);
  }
}
