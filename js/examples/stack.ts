import { Loop, World } from 'carom';
import { DebugRenderer } from 'carom/debug';

export function play(canvas: HTMLCanvasElement) {
  const world = new World({ gravity: [0, -10] });
  world.createBody({ type: 'static', position: [0, -1], shapes: [{ box: [80, 2] }] });

  for (let row = 0; row < 12; ++row) {
    for (let i = 0; i < 12 - row; ++i) {
      const position = [i + row / 2 - 1, row + 0.5];
      const colour = row % 2 ? 'amber' : 'red';
      world.createBody({ position, colour, shapes: [{ box: [1, 1] }] });
    }
  }

  const ball = world.createBody({
    position: [-14, 13],
    colour: 'blue',
    shapes: [{ circle: 1.3, density: 6 }],
  });
  world.createJoint({ type: 'rope', bodies: [ball], anchors: [[-4, 15], [-14, 13]] });

  const renderer = new DebugRenderer(canvas, world, { view: [[-16, -1], [15, 18]] });
  return new Loop(world, { render: (poses) => renderer.draw(poses) });
}
