/** @import { Raise } from './game.js' */

/** How many of this page's history entries lie behind the current one. @returns {number | undefined} */
const storedDepth = () => history.state?.depth;

/**
 * The browser's Back. One extra history entry catches it, however many screens are open. Where the game has
 * nowhere to go back to, the step is passed on, out of the site.
 */
export class BackButton {
  #raise;
  #canGoBack = false;
  #depth = storedDepth() ?? 0;

  /** @param {Raise} raise */
  constructor(raise) {
    this.#raise = raise;
    history.replaceState({ depth: this.#depth }, '');
    addEventListener('popstate', () => this.#follow());
  }

  /** @param {boolean} canGoBack */
  grant(canGoBack) {
    if (canGoBack && !this.#canGoBack && this.#depth === 0) history.pushState({ depth: ++this.#depth }, '');
    this.#canGoBack = canGoBack;
  }

  #follow() {
    const before = this.#depth;
    // An entry that has no depth was just made by a link.
    this.#depth = storedDepth() ?? before + 1;
    history.replaceState({ depth: this.#depth }, '');
    if (this.#depth >= before) return;
    if (!this.#canGoBack) return history.back();
    this.#raise({ type: 'back' });
    // Chromium's Back skips a page that has added an entry with no gesture, so the old entry serves again.
    history.forward();
  }
}
