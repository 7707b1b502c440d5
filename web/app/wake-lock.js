/** Keeps the screen on while the game wants it, since a pad or a tilt does not count as use of the device. */
export class WakeLock {
  #wanted = false;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  #lock;

  constructor() {
    // The browser takes the lock from a page that is hidden.
    document.addEventListener('visibilitychange', () => this.#renew());
  }

  /** @param {boolean} wanted */
  grant(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#renew();
  }

  #renew() {
    this.#lock?.then((lock) => lock?.release());
    // Plain http has no such lock, and a low battery may refuse it.
    this.#lock = this.#wanted && !document.hidden ? navigator.wakeLock?.request('screen').catch(() => {}) : undefined;
  }
}
