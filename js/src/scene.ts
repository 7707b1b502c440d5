// Scene files, as the Sandbox saves them and `carom simulate` reads them.

import type { Body } from './body.js';
import { checkFlag, checkKeys, checkList, checkNumber, checkPair, checkVector, checkWhole } from './codec.js';
import type { Fields } from './codec.js';
import type { BodyDefinition, JointDefinition, Vec2, WorldDefinition } from './definitions.js';
import { CaromError, refuse, refuseValue, renaming, snakeCase } from './errors.js';
import type { Joint } from './joint.js';
import { checkText } from './labels.js';
import { parseScene } from './scene-text.js';
import { World } from './world.js';

export interface Scene {
  world: World;
  /** In the file's order. */
  bodies: Body[];
  joints: Joint[];
  /** By language, as `{ en: 'Gears' }`. */
  title: Record<string, string>;
  hint: Record<string, string>;
  /** What the Sandbox's camera shows: the lower left corner and the upper right. */
  view: [Vec2, Vec2] | undefined;
}

const newestVersion = 2;
const sceneKeys = [
  '$schema',
  'format',
  'version',
  'bodies',
  'joints',
  'gravity',
  'sleep',
  'title',
  'hint',
  'sandbox',
  'lesson',
  'puzzle',
];
const dials = ['bounce', 'friction', 'drag', 'grid', 'strobe'];
const lists = ['graphs', 'instruments'];
const aids = ['velocities', 'forces', 'contacts', 'plots'];

function checkFormat({ format, version }: Fields): void {
  if (typeof format !== 'string' || format.toLowerCase() !== 'carom-scene')
    refuseValue('format', '"carom-scene"', format);
  if (checkWhole(version, 'version', 1, 2 ** 31 - 1) > newestVersion) {
    refuse('version', `is ${version}, and this release of Carom reads up to ${newestVersion}`);
  }
}

function readWording(value: unknown, field: string): Record<string, string> {
  if (value === undefined) return {};
  if (typeof value !== 'object') return { en: checkText(value, field) };
  const texts = Object.entries(checkKeys(value, field));
  return Object.fromEntries(texts.map(([language, text]) => [language, checkText(text, `${field}.${language}`)]));
}

/** Of the Sandbox's settings, only the view is of use here. */
function readView(table: unknown = {}): Scene['view'] {
  const { view, ...rest } = checkKeys(table, 'sandbox', ['view', ...dials, ...lists, ...aids]);
  for (const key in rest)
    (dials.includes(key) ? checkNumber : lists.includes(key) ? checkList : checkFlag)(rest[key], `sandbox.${key}`);
  if (view === undefined) return undefined;
  const field = 'sandbox.view';
  const [min, max] = checkPair(view, field, 'two points').map((point, i) => checkVector(point, `${field}[${i}]`));
  return min.x < max.x && min.y < max.y
    ? [min, max]
    : refuse(field, 'must be the lower left corner, then the upper right');
}

function createEach<Item>(list: unknown, field: string, create: (fields: Fields) => Item): Item[] {
  return checkList(list, field).map((item, i) => {
    const fields = checkKeys(item, `${field}[${i}]`);
    return renaming(
      (inner) => `${field}[${i}].${inner}`,
      () => create(fields),
    );
  });
}

function bodiesAt(places: unknown, bodies: Body[]): unknown {
  if (!Array.isArray(places)) return places;
  if (bodies.length === 0) refuse('bodies', 'names a body, and the scene has none');
  return places.map((place, i) => bodies[checkWhole(place, `bodies[${i}]`, 0, bodies.length - 1)]);
}

function build(file: Fields): Scene {
  checkFormat(file);
  checkKeys(file, '', sceneKeys);
  const title = readWording(file.title, 'title');
  const hint = readWording(file.hint, 'hint');
  const view = readView(file.sandbox);
  const world = new World({ gravity: file.gravity, sleep: file.sleep } as WorldDefinition);
  try {
    const bodies = createEach(file.bodies, 'bodies', (body) => world.createBody(body as unknown as BodyDefinition));
    const joints = createEach(file.joints ?? [], 'joints', (joint) =>
      world.createJoint({ ...joint, bodies: bodiesAt(joint.bodies, bodies) } as JointDefinition),
    );
    return { world, bodies, joints, title, hint, view };
  } catch (error) {
    world.dispose();
    throw error;
  }
}

/**
 * Makes a world from a scene file: its text, its bytes, or its parsed JSON. It then takes the same steps as in the
 * Sandbox, bit for bit. An error names its place in the file, such as `bodies[1].shapes[0].friction`.
 */
export function loadScene(file: string | Uint8Array | ArrayBuffer | object): Scene {
  const fields = parseScene(file);
  try {
    return build(fields);
  } catch (error) {
    if (!(error instanceof CaromError)) throw error;
    // The keys that a message offers are spelt as in a file, too.
    const problem = error.problem.replace(/(did you mean|keys are|together with) .*/, snakeCase);
    refuse(snakeCase(error.field), problem.replace(' or { x, y }', ''));
  }
}
