import { element } from './document.js';

/** @import { Raise } from './game.js' */

/** `io::max_file_bytes`. One byte more is read, so that the game refuses the file in its own words. */
const mostBytes = 64 * 2 ** 20;

/** Files in and out: dropped, picked, downloaded, and the whole Chinese font. */
export class Files {
  #raise;
  #picker = element('picker', HTMLInputElement);

  /** @param {Raise} raise */
  constructor(raise) {
    this.#raise = raise;
    this.#picker.addEventListener('change', () => {
      this.#open(this.#picker.files);
      this.#picker.value = ''; // So that the same file can be chosen again after an edit.
    });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.#open(event.dataTransfer?.files);
    });
  }

  pick() {
    this.#picker.click();
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** Until it comes, the characters that need it show as question marks. */
  async fetchFont() {
    try {
      const response = await fetch(document.body.dataset.fullFont ?? '');
      const bytes = await response.arrayBuffer();
      // Some hosts answer every address with their front page, and the rasteriser trusts what it is given.
      if (new TextDecoder().decode(bytes.slice(0, 4)) === 'ttcf') this.#raise({ type: 'font', bytes });
    } catch {
      addEventListener('online', () => this.fetchFont(), { once: true });
    }
  }

  /** @param {FileList | null | undefined} files */
  async #open(files) {
    for (const file of Array.from(files ?? [])) {
      const bytes = await file
        .slice(0, mostBytes + 1)
        .arrayBuffer()
        .catch(() => null);
      this.#raise({ type: 'file', name: file.name, bytes });
    }
  }
}
