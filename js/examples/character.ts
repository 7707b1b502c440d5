import { Loop, World } from 'carom';
import { DebugRenderer } from 'carom/debug';

export function play(canvas: HTMLCanvasElement, status: HTMLElement) {
  const world = new World({ gravity: [0, -25] });
  const land = [
    [-9, 12], [-8, 12], [-8, 0], [2, 0], [2, 0.3], [2.8, 0.3], [2.8, 0.6], [4, 0.6],
    [6, 1.8], [8, 1.8], [8, 12], [9, 12], [9, -3], [-9, -3],
  ];
  world.createBody({ type: 'static', shapes: [{ outline: land }] });
  const ledge = [{ box: [3, 0.25], oneWay: [0, 1] }];
  world.createBody({ type: 'static', position: [-5.5, 2.4], shapes: ledge });
  const ferry = world.createBody({
    type: 'kinematic', position: [0, 4.2], velocity: [1.5, 0], shapes: ledge,
  });
  for (const y of [0.4, 1.2]) {
    const shapes = [{ box: [0.8, 0.8] }];
    world.createBody({ position: [-1, y], colour: 'amber', shapes });
  }
  const hero = world.createCharacter({ position: [-6, 0.1], stepHeight: 0.35 });
  hero.body.colour = '#e94560';

  const view = [[-8.5, -1], [8.5, 8]];
  const renderer = new DebugRenderer(canvas, world, { view, drag: false });
  let goal = 0.5;
  const jump = () => hero.ground && hero.jump(12);
  canvas.onpointerdown = (event) => {
    const { x, y } = renderer.toWorld(event);
    goal = x;
    if (y > hero.position.y + 2) jump();
  };
  const held = new Set<string>();
  canvas.tabIndex = 0;
  canvas.onkeyup = ({ key }) => held.delete(key);
  canvas.onblur = () => held.clear();
  canvas.onkeydown = (event) => {
    if (event.key.startsWith('Arrow')) event.preventDefault();
    held.add(event.key);
  };

  return new Loop(world, {
    beforeStep() {
      const way = Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft'));
      if (way) goal = hero.position.x + way;
      hero.walk(Math.max(-5, Math.min(5, 8 * (goal - hero.position.x))));
      if (held.has('ArrowUp')) jump();
      hero.dropsThrough = held.has('ArrowDown');
      hero.move();
      const { x } = ferry.position;
      if (Math.abs(x) > 3) ferry.velocity = [-1.5 * Math.sign(x), 0];
    },
    render(poses) {
      renderer.draw(poses);
      status.textContent = hero.ground ? 'On the ground' : 'In the air';
    },
  });
}
