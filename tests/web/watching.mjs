// How tests watch and pace the page, in any browser.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';

/** Generous, for a busy machine: no test that passes waits this long. */
export const patienceMilliseconds = 60_000;

/**
 * Reads until the value is accepted, and returns it.
 * @template T
 * @param {() => Promise<T> | T} read
 * @param {(value: T) => unknown} accept
 */
export async function eventually(read, accept = (value) => value) {
  for (const deadline = Date.now() + patienceMilliseconds; ; await sleep(25)) {
    const value = await read();
    if (accept(value)) return value;
    assert.ok(Date.now() < deadline, `never came true: ${accept}\nof ${inspect(value, { depth: 3 })}`);
  }
}

/** Runs in the page: frames come only when `runFrames` says, at the times that it says. */
export function installManualClock() {
  /** @type {FrameRequestCallback[]} */
  const waiting = [];
  let now = 1000;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.runFrames = (gaps) => {
    for (const gap of gaps) {
      now += gap;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}

/** Runs in the page: every file in IndexedDB, by name. @returns {Promise<Record<string, number[]>>} */
export function readDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open('carom');
    // Looking must not create it.
    request.onupgradeneeded = () => request.transaction?.abort();
    request.onerror = (event) => {
      event.preventDefault();
      if (request.error?.name === 'AbortError') resolve({});
      else reject(request.error);
    };
    request.onsuccess = () => {
      const files = request.result.transaction('files').objectStore('files');
      const [names, contents] = [files.getAllKeys(), files.getAll()];
      contents.onsuccess = () => {
        request.result.close();
        resolve(Object.fromEntries(names.result.map((name, index) => [name, Array.from(contents.result[index])])));
      };
    };
  });
}
