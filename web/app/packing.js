// Bytes as text that local storage can hold. Users have such values stored; docs/web.md describes them.

/** Starts a value that holds bytes: then one digit, the number of spare bytes to drop, then the bits. */
const packedMark = '\u0001';
/** A browser counts its quota in UTF-16 units. Fifteen bits in each stay clear of the surrogates. */
const bitsPerUnit = 15;
const firstUnit = 0x100;

/**
 * Cuts a stream of bits into numbers of another width. The last is padded with zeros.
 * @param {ArrayLike<number>} numbers
 * @param {number} fromBits
 * @param {number} toBits
 */
function regroup(numbers, fromBits, toBits) {
  const result = new Uint16Array(Math.ceil((numbers.length * fromBits) / toBits));
  let held = 0;
  let heldBits = 0;
  for (let read = 0, written = 0; written < result.length; written += 1) {
    for (; heldBits < toBits; heldBits += fromBits) held = (held << fromBits) | (numbers[read++] ?? 0);
    heldBits -= toBits;
    result[written] = held >>> heldBits;
    held &= (1 << heldBits) - 1;
  }
  return result;
}

/** Text stays readable; anything else is packed. @param {Uint8Array} bytes */
export function toStored(bytes) {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!text.startsWith(packedMark) && !text.includes('\0')) return text;
  } catch {
    // Not UTF-8.
  }
  const units = regroup(bytes, 8, bitsPerUnit).map((unit) => unit + firstUnit);
  const spare = Math.ceil((units.length * bitsPerUnit) / 8) - bytes.length;
  return packedMark + spare + new TextDecoder('utf-16le').decode(units);
}

/** @param {string} stored */
export function fromStored(stored) {
  if (!stored.startsWith(packedMark)) return new TextEncoder().encode(stored);
  const units = new Uint16Array(Math.max(0, stored.length - 2)).map((_, at) => stored.charCodeAt(at + 2) - firstUnit);
  const bytes = regroup(units, bitsPerUnit, 8);
  return Uint8Array.from(bytes.subarray(0, bytes.length - Number(stored[1])));
}
