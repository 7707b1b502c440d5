import type { Vec2 } from '../definitions.js';
import type { Joint } from '../joint.js';
import type { World } from '../world.js';

/** What dragging needs of a renderer. */
interface Stage {
  world(): World;
  toWorld(pointer: PointerEvent): Vec2;
  /** In metres: how far from a body a press still takes it. */
  reach(pointer: PointerEvent): number;
}

/** Lets each pointer hold a dynamic body by a drag joint. Returns the function that ends this. */
export function enableDragging(canvas: HTMLCanvasElement, stage: Stage): () => void {
  const grips = new Map<number, Joint<'drag'>>();
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };

  function release(pointerId: number): void {
    const grip = grips.get(pointerId);
    grips.delete(pointerId);
    if (grip && !grip.destroyed) grip.destroy();
  }

  function grab(pointer: PointerEvent): void {
    if (pointer.button !== 0 || stage.world().disposed) return;
    release(pointer.pointerId);
    const anchor = stage.toWorld(pointer);
    const body = stage
      .world()
      .shapesNear({ circle: 0.0001, position: anchor }, stage.reach(pointer))
      .find(({ shape }) => shape.body.type === 'dynamic' && !shape.body.locked)?.shape.body;
    if (!body) return;
    grips.set(pointer.pointerId, stage.world().createJoint({ type: 'drag', bodies: [body], anchor }));
    canvas.setPointerCapture(pointer.pointerId);
  }

  function pull(pointer: PointerEvent): void {
    const grip = grips.get(pointer.pointerId);
    if (grip && !grip.destroyed) grip.setTarget(stage.toWorld(pointer));
  }

  canvas.addEventListener('pointerdown', grab, options);
  canvas.addEventListener('pointermove', pull, options);
  for (const type of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => release(pointerId), options);
  }
  // A finger that holds no body still scrolls the page.
  canvas.addEventListener(
    'touchstart',
    (event) => grips.size > 0 && event.cancelable && event.preventDefault(),
    options,
  );
  return () => {
    listening.abort();
    [...grips.keys()].forEach(release);
  };
}
