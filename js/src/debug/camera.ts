import type { Body } from '../body.js';
import type { Vec2, Vec2Like } from '../definitions.js';

/** The lower left corner and the upper right, in metres. */
export type View = readonly Vec2Like[];

export const toVec2 = (point: Vec2Like): Vec2 => ('x' in point ? point : { x: point[0], y: point[1] });

/** @internal A view that takes in the bodies with a margin, if there are any. */
export function viewAround(bodies: readonly Body[]): View | undefined {
  const min = { x: Infinity, y: Infinity };
  const max = { x: -Infinity, y: -Infinity };
  for (const shape of bodies.flatMap(({ shapes }) => shapes)) {
    const { circle, box, capsule, segment, polygon, outline, offset = { x: 0, y: 0 }, angle = 0 } = shape.definition();
    const line = capsule ?? segment;
    const boxCorners = box && [-0.5, 0.5].flatMap((i) => [-0.5, 0.5].map((j) => ({ x: i * box.x, y: j * box.y })));
    const radius = circle ?? capsule?.radius ?? 0;
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    for (const { x, y } of line ? [line.from, line.to] : (boxCorners ?? polygon ?? outline ?? [{ x: 0, y: 0 }])) {
      const point = shape.body.toWorld([offset.x + cosine * x - sine * y, offset.y + sine * x + cosine * y]);
      for (const axis of ['x', 'y'] as const) {
        min[axis] = Math.min(min[axis], point[axis] - radius);
        max[axis] = Math.max(max[axis], point[axis] + radius);
      }
    }
  }
  const margin = 0.05 * Math.max(max.x - min.x, max.y - min.y);
  if (!(margin > 0)) return undefined;
  return [
    [min.x - margin, min.y - margin],
    [max.x + margin, max.y + margin],
  ];
}

/** @internal Fits a view into a canvas, with y up, at the display's full resolution. */
export class Camera {
  /** Pixels of the canvas to a metre. */
  scale = 1;
  /** Pixels of the canvas to one of CSS. */
  density = 1;
  #origin = { x: 0, y: 0 };

  constructor(private readonly canvas: HTMLCanvasElement | OffscreenCanvas) {}

  fit(view: View): void {
    this.#matchDisplay();
    const { width, height } = this.canvas;
    const [min, max] = view.map(toVec2);
    this.scale = Math.min(width / (max.x - min.x), height / (max.y - min.y));
    this.#origin = { x: (width - (min.x + max.x) * this.scale) / 2, y: (height + (min.y + max.y) * this.scale) / 2 };
  }

  /** Makes the context draw in metres, in a frame at this pose. */
  enter(context: CanvasTransform, x = 0, y = 0, angle = 0): void {
    const { scale } = this;
    const [cosine, sine] = [scale * Math.cos(angle), scale * Math.sin(angle)];
    context.setTransform(cosine, -sine, -sine, -cosine, this.#origin.x + x * scale, this.#origin.y - y * scale);
  }

  toWorld(clientX: number, clientY: number): Vec2 {
    const { canvas } = this;
    let [x, y] = [clientX, clientY];
    if ('style' in canvas) {
      const box = canvas.getBoundingClientRect();
      // The box includes the border, and any scaling by CSS.
      x = (((x - box.left) * canvas.offsetWidth) / box.width - canvas.clientLeft) * (canvas.width / canvas.clientWidth);
      y =
        (((y - box.top) * canvas.offsetHeight) / box.height - canvas.clientTop) * (canvas.height / canvas.clientHeight);
    }
    return { x: (x - this.#origin.x) / this.scale, y: (this.#origin.y - y) / this.scale };
  }

  #matchDisplay(): void {
    const { canvas } = this;
    if (!('style' in canvas) || canvas.clientWidth === 0) return;
    this.density = devicePixelRatio;
    const { clientWidth, clientHeight } = canvas;
    const [width, height] = [Math.round(clientWidth * this.density), Math.round(clientHeight * this.density)];
    if (canvas.width === width && canvas.height === height) return;
    const { width: cssWidth, height: cssHeight } = getComputedStyle(canvas);
    Object.assign(canvas, { width, height });
    // A canvas that CSS gives no size would otherwise grow at every frame.
    if (Math.abs(canvas.clientWidth - clientWidth) > 1) canvas.style.width = cssWidth;
    if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = cssHeight;
  }
}
