// From a scene file to plain values with the keys of this package's definitions.

import { checkKeys, pathTo } from './codec.js';
import type { Fields } from './codec.js';
import { camelCase, refuse } from './errors.js';
import { bytesOf } from './world.js';

const maxDepth = 32;
const choiceKeys = ['type', 'frictionMixing', 'restitutionMixing'];

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0x89) refuse('scene', 'is not a scene file. If it is a snapshot, pass it to World.load');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    refuse('scene', 'must be saved as UTF-8');
  }
}

/**
 * `JSON.parse` keeps the last of two equal keys without a word, and reads `-0` as a negative zero where the Sandbox
 * reads a whole number. So each key gets a serial number, and each such zero loses its sign.
 */
function parseJson(text: string): unknown {
  const json = text.replace(/^\ufeff/, '');
  try {
    JSON.parse(json);
  } catch (error) {
    refuse('scene', `is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  let serial = 0;
  const prepared = json.replace(/("[^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|-0(?=[\s,\]}])/g, (whole, start, colon) => {
    if (!start) return '0';
    return colon ? `${start}\\n${serial++}":` : whole;
  });
  return JSON.parse(prepared);
}

/** A file's keys and choices match in any letter case. */
function translate(value: unknown, path: string, depth: number): unknown {
  const field = path || 'scene';
  if (value === null) refuse(field, 'must not be null: leave it out');
  if (typeof value !== 'object') return value;
  if (depth > maxDepth) refuse(field, `is nested more than ${maxDepth} deep`);
  if (Array.isArray(value)) return value.map((item, i) => translate(item, `${path}[${i}]`, depth + 1));

  const fields: Fields = Object.create(null);
  for (const [numbered, member] of Object.entries(value)) {
    const written = numbered.replace(/\n\d+$/, '');
    const key = camelCase(written.toLowerCase());
    if (key in fields) refuse(pathTo(path, written), 'is given twice');
    if (key === 'x' || key === 'y') refuse(field, 'must be [x, y]');
    const isChoice = typeof member === 'string' && choiceKeys.includes(key);
    fields[key] = isChoice ? member.toLowerCase() : translate(member, pathTo(path, written), depth + 1);
  }
  return fields;
}

export function parseScene(file: unknown): Fields {
  const bytes = bytesOf(file);
  const text = bytes ? decode(bytes) : file;
  const root = checkKeys(typeof text === 'string' ? parseJson(text) : text, 'scene');
  return translate(root, '', 1) as Fields;
}
