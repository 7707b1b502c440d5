// `carom/debug`. It takes only types from the main module, so it is a small file of its own.

import type { Body } from '../body.js';
import type { Vec2 } from '../definitions.js';
import type { Joint } from '../joint.js';
import type { World } from '../world.js';
import { Camera, toVec2, viewAround } from './camera.js';
import type { View } from './camera.js';
import { enableDragging } from './dragging.js';
import { pathOf } from './paths.js';

export type { View };

export interface DebugRendererOptions {
  /** The lower left corner and the upper right of what must show. Default: all the bodies, when it first draws any. */
  view?: View;
  /** Whether a mouse or a finger can drag dynamic bodies. Default true. */
  drag?: boolean;
  /** Whether to mark the points that bear a load. Default false. */
  contacts?: boolean;
  /** A CSS colour, or `'transparent'`. */
  background?: string;
}

const usualOptions = { view: undefined, drag: true, contacts: false, background: '#0d1024' };
const colours = { static: '#6a739c', kinematic: '#b58cff', fluid: '#4a90d9', sensor: '#16c79a', joint: '#eef1ff' };
const dynamicColours = ['#f0a500', '#e94560', '#16c79a', '#4a90d9'];

function refuse(field: string, problem: string): never {
  throw Object.assign(new Error(`${field} ${problem}`), { name: 'CaromError', field, problem });
}

/** Draws a world as the engine sees it, in a canvas, and lets the user drag its bodies. */
export class DebugRenderer {
  /** After `draw` it is set to metres with y up, for whatever you draw on top. */
  readonly context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
  readonly #camera: Camera;
  readonly #options: DebugRendererOptions;
  readonly #stopDragging: (() => void) | undefined;
  #view: View | undefined;

  constructor(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    /** It may be replaced, as when a level restarts. */
    public world: World,
    options: DebugRendererOptions = {},
  ) {
    if (typeof world?.poses !== 'function') refuse('world', 'must be a World');
    for (const key in options) if (!(key in usualOptions)) refuse(`options.${key}`, 'is not a known key');
    const context = (canvas as HTMLCanvasElement | null)?.getContext?.('2d');
    this.context = context ?? refuse('canvas', 'must be a canvas that has no other kind of context');
    this.#camera = new Camera(canvas);
    this.#options = options;
    this.view = options.view;
    if (this.#view) this.#camera.fit(this.#view);
    if ((options.drag ?? usualOptions.drag) && 'style' in canvas) {
      this.#stopDragging = enableDragging(canvas, {
        world: () => this.world,
        toWorld: (pointer) => this.toWorld(pointer),
        reach: ({ pointerType }) => (pointerType === 'touch' ? 16 : 3) * this.#metresPerPixel(),
      });
    }
  }

  /** Set it to move the camera, or to `undefined` to take in all the bodies again. */
  get view(): View | undefined {
    return this.#view;
  }
  set view(view: View | undefined) {
    if (view !== undefined) {
      const [min, max] = Array.isArray(view) ? view.map((corner) => toVec2(Object(corner))) : [];
      const area = max && max.x > min.x ? (max.x - min.x) * (max.y - min.y) : NaN;
      if (!(area > 0 && area < Infinity)) refuse('view', 'must be the lower left corner, then the upper right');
    }
    this.#view = view;
  }

  /** The point of the world under a mouse or pointer event. */
  toWorld({ clientX, clientY }: { clientX: number; clientY: number }): Vec2 {
    return this.#camera.toWorld(clientX, clientY);
  }

  /** Draws the bodies where they are, or at the poses that a `Loop` gives its `render`. */
  draw(poses: Float32Array = this.world.poses()): void {
    const { context, world } = this;
    const bodies = world.bodies();
    this.#view ??= viewAround(bodies);
    this.#camera.fit(
      this.#view ?? [
        { x: -1, y: -1 },
        { x: 1, y: 1 },
      ],
    );
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.fillStyle = this.#options.background ?? usualOptions.background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.lineWidth = 1.5 * this.#metresPerPixel();
    context.lineJoin = 'round';

    for (const body of bodies) this.#drawBody(body, poses);
    this.#camera.enter(context);
    for (const joint of world.joints()) this.#drawJoint(joint, poses);
    context.fillStyle = dynamicColours[1];
    if (this.#options.contacts) for (const { point } of world.contacts()) this.#drawDot(point);
  }

  /** Stops listening to the canvas, and lets go of what is being dragged. */
  dispose(): void {
    this.#stopDragging?.();
  }

  #metresPerPixel(): number {
    return this.#camera.density / this.#camera.scale;
  }

  #drawBody(body: Body, poses: Float32Array): void {
    const { context } = this;
    const { type, index } = body;
    this.#camera.enter(context, poses[3 * index], poses[3 * index + 1], poses[3 * index + 2]);
    const usual = type === 'dynamic' ? dynamicColours[index % dynamicColours.length] : colours[type];
    const fill = type === 'dynamic' && body.awake ? 0.55 : 0.3;
    for (const shape of body.shapes) {
      const definition = shape.definition();
      const { fluid, sensor, collides } = definition;
      const path = pathOf(definition);
      context.fillStyle = context.strokeStyle =
        body.colour ?? (fluid ? colours.fluid : sensor ? colours.sensor : usual);
      context.globalAlpha = fluid || sensor || !collides ? 0.18 : fill;
      context.fill(path);
      context.globalAlpha = fluid || sensor ? 0.5 : 1;
      context.stroke(path);
    }
    context.globalAlpha = 1;
  }

  #drawJoint(joint: Joint, poses: Float32Array): void {
    const { context } = this;
    const definition = joint.definition();
    // Its ends follow the poses, so that they stay on bodies that are drawn between two steps.
    const ends = definition.localAnchors.map(toVec2).map((anchor, i) => {
      const body = definition.bodies[i + definition.bodies.length - 2];
      if (!body) return anchor;
      const [x, y, angle] = poses.subarray(3 * body.index);
      const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
      return { x: x + cosine * anchor.x - sine * anchor.y, y: y + sine * anchor.x + cosine * anchor.y };
    });
    const pulleys = definition.type === 'pulley' ? definition.pulleys.map(toVec2) : [];
    const points = [ends[0], ...pulleys, ends[1]];
    const dash = definition.type === 'spring' || definition.type === 'gear' ? 4 * this.#metresPerPixel() : 0;
    context.fillStyle = context.strokeStyle = joint.colour ?? colours.joint;
    context.setLineDash(dash ? [dash] : []);
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.stroke();
    context.setLineDash([]);
    for (const point of points) this.#drawDot(point);
  }

  #drawDot({ x, y }: Vec2): void {
    this.context.beginPath();
    this.context.arc(x, y, 2 * this.#metresPerPixel(), 0, 2 * Math.PI);
    this.context.fill();
  }
}
