import { onGesture } from './document.js';

/** @import { Raise } from './game.js' */

/** Links in and out: pasted, dropped, followed and copied. */
export class Clipboard {
  #raise;
  /** Text that the browser has not yet let us copy. @type {string | undefined} */
  #owed;

  /** @param {Raise} raise */
  constructor(raise) {
    this.#raise = raise;
    addEventListener('paste', (event) => this.#take(event.clipboardData));
    addEventListener('drop', (event) => this.#take(event.dataTransfer));
    addEventListener('copy', (event) => {
      if (this.#owed === undefined) return;
      event.preventDefault();
      event.clipboardData?.setData('text/plain', this.#owed);
      this.#owed = undefined;
    });
    onGesture(() => this.#copyByCommand());
    addEventListener('hashchange', () => this.#followLink());
    this.#followLink();
  }

  linkBase() {
    return location.origin + location.pathname;
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // On plain http and in a frame of another page, only the older way works.
      this.#owed = text;
      this.#copyByCommand();
    }
  }

  #copyByCommand() {
    if (this.#owed !== undefined) document.execCommand('copy');
  }

  /** @param {DataTransfer | null} transfer */
  #take(transfer) {
    const text = transfer?.files.length === 0 && transfer.getData('text/plain');
    if (text) this.#raise({ type: 'paste', text });
  }

  #followLink() {
    if (location.hash === '') return;
    this.#raise({ type: 'paste', text: this.linkBase() + location.hash });
    // A reload should return to what the player has done since, not to the link.
    history.replaceState(history.state, '', this.linkBase() + location.search);
  }
}
