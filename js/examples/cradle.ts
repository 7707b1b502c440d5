import { Loop, World } from 'carom';
import { DebugRenderer } from 'carom/debug';

export function play(canvas: HTMLCanvasElement, status: HTMLElement) {
  const world = new World();
  const balls = [-2, -1, 0, 1, 2].map((x) => {
    const position = x === -2 ? [x - 2.4, 0.8] : [x, 0];
    const ball = world.createBody({
      position,
      colour: x === -2 ? 'amber' : 'blue',
      shapes: [{ circle: 0.5, restitution: 1, friction: 0 }],
    });
    world.createJoint({ type: 'rod', bodies: [ball], anchors: [[x, 4], position] });
    return ball;
  });

  const renderer = new DebugRenderer(canvas, world, { view: [[-5.5, -1], [5.5, 5]] });
  return new Loop(world, {
    render(poses) {
      renderer.draw(poses);
      let joules = 0;
      for (const { mass, position, velocity } of balls) {
        joules += mass * (10 * position.y + (velocity.x ** 2 + velocity.y ** 2) / 2);
      }
      status.textContent = `Energy: ${joules.toFixed(2)} J`;
    },
  });
}
