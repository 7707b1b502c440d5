// The WebAssembly module game.js, which is built from src/platform/browser.

import type { Page } from './page.js';
import type { Failure } from './storage.js';

/** As in src/ui/input/device_event.hpp. Lengths are in the canvas's pixels. */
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
  | { type: 'paste'; text: string }
  | ({ type: 'widget'; id: string } & WidgetAction)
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
  | { type: 'button'; button: number; down: boolean; pad: number }
  | { type: 'stick'; x: number; y: number; pad: number }
  | { type: 'unplugged'; pad: number }
  | { type: 'tilt'; angle: number }
  | { type: 'interruption' | 'back' }
  | { type: 'file'; name: string; bytes: ArrayBuffer | null }
  | { type: 'font'; bytes: ArrayBuffer };

export type WidgetAction =
  | { kind: 'focus' | 'activate' | 'cancel' }
  | { kind: 'step' | 'setLevel'; number: number }
  | { kind: 'edit'; text: string }
  | { kind: 'commit'; text: string; number: number };

export type Raise = (event: GameEvent) => void;

/** A centre and a size, in the canvas's pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** As in src/ui/widget.hpp. */
export interface Widget {
  id: string;
  role: 'button' | 'toggle' | 'slider' | 'stepper' | 'textField' | 'canvas';
  label: string;
  detail: string;
  value: string;
  /** The part that is not scrolled out of sight, if there is any. */
  shown: Box | null;
  enabled: boolean;
  on?: boolean;
  level?: number;
  focusable: boolean;
  /** Of a text field: it takes a number, perhaps a negative one, and the game keeps so much of its text. */
  numeric: boolean;
  signed: boolean;
  mostBytes: number;
  focused: boolean;
  editing: boolean;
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
  /** Of a game for two. In a game with a rod, the paddles are its ends. */
  secondPaddle: Box;
  round: number;
  /** Of a game of several levels, with a choice between them. */
  stage: number;
  phase: string;
  /** Of a game with a rod, in radians; positive lowers the right end. */
  angle: number;
}

export interface Description {
  language: string;
  /** Null on a screen that plays no run. */
  run: Run | null;
  toasts: string[];
  /** Every line of text that is drawn. */
  texts: string[];
  /** What can be chosen on this screen. */
  targets: (Box & Widget)[];
}

/** What a screen reader needs beside the widgets. */
export interface Narration {
  language: string;
  /** The state of the run, if there is one. */
  status: string;
  toasts: string[];
  /** The lines of text that no widget speaks for. */
  texts: string[];
}

/** As in src/io/change.hpp. */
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
  /** Left and right samples in turn, of the music or else of the effects, valid until the next call. */
  mix(frames: number, music: boolean): Float32Array;
  describe(): Description;
  narration(): Narration;

  /** The two halves of the transaction that the game last asked the store for. */
  runTransaction(): void;
  endTransaction(failure: Failure | undefined): void;
  /** Takes in the settings and records that another tab has stored. */
  refresh(): void;
  /** As those of `io::Store`. */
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
