// The WebAssembly module game.js, which is built from src/platform/browser.

import type { Page } from './page.js';
import type { Failure } from './storage.js';

/** As in src/screens/input/device_event.hpp. Lengths are in the canvas's pixels. */
export type GameEvent =
  | {
      type: 'key';
      key: number;
      down: boolean;
      repeat?: boolean;
      control?: boolean;
      shift?: boolean;
      alt?: boolean;
      letter?: number;
    }
  | { type: 'text' | 'paste'; text: string }
  | {
      type: 'pointer';
      /** Undefined for a move. */
      down: boolean | undefined;
      x: number;
      y: number;
      movedX: number;
      movedY: number;
      touch: boolean;
      finger: number;
      button: number;
    }
  | { type: 'wheel'; notches: number }
  | { type: 'button'; button: number; down: boolean }
  | { type: 'stick'; x: number; y: number }
  | { type: 'tilt'; angle: number }
  | { type: 'interruption' }
  | { type: 'file'; name: string; bytes: ArrayBuffer | null }
  | { type: 'font'; bytes: ArrayBuffer };

export type Raise = (event: GameEvent) => void;

/** A centre and a size, in the canvas's pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Run {
  game: string;
  state: 'playing' | 'paused' | 'won' | 'lost';
  score: number;
  best: number;
  /** The state in the player's language, for a screen reader. */
  words: string;
  ticks: number;
  hash: string;
  /** Of a game with a paddle. */
  field: Box;
  paddle: Box;
  waiting: boolean;
  /** Of a game with a rod, in radians; positive lowers the right end. */
  angle: number;
}

export interface Description {
  language: 'en' | 'zh';
  /** Null on a screen that plays no run. */
  run: Run | null;
  toasts: string[];
  /** Every line of text that is drawn. */
  texts: string[];
  /** What can be chosen on this screen. */
  targets: (Box & { label: string; focused: boolean })[];
}

/** As in src/play/change.hpp. */
export interface Change {
  name: string;
  bytes: Uint8Array | null;
  base: Uint8Array;
  after: string[];
  keepsReplaced: boolean;
}

export interface Game {
  /** Goes straight into the game that the query of the page's address names. */
  start(query: URLSearchParams): void;
  frame(nowSeconds: number): void;
  /** Pauses, and saves whatever is unsaved. */
  suspend(): void;
  /** Left and right samples in turn, valid until the next call. */
  mix(frames: number): Float32Array;
  describe(): Description;

  /** The two halves of the transaction that the game last asked the store for. */
  runTransaction(): void;
  endTransaction(failure: Failure | undefined): void;
  /** Takes in the settings and records that another tab has stored. */
  refresh(): void;
  /** As those of `play::Store`. */
  isWaiting(name: string): boolean;
  isFailing(): boolean;
  waitingChanges(): Change[];
  adopt(changes: Change[]): void;
}

export interface Module {
  Game: new (page: Page) => Game;
  /** The type and the message of a C++ exception. */
  getExceptionMessage(exception: unknown): [string, string];
}

export default function createModule(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Module>;
