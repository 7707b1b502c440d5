import { Loop, loadScene } from 'carom';
import { DebugRenderer } from 'carom/debug';

export async function play(
  canvas: HTMLCanvasElement, status: HTMLElement, file?: Blob,
) {
  const source = file ?? (await fetch('buoyancy.json'));
  const { world, title, view } = loadScene(await source.arrayBuffer());

  const renderer = new DebugRenderer(canvas, world, { view });
  return new Loop(world, {
    render(poses) {
      renderer.draw(poses);
      status.textContent = `${title.en ?? 'Untitled'}: ${world.hash()}`;
    },
  });
}
