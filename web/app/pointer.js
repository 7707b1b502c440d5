import { element, onGesture } from './document.js';

/** @import { Raise } from './game.js' */
/** @import { Stage } from './stage.js' */

/** By `MouseEvent.button`: the game's number for the button, and its bit in `MouseEvent.buttons`. */
const buttons = [
  { number: 0, bit: 1 },
  { number: 2, bit: 4 },
  { number: 1, bit: 2 },
];
/** By `WheelEvent.deltaMode`: how many pixels, lines or pages make a notch. */
const unitsPerNotch = [100, 3, 1];

/**
 * A screen reader may lead up to its click with a press of its own making, which need not be where the element is.
 * @param {PointerEvent} press
 */
function isMadeUp(press) {
  if (press.pointerType === 'touch' || press.target instanceof HTMLCanvasElement) return false;
  return document.elementFromPoint(press.clientX, press.clientY) !== press.target;
}

/** Mouse, pen and fingers, on the canvas and on the elements that lie over it. The game finds what they hit. */
export class Pointer {
  #stage;
  #canvas;
  #surface = element('surface', HTMLElement);
  #pressing = false;
  #raise;
  /** @type {Map<number, {x: number, y: number}>} */
  #places = new Map();
  #captureWanted = false;

  /**
   * @param {Stage} stage
   * @param {Raise} raise
   */
  constructor(stage, raise) {
    const { canvas } = stage;
    this.#stage = stage;
    this.#canvas = canvas;
    this.#raise = raise;
    for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
      this.#surface.addEventListener(type, (event) => this.#report(event));
    }
    this.#surface.addEventListener('wheel', (event) => this.#turnWheel(event), { passive: false });
    // Safari zooms and shows its magnifier in spite of touch-action, and a mouse press would move the
    // focus, which is for the game to do. Nor does a tap then come again as a click.
    for (const type of ['contextmenu', 'touchstart', 'touchmove', 'gesturestart', 'mousedown']) {
      this.#surface.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
    document.addEventListener('pointerlockchange', () => {
      // The browser keeps to itself the Escape that frees the pointer.
      if (this.#captureWanted && !this.isCaptured()) raise({ type: 'interruption' });
      if (!this.#captureWanted && this.isCaptured()) document.exitPointerLock();
    });
    onGesture(() => this.#capture());
  }

  /** Whether the device's main pointer is. */
  isFinger() {
    return matchMedia('(pointer: coarse)').matches;
  }

  /** Whether what happens to an element now comes of a press that the game has been told of. */
  isPressing() {
    return this.#pressing;
  }

  isCaptured() {
    return document.pointerLockElement === this.#canvas;
  }

  /**
   * @param {boolean} capture
   * @param {boolean} hideCursor
   */
  grant(capture, hideCursor) {
    this.#surface.style.cursor = hideCursor ? 'none' : '';
    if (capture === this.#captureWanted) return;
    this.#captureWanted = capture;
    if (capture) this.#capture();
    else if (this.isCaptured()) document.exitPointerLock();
  }

  #capture() {
    if (!this.#captureWanted || this.isCaptured()) return;
    // While it is refused the pointer's place steers, and each gesture asks again.
    this.#canvas.requestPointerLock?.()?.catch(() => {});
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    event.preventDefault();
    this.#raise({ type: 'wheel', notches: -event.deltaY / unitsPerNotch[event.deltaMode] });
  }

  /** @param {PointerEvent} event */
  #report(event) {
    const cancelled = event.type === 'pointercancel';
    const touch = event.pointerType === 'touch';
    // The system has taken the gesture over. Said first, this keeps the release from choosing anything.
    if (cancelled) this.#raise({ type: 'interruption' });
    if (event.type === 'pointerdown') {
      if (isMadeUp(event)) return;
      this.#pressing = true;
      if (!document.hasFocus()) this.#canvas.focus(); // As in a frame of another page.
      // A finger is held by the element that it came down on, and a text field needs that tap.
      if (!touch && !this.isCaptured()) this.#canvas.setPointerCapture(event.pointerId);
    } else if (event.type !== 'pointermove') {
      setTimeout(() => (this.#pressing = false)); // A click follows its release within the same task.
    }

    const box = this.#canvas.getBoundingClientRect();
    // The size of the coming frame, which after a resize is not yet the canvas's.
    const { width, height } = this.#stage.size;
    const scale = { x: width / box.width, y: height / box.height };
    const here = { x: (event.clientX - box.left) * scale.x, y: (event.clientY - box.top) * scale.y };
    const last = this.#places.get(event.pointerId) ?? here;
    const place = cancelled ? last : here;
    const captured = !touch && this.isCaptured();
    // A second mouse button goes down and up within move events.
    const button = cancelled ? buttons[0] : buttons[event.button];
    const down = button && (event.buttons & button.bit) !== 0;
    if (touch && down === false) this.#places.delete(event.pointerId);
    else this.#places.set(event.pointerId, place);

    this.#raise({
      type: 'pointer',
      down,
      ...place,
      movedX: captured ? event.movementX * scale.x : place.x - last.x,
      movedY: captured ? event.movementY * scale.y : place.y - last.y,
      touch,
      finger: touch ? event.pointerId : 0,
      button: button?.number ?? 0,
    });
  }
}
