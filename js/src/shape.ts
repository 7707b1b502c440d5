import type { Body } from './body.js';
import { encode } from './codec.js';
import type { Core } from './core.js';
import type { ShapeDefinition, Vec2 } from './definitions.js';
import { refuse, renaming } from './errors.js';
import * as layouts from './layouts.js';

/** @internal The user's name for what the engine calls `material.friction` or `geometry.radius`. */
export function shapeField(field: string, shape: object = {}): string {
  const key = layouts.geometryKeyOf(shape);
  const hasParts = key === 'capsule' || key === 'segment';
  return field.replace(/^material\./, '').replace(/^geometry(.*)/, (_, part) => key + (hasParts ? part : ''));
}

function deeplyFrozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value) Object.values(value).forEach(deeplyFrozen);
  return Object.freeze(value);
}

/** @internal */
export function shapeDefinitionsOf(core: Core, body: Body): readonly ShapeDefinition<Vec2>[] {
  const known = core.shapeDefinitions.get(body);
  if (known && !core.disposed && core.bodies.lookUp(body)) return known;
  const shapes = deeplyFrozen(body.definition().shapes);
  core.shapeDefinitions.set(body, shapes);
  return shapes;
}

/** One of a body's shapes, as events and queries name it. */
export class Shape {
  readonly #core: Core;

  /** @internal */
  constructor(
    core: Core,
    readonly body: Body,
    /** Its place in the body's `shapes`. */
    readonly index: number,
  ) {
    this.#core = core;
  }

  get destroyed(): boolean {
    return this.body.destroyed || this.index >= shapeDefinitionsOf(this.#core, this.body).length;
  }

  /** It is frozen, and the same object until the shape changes, so it can be the key of a cache. */
  definition(): Readonly<ShapeDefinition<Vec2>> {
    return shapeDefinitionsOf(this.#core, this.body)[this.index] ?? refuse('shape', 'was destroyed');
  }

  /** Changes the keys that are given, and keeps the rest. A geometry replaces the one that it has. */
  set(changes: ShapeDefinition): void {
    const row = encode(layouts.shapeChanges, changes, '');
    const request = [...this.#core.bodies.handleOf(this.body), this.index, ...row];
    renaming(
      (field) => shapeField(field.replace(/^shapes\[\d+]\./, ''), changes),
      () => this.#core.call('shape_redefine', request),
    );
    this.#core.shapeDefinitions.delete(this.body);
  }
}
