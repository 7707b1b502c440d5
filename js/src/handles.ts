// One object for each of the engine's handles, so that `===` and `Map` work on whatever a query returns.

import type { Reply } from './codec.js';
import { refuse, refuseValue } from './errors.js';

/** As the engine names a body or a joint: its place, and how often that has been used. */
export type Handle = readonly [index: number, generation: number];

export const readHandle = (reply: Reply): Handle => [reply.number(), reply.number()];

export interface Entry<Item> {
  readonly item: Item;
  readonly handle: Handle;
  /** No event can name an item that has not been through a step. */
  readonly createdAtStep: number;
}

/** An entry outlasts its item's life. Whether that is alive, only the engine knows. */
export class Handles<Item extends { readonly index: number }> {
  /** By the engine's index. */
  entries: Entry<Item>[] = [];
  /** Those whose places were taken since the last step and before it: its events may still name them. */
  #displaced: [Map<string, Item>, Map<string, Item>] = [new Map(), new Map()];
  #steps = 0;

  /**
   * @param noun What an item is called in errors.
   * @param offset An item's `index` is the engine's less this.
   */
  constructor(
    private readonly noun: string,
    private readonly offset: number,
    private readonly make: (index: number) => Item,
  ) {}

  /** For a handle that the engine has just made. */
  add(handle: Handle, createdAtStep = this.#steps): Item {
    const [index] = handle;
    const old = this.entries[index];
    if (old && old.createdAtStep < this.#steps) this.#displaced[0].set(String(old.handle), old.item);
    const item = this.make(index - this.offset);
    this.entries[index] = { item, handle, createdAtStep };
    return item;
  }

  /** After a snapshot has been loaded: gives an object to each of its handles that has none. */
  adopt(handles: readonly Handle[]): void {
    for (const handle of handles) if (this.entries[handle[0]]?.handle[1] !== handle[1]) this.add(handle, -1);
  }

  find(handle: Handle): Item {
    const entry = this.entries[handle[0]];
    if (entry?.handle[1] === handle[1]) return entry.item;
    const key = String(handle);
    const item = this.#displaced[0].get(key) ?? this.#displaced[1].get(key) ?? this.make(handle[0] - this.offset);
    this.#displaced[1].set(key, item);
    return item;
  }

  read = (reply: Reply): Item => this.find(readHandle(reply));

  /** Nothing if its place has been taken, or if it belongs to another world. */
  lookUp(item: Item): Handle | undefined {
    const entry = this.entries[item.index + this.offset];
    return entry?.item === item ? entry.handle : undefined;
  }

  /** For the receiver of a call. */
  handleOf(item: Item): Handle {
    return this.lookUp(item) ?? refuse(this.noun, 'was destroyed');
  }

  /** For an argument, which may be anything. */
  check(value: unknown, field: string): Handle {
    if (!value || typeof value !== 'object' || !('destroyed' in value)) refuseValue(field, `a ${this.noun}`, value);
    if (value.destroyed) refuse(field, 'was destroyed');
    return this.lookUp(value as unknown as Item) ?? refuse(field, `is not a ${this.noun} of this world`);
  }

  noteStep(): void {
    ++this.#steps;
    if (this.#displaced.some(({ size }) => size > 0)) this.#displaced = [new Map(), this.#displaced[0]];
  }
}
