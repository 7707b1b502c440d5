import { Loop, World, direction } from 'carom';
import { DebugRenderer } from 'carom/debug';

export function play(canvas: HTMLCanvasElement, status: HTMLElement) {
  const world = new World({ gravity: [0, 0] });
  const lively = { restitution: 1, friction: 0 };
  const corners = [[-8, -5], [8, -5], [8, 5], [-8, 5]];
  const walls = corners.map((to, i) => ({
    segment: { from: corners[(i + 3) % 4], to },
  }));
  world.createBody({ type: 'static', shapes: walls });
  const geometries = [
    { circle: 0.6 },
    { box: [1.2, 1.2] },
    { capsule: { from: [-0.5, 0], to: [0.5, 0], radius: 0.35 } },
  ];
  for (let i = 0; i < 9; ++i) {
    const { x, y } = direction(0.7 * i);
    const shapes = [{ ...geometries[i % 3], ...lively }];
    const position = [5 * x, 3.2 * y];
    world.createBody({ position, velocity: [y, -x], colour: 'blue', shapes });
  }

  const renderer = new DebugRenderer(canvas, world);
  let lamp = { x: 0, y: 0 };
  canvas.onpointermove = (event) => (lamp = renderer.toWorld(event));
  canvas.onpointerdown = canvas.onpointermove;
  let touches = 0;

  return new Loop(world, {
    afterStep() {
      touches += world.events().filter(({ kind }) => kind === 'contactBegan').length;
      status.textContent = `Contacts so far: ${touches}`;
    },
    render() {
      renderer.draw();
      const { context } = renderer;
      context.beginPath();
      for (let i = 0; i < 720; ++i) {
        const way = direction((i * Math.PI) / 360);
        const end = { x: lamp.x + 20 * way.x, y: lamp.y + 20 * way.y };
        const point = world.castRay(lamp, end)?.point ?? end;
        context.lineTo(point.x, point.y);
      }
      const { x, y } = lamp;
      const glow = context.createRadialGradient(x, y, 0, x, y, 10);
      glow.addColorStop(0, '#ffd978d0');
      glow.addColorStop(1, '#f0a50010');
      context.fillStyle = glow;
      context.fill();
    },
  });
}
