import type { ShapeDefinition, Vec2 } from '../definitions.js';

type Definition = Readonly<ShapeDefinition<Vec2>>;

const paths = new WeakMap<Definition, Path2D>();

function geometryOf({ circle, box, capsule, segment, polygon, outline }: Definition): Path2D {
  const path = new Path2D();
  if (circle) {
    path.arc(0, 0, circle, 0, 2 * Math.PI);
    // A spoke shows how it turns.
    path.lineTo(0.4 * circle, 0);
    return path;
  }
  if (box) path.rect(-box.x / 2, -box.y / 2, box.x, box.y);
  if (capsule) {
    const { from, to, radius } = capsule;
    const side = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
    path.arc(from.x, from.y, radius, side, side + Math.PI);
    path.arc(to.x, to.y, radius, side - Math.PI, side);
  }
  for (const { x, y } of segment ? [segment.from, segment.to] : (polygon ?? outline ?? [])) path.lineTo(x, y);
  path.closePath();
  return path;
}

/** In its body's frame. */
export function pathOf(shape: Definition): Path2D {
  let path = paths.get(shape);
  if (!path) {
    const { offset = { x: 0, y: 0 }, angle = 0 } = shape;
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    path = new Path2D();
    path.addPath(geometryOf(shape), { a: cosine, b: sine, c: -sine, d: cosine, e: offset.x, f: offset.y });
    paths.set(shape, path);
  }
  return path;
}
