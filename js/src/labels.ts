// What the keys that the engine ignores may hold.

import type { Label } from './definitions.js';
import { refuseValue } from './errors.js';

/** As the Sandbox draws them. */
const namedColours = new Map([
  ['red', '#e94560'],
  ['amber', '#f0a500'],
  ['green', '#16c79a'],
  ['blue', '#4a90d9'],
  ['purple', '#533483'],
  ['teal', '#008b8b'],
  ['white', '#eef1ff'],
]);

export function checkText(value: unknown, field: string): string {
  return typeof value === 'string' ? value : refuseValue(field, 'a text', value);
}

export function checkColour(value: unknown, field: string): void {
  const word = checkText(value, field).toLowerCase();
  if (/^#[0-9a-f]{6}$/.test(word) || namedColours.has(word)) return;
  refuseValue(field, `#rrggbb or one of ${[...namedColours.keys()].join(', ')}`, value);
}

/** Gives `target` the parts of a label that are set. A colour's name becomes its `#rrggbb`. */
export function copyLabel<Target extends Label>(target: Target, { name, colour }: Label): Target {
  if (name !== undefined) target.name = name;
  if (colour !== undefined) target.colour = namedColours.get(String(colour).toLowerCase()) ?? colour;
  return target;
}
