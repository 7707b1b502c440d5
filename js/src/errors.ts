/** Why a call was refused. A refused call changes nothing. */
export class CaromError extends Error {
  override name = 'CaromError';

  constructor(
    /** The key or argument at fault, such as `shapes[1].circle`. */
    readonly field: string,
    /** The rest of the message, such as `must be at least 0.0001`. */
    readonly problem: string,
  ) {
    super(`${field} ${problem}`);
  }
}

/** @internal */
export function refuse(field: string, problem: string): never {
  throw new CaromError(field, problem);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function' || typeof value === 'bigint') return `a ${typeof value}`;
  return value && typeof value === 'object' ? 'an object' : String(value);
}

/** @internal Refuses a value that is not what was `wanted`, such as "a number". */
export function refuseValue(field: string, wanted: string, value: unknown): never {
  refuse(field, value === undefined ? `is missing: it must be ${wanted}` : `must be ${wanted}, not ${describe(value)}`);
}

/** @internal Does the work, and gives a refusal the name by which the caller knows the field. */
export function renaming<Result>(rename: (field: string) => string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof CaromError ? new CaromError(rename(error.field), error.problem) : error;
  }
}

/** @internal */
export const camelCase = (name: string) => name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** @internal */
export const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Levenshtein's distance. */
function editsBetween(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, i) => i);
  for (const letter of from) {
    const above = row;
    row = [above[0] + 1];
    for (let i = 0; i < to.length; ++i) {
      row.push(Math.min(row[i] + 1, above[i + 1] + 1, above[i] + Number(letter !== to[i])));
    }
  }
  return row[to.length];
}

/** @internal The known word that `given` is probably a slip for. */
export function nearestWord(given: string, known: readonly string[]): string | undefined {
  const edits = known.map((word) => editsBetween(given.slice(0, 40).toLowerCase(), word.toLowerCase()));
  const fewest = Math.min(...edits);
  return fewest <= Math.min(2, given.length / 2) ? known[edits.indexOf(fewest)] : undefined;
}
