// Turns the ways in which a user may place a joint into the one that the engine takes. It follows the Sandbox's
// reader of scene files step for step, so both give the same bits.

import { frameOf } from './body.js';
import type { Body } from './body.js';
import { checkChoice, checkKeys, checkList, checkPair, checkVector, encode, oneOf } from './codec.js';
import type { Fields, Reply } from './codec.js';
import type { Core } from './core.js';
import type { JointType, Vec2 } from './definitions.js';
import { refuse, refuseValue, renaming } from './errors.js';
import { directionToLocal, distanceBetween, toLocal, toWorld, worldFrame } from './frame.js';
import type { Frame } from './frame.js';
import type { Handle } from './handles.js';
import * as layouts from './layouts.js';

const anchorKeys = ['anchor', 'anchors', 'localAnchors'];
const spanningTypes = ['rod', 'rope', 'spring'];
const typesWithoutAnchor = [...spanningTypes, 'gear', 'pulley'];
const everyKey = [...new Set(layouts.joints.flatMap(({ keys }) => keys))];
const origin = worldFrame.position;

interface End {
  handle: Handle;
  frame: Frame;
}

function endsOf(core: Core, value: unknown): End[] {
  if (!Array.isArray(value) || value.length < 1 || value.length > 2) refuseValue('bodies', 'one body or two', value);
  const ends = [...checkList(value, 'bodies')].map((body, i) => ({
    handle: core.bodies.check(body, `bodies[${i}]`),
    frame: frameOf(core, body as Body),
  }));
  if (value[0] === value[1]) refuse('bodies', 'must be two different bodies');
  return ends.length === 2 ? ends : [{ handle: [0, 0], frame: worldFrame }, ...ends];
}

function localAnchorsOf(fields: Fields, key: string, ends: End[]): Vec2[] {
  const value = fields[key];
  if (key === 'anchor') return ends.map(({ frame }) => toLocal(frame, checkVector(value, key)));
  const points = checkPair(value, key, 'two points').map((point, i) => checkVector(point, `${key}[${i}]`));
  return key === 'anchors' ? points.map((point, i) => toLocal(ends[i].frame, point)) : points;
}

/** What a new joint leaves out is as the bodies lie, so that it starts at ease. */
function keysAtEase(type: JointType, keys: readonly string[], [a, b]: End[], anchors = [origin, origin]): Fields {
  const fields: Fields = {};
  if (keys.includes('referenceAngle')) fields.referenceAngle = b.frame.angle - a.frame.angle;
  if (keys.includes('axis')) {
    fields.localAxis = directionToLocal(a.frame, type === 'wheel' ? { x: 0, y: 1 } : { x: 1, y: 0 });
  }
  if (spanningTypes.includes(type)) {
    fields.length = distanceBetween(toWorld(a.frame, anchors[0]), toWorld(b.frame, anchors[1]));
  }
  return fields;
}

/** Creates a joint or, given the `existing` one, changes it. */
export function defineJoint(
  core: Core,
  definition: unknown,
  existing?: { handle: Handle; type: JointType; bodies: readonly Body[] },
): Reply {
  const given = checkKeys(definition, '');
  if (given.type === undefined && !existing) checkKeys(given, '', everyKey);
  const place = checkChoice(given.type ?? existing?.type, 'type', layouts.jointTypes);
  const type = layouts.jointTypes[place];
  if (existing && type !== existing.type) refuse('type', 'cannot change: create another joint');
  const layout = layouts.joints[place];
  checkKeys(given, '', layout.keys);

  const ends = endsOf(core, given.bodies ?? existing?.bodies);
  const needsAnchor = !existing && !typesWithoutAnchor.includes(type);
  const anchorKey = oneOf(given, '', anchorKeys) ?? (needsAnchor ? 'anchor' : undefined);
  const anchors = anchorKey ? localAnchorsOf(given, anchorKey, ends) : undefined;
  const axisKey = oneOf(given, '', ['axis', 'localAxis']);
  if (!existing && type === 'pulley') checkPair(given.pulleys, 'pulleys', 'two points');

  const fields = existing ? {} : keysAtEase(type, layout.keys, ends, anchors);
  for (const key of layout.keys) if (given[key] !== undefined) fields[key] = given[key];
  if (axisKey === 'axis') fields.localAxis = directionToLocal(ends[0].frame, checkVector(given.axis, 'axis'));
  Object.assign(fields, { type, bodies: ends.map(({ handle }) => handle), localAnchors: anchors });

  const usersName = (field: string) =>
    field
      .replace(/^(anchor[AB]|localAnchors.*)/, anchorKey ?? 'anchor')
      .replace(/^(axis|localAxis)$/, axisKey ?? 'axis')
      .replace(/^limit\..*/, 'limit')
      .replace(/^pulley[AB]/, 'pulleys');
  return renaming(usersName, () => {
    const row = encode(layout, fields, '');
    return existing ? core.call('joint_redefine', [...existing.handle, ...row]) : core.call('joint_create', row);
  });
}
