import { type Body, Loop, World } from 'carom';
import { DebugRenderer } from 'carom/debug';

export function play(canvas: HTMLCanvasElement, status: HTMLElement) {
  const world = new World();
  for (const side of [-1, 1]) {
    const bank = [[4, 0], [12, 0], [13, 3], [30, 3], [30, -9], [5, -9]];
    const outline = bank.map(([x, y]) => [side * x, y]);
    world.createBody({ type: 'static', shapes: [{ outline }] });
  }

  let last: Body[] = [];
  for (let x = -3.6; x < 4; x += 0.8) {
    const shapes = [{ box: [0.8, 0.2], density: 8, friction: 1 }];
    const plank = world.createBody({ position: [x, -0.1], colour: 'amber', shapes });
    const anchor = [x - 0.4, -0.1];
    world.createJoint({ type: 'revolute', bodies: [...last, plank], anchor });
    last = [plank];
  }
  world.createJoint({
    type: 'spring', bodies: last, anchors: [[4.2, -0.1], [4, -0.1]],
    stiffness: 4000, damping: 100,
  });

  const hull = [[-1.4, 0], [1.4, 0], [1.4, 0.4], [0.6, 0.5], [0.2, 1], [-1.1, 1]];
  const car = world.createBody({
    position: [-8, 0.7], colour: 'red', shapes: [{ outline: hull }],
  });
  const axles = [-8.9, -7.1].map((x) => {
    const shapes = [{ circle: 0.42, friction: 1.5 }];
    const wheel = world.createBody({ position: [x, 0.45], colour: 'white', shapes });
    return world.createJoint({
      type: 'wheel', bodies: [car, wheel], anchor: wheel.position,
      stiffness: 90, damping: 8, motor: { maxEffort: 7 },
    });
  });

  const renderer = new DebugRenderer(canvas, world);
  let way = 1;
  return new Loop(world, {
    beforeStep() {
      if (car.position.x * way > 6) way = -way;
      for (const axle of axles) axle.setMotorSpeed(-9 * way);
    },
    render(poses) {
      const x = poses[3 * car.index] / 2;
      renderer.view = [[x - 8, -4], [x + 8, 5]];
      renderer.draw(poses);
      status.textContent = `Speed: ${Math.abs(car.velocity.x).toFixed(1)} m/s`;
    },
  });
}
