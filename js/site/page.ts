// Runs each example while it is on the screen.

import type { Loop } from 'carom';

import * as car from '../examples/car.js';
import * as character from '../examples/character.js';
import * as cradle from '../examples/cradle.js';
import * as poses from '../examples/poses.js';
import * as rays from '../examples/rays.js';
import * as rollback from '../examples/rollback.js';
import * as scene from '../examples/scene.js';
import * as stack from '../examples/stack.js';

interface Stage {
  canvases: HTMLCanvasElement[];
  status: HTMLElement;
  file?: Blob;
}

const examples: Record<string, (stage: Stage) => Loop | Loop[] | Promise<Loop>> = {
  stack: ({ canvases }) => stack.play(canvases[0]),
  cradle: ({ canvases, status }) => cradle.play(canvases[0], status),
  car: ({ canvases, status }) => car.play(canvases[0], status),
  character: ({ canvases, status }) => character.play(canvases[0], status),
  rays: ({ canvases, status }) => rays.play(canvases[0], status),
  poses: ({ canvases }) => poses.play(canvases[0]),
  scene: ({ canvases, status, file }) => scene.play(canvases[0], status, file),
  rollback: ({ canvases, status }) => rollback.play(canvases, status),
};

class Player {
  readonly #section: HTMLElement;
  #loops: Loop[] = [];
  #file: Blob | undefined;
  #starts = 0;
  #visible = false;
  #paused = matchMedia('(prefers-reduced-motion: reduce)').matches;

  constructor(section: HTMLElement) {
    this.#section = section;
    this.#part('.restart').onclick = () => this.#restart();
    this.#part('.pause').onclick = () => {
      this.#paused = !this.#paused;
      this.#update();
    };
    const picker = section.querySelector('input');
    if (picker) {
      this.#part('.open').onclick = () => picker.click();
      picker.onchange = async () => {
        await this.#restart(picker.files?.[0]);
        picker.value = '';
      };
    }
    new IntersectionObserver((entries) => {
      this.#visible = entries[entries.length - 1].isIntersecting;
      if (this.#visible && this.#starts === 0) void this.#restart();
      this.#update();
    }).observe(this.#part('.canvases'));
  }

  #part(selector: string): HTMLElement {
    return this.#section.querySelector(selector)!;
  }

  /** On new canvases, which leaves the old listeners behind. If it fails, what was running goes on. */
  async #restart(file = this.#file): Promise<void> {
    const start = ++this.#starts;
    const canvases = [...this.#section.querySelectorAll('canvas')].map((old) => old.cloneNode() as HTMLCanvasElement);
    try {
      const made = await examples[this.#section.id]({ canvases, status: this.#part('.status'), file });
      if (start !== this.#starts) return;
      for (const loop of this.#loops) loop.stop();
      this.#part('.canvases').replaceChildren(...canvases);
      this.#part('.problem').textContent = '';
      this.#file = file;
      this.#loops = [made].flat();
      for (const loop of this.#loops) loop.advance(0);
      this.#update();
    } catch (error) {
      this.#part('.problem').textContent = (error as Error).message;
    }
  }

  #update(): void {
    this.#part('.pause').textContent = this.#paused ? 'Play' : 'Pause';
    for (const loop of this.#loops) loop[this.#visible && !this.#paused ? 'start' : 'stop']();
  }
}

for (const section of document.querySelectorAll('section')) new Player(section);
