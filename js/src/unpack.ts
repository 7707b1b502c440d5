// The engine's WebAssembly is carried in this module, packed by packer/, beside the small program that unpacks it.

import { CaromError } from './errors.js';

/** Base64, which the build puts in. */
declare const PACKED_ENGINE: string;
declare const UNPACKER: string;

interface Unpacker {
  memory: WebAssembly.Memory;
  input(): number;
  output(): number;
  run(): number;
}

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** At once and not in the background, so that there is nothing to await. */
export function compileEngine(): WebAssembly.Module {
  try {
    const unpacker = new WebAssembly.Instance(new WebAssembly.Module(decode(UNPACKER))).exports as unknown as Unpacker;
    const memory = new Uint8Array(unpacker.memory.buffer);
    memory.set(decode(PACKED_ENGINE), unpacker.input());
    const start = unpacker.output();
    return new WebAssembly.Module(memory.subarray(start, start + unpacker.run()));
  } catch (error) {
    const needs = "with SIMD is needed, and a content security policy must allow 'wasm-unsafe-eval'";
    throw new CaromError('WebAssembly', `${needs}: ${(error as Error).message}`);
  }
}
