import { onGesture } from './document.js';

/** @import { Raise } from './game.js' */
/** @import { Stage } from './stage.js' */

const isFullscreen = () => Boolean(document.fullscreenElement);

/** Fullscreen, which a browser enters only within a gesture, takes its time over, and may leave by itself. */
export class Fullscreen {
  #stage;
  /** What the game has asked for, until it has come about or been refused. @type {boolean | undefined} */
  #wish;
  #changing = false;

  /**
   * @param {Stage} stage
   * @param {Raise} raise
   */
  constructor(stage, raise) {
    this.#stage = stage;
    document.addEventListener('fullscreenchange', () => {
      stage.expose();
      // The browser keeps to itself the Escape that leaves fullscreen.
      if (!isFullscreen()) raise({ type: 'interruption' });
    });
    // The saved setting is applied at the start, before the player has touched anything.
    onGesture(() => this.#fulfil());
    addEventListener('keydown', (event) => {
      // The player who presses this sees a window. The game would take it for a wish to leave fullscreen.
      const toggles = event.code === 'F11' || (event.code === 'Enter' && event.altKey);
      if (!toggles || !this.#wish) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }

  isAvailable() {
    return Boolean(document.fullscreenEnabled);
  }

  /** A wish counts as fulfilled, or the game would conclude that the player had undone it. */
  isOn() {
    return this.#wish ?? isFullscreen();
  }

  /** @param {boolean} wanted */
  set(wanted) {
    if (!this.isAvailable()) return;
    this.#wish = wanted;
    this.#fulfil();
  }

  async #fulfil() {
    const wish = this.#wish;
    if (wish === undefined || this.#changing) return;
    if (wish !== isFullscreen()) {
      if (wish && navigator.userActivation?.isActive === false) return;
      this.#changing = true;
      // The switch in the settings shows what came of it.
      await (wish ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
      this.#changing = false;
      this.#stage.expose();
    }
    if (this.#wish === wish) this.#wish = undefined;
    else this.#fulfil();
  }
}
