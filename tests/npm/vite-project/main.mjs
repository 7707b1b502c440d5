import { Loop, World } from 'carom';
import { DebugRenderer } from 'carom/debug';

import { goOn } from './go-on.mjs';

const world = new World({ gravity: [0, 0] });
const ball = world.createBody({ position: [2, 2], colour: '#ff0000', shapes: [{ circle: 1 }] });
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const renderer = new DebugRenderer(canvas, world, {
  view: [
    [0, 0],
    [10, 10],
  ],
  background: '#000000',
});
const loop = new Loop(world, { render: (poses) => renderer.draw(poses) }).start();

/** @param {import('./go-on.mjs').Job} job */
function goOnInWorker(job) {
  const worker = new Worker(new URL('./worker.mjs', import.meta.url), { type: 'module' });
  worker.postMessage(job);
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message });
  });
}

Object.assign(window, { user: { goOn, goOnInWorker, world, ball, renderer, loop, DebugRenderer } });
