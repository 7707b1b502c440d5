import { Loop, World } from 'carom';

export function play(canvas: HTMLCanvasElement) {
  const world = new World();
  const shapes = [0, 1, 2, 3].map((i) => ({
    box: [8.4, 0.4],
    angle: (i * Math.PI) / 2,
    offset: [[0, 4], [4, 0], [0, -4], [-4, 0]][i],
  }));
  const drum = world.createBody({ type: 'kinematic', angularVelocity: 0.5, shapes });
  const balls = Array.from({ length: 1000 }, (_, i) => {
    const position = [(i % 40) * 0.185 - 3.6, Math.floor(i / 40) * 0.185 - 2];
    return world.createBody({ position, shapes: [{ circle: 0.09 }] });
  });

  canvas.width = 1200;
  canvas.height = 800;
  const context = canvas.getContext('2d')!;
  const pixelsPerMetre = 64;

  return new Loop(world, {
    // x, y and angle of each body, from 3 * body.index.
    render(poses) {
      // The origin goes to the middle, and y points up.
      context.setTransform(pixelsPerMetre, 0, 0, -pixelsPerMetre, 600, 400);
      context.clearRect(-10, -7, 20, 14);
      ['#e94560', '#f0a500', '#16c79a', '#4a90d9'].forEach((colour, band) => {
        context.fillStyle = colour;
        context.beginPath();
        for (const { index } of balls.slice(250 * band, 250 * band + 250)) {
          context.moveTo(poses[3 * index], poses[3 * index + 1]);
          context.arc(poses[3 * index], poses[3 * index + 1], 0.085, 0, 2 * Math.PI);
        }
        context.fill();
      });
      context.rotate(poses[3 * drum.index + 2]);
      context.strokeStyle = '#6a739c';
      context.lineWidth = 0.4;
      context.strokeRect(-4, -4, 8, 8);
    },
  });
}
