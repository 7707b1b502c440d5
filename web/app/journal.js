// Changes that are on their way into IndexedDB, kept in local storage: the one store that a page can still write
// to as it is being closed. The files that release 1.0 kept there come in by the same way. docs/web.md has both forms.
import { fromStored, toStored } from './packing.js';

/** @import { Change } from './game.js' */

const changePrefix = 'carom-change/';
const changeVersion = 1;
const filePrefix = 'carom/';
/** Carom can make these again, and local storage is small. */
const automaticPrefix = 'replays/recent-';

/**
 * Null for what is not ours, or is of a later release.
 * @param {string} key
 * @param {string} value
 * @returns {Change | null}
 */
function changeIn(key, value) {
  if (key.startsWith(filePrefix)) {
    const name = key.slice(filePrefix.length);
    return { name, bytes: fromStored(value), base: new Uint8Array(), after: [], keepsReplaced: false };
  }
  if (!key.startsWith(changePrefix)) return null;
  const { version, name, bytes, base, after, keepsReplaced } = JSON.parse(value);
  if (version !== changeVersion) return null;
  return {
    name: String(name),
    bytes: bytes === null ? null : fromStored(bytes),
    base: fromStored(base),
    after: after.map(String),
    keepsReplaced: Boolean(keepsReplaced),
  };
}

/**
 * Local storage may be forbidden, full or damaged, and then has nothing more to offer.
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class Journal {
  /** What earlier pages have left. @type {{key: string, value: string, change: Change, taken: boolean}[]} */
  #left = [];
  #ownPrefix = `${changePrefix}${Date.now()}-${Math.random().toString(16).slice(2)}/`;
  /** @type {string[]} */
  #ownKeys = [];

  constructor() {
    for (const key of attempt(() => Object.keys(localStorage).sort()) ?? []) {
      const value = localStorage.getItem(key) ?? '';
      const change = attempt(() => changeIn(key, value));
      if (change) this.#left.push({ key, value, change, taken: false });
    }
  }

  /**
   * Forgets the changes that have been stored, and returns those that the game can take on next: one a file.
   * @param {(name: string) => boolean} isWaiting
   */
  takeLeft(isWaiting) {
    const stored = this.#left.filter(({ change, taken }) => taken && !isWaiting(change.name));
    for (const { key, value } of stored) {
      if (localStorage.getItem(key) === value) localStorage.removeItem(key);
    }
    this.#left = this.#left.filter((each) => !stored.includes(each));
    /** @type {Map<string, Change>} */
    const next = new Map();
    for (const each of this.#left) {
      if (each.taken || isWaiting(each.change.name) || next.has(each.change.name)) continue;
      each.taken = true;
      next.set(each.change.name, each.change);
    }
    return [...next.values()];
  }

  /** Makes these the changes that this page leaves, should it end now. @param {Change[]} changes */
  leave(changes) {
    for (const key of this.#ownKeys.splice(0)) localStorage.removeItem(key);
    const unkept = new Set(changes.map(({ name }) => name));
    const worthKeeping = changes.filter(({ name }) => !name.startsWith(automaticPrefix));
    // One that waits for others takes away what they hold, so it is left only if they are.
    for (const change of worthKeeping.sort((a, b) => a.after.length - b.after.length)) {
      if (!change.after.some((other) => unkept.has(other)) && attempt(() => this.#keep(change)))
        unkept.delete(change.name);
    }
  }

  /** @param {Change} change */
  #keep(change) {
    const { name, bytes, base } = change;
    const key = this.#ownPrefix + name;
    const value = JSON.stringify({
      version: changeVersion,
      ...change,
      bytes: bytes && toStored(bytes),
      base: toStored(base),
    });
    localStorage.setItem(key, value);
    // A change that went on from an earlier page's takes its place, and stays until it is stored.
    const earlier = this.#left.find((each) => each.taken && each.change.name === name);
    if (earlier) {
      if (earlier.key !== key && localStorage.getItem(earlier.key) === earlier.value)
        localStorage.removeItem(earlier.key);
      Object.assign(earlier, { key, value });
    } else {
      this.#ownKeys.push(key);
    }
    return true;
  }
}
