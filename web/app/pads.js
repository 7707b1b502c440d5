/** @import { Raise } from './game.js' */
/** @typedef {{pressed: boolean[], x: number, y: number, trusted: boolean}} PadState */

/** The standard mapping's numbers for the buttons of `ui::PadButton`, in their order. */
const standardButtons = [0, 1, 2, 3, 8, 9, 12, 13, 14, 15, 4, 5];
/** Of any other pad only the first two are taken, to choose and to go back. With a stick they reach everything. */
const firstButtons = [0, 1];
/** An axis that reads less than this is at rest. */
const centred = 0.2;

/** Gamepads, which a browser offers only for polling. */
export class Pads {
  #raise;
  #warn;
  /** @type {Map<number, PadState>} */
  #last = new Map();

  /**
   * @param {Raise} raise
   * @param {(key: string) => void} warn
   */
  constructor(raise, warn) {
    this.#raise = raise;
    this.#warn = warn;
  }

  poll() {
    const pads = connectedPads();
    for (const index of this.#last.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      this.#last.delete(index);
      this.#raise({ type: 'unplugged', pad: index });
    }
    for (const pad of pads) this.#compare(pad);
  }

  /**
   * @param {number} strength From 0 to 1.
   * @param {number} seconds
   */
  rumble(strength, seconds) {
    // A pad's motors take longer to spin up than a phone's.
    const effect = { duration: 1000 * seconds + 40, strongMagnitude: strength, weakMagnitude: strength };
    for (const pad of connectedPads()) pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  }

  /** @param {Gamepad} pad */
  #compare(pad) {
    const standard = pad.mapping === 'standard';
    if (!standard && !this.#last.has(pad.index)) this.#warn('platform.unknown_pad');
    const last = this.#last.get(pad.index) ?? { pressed: [], x: 0, y: 0, trusted: standard };
    const pressed = (standard ? standardButtons : firstButtons).map((number) => pad.buttons[number]?.pressed ?? false);
    // The first axes of an unknown device may be pedals or a throttle, which rest at one end.
    const trusted = last.trusted || pad.axes.slice(0, 2).every((axis) => Math.abs(axis) < centred);
    const [x = 0, y = 0] = trusted ? pad.axes : [];
    pressed.forEach((down, button) => {
      if (down !== Boolean(last.pressed[button])) this.#raise({ type: 'button', button, down, pad: pad.index });
    });
    if (x !== last.x || y !== last.y) this.#raise({ type: 'stick', x, y, pad: pad.index });
    this.#last.set(pad.index, { pressed, x, y, trusted });
  }
}

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // On plain http, or in a frame that may not use them.
  }
}
