import { onGesture } from './document.js';

/** @import { Game } from './game.js' */

/** Effects are kept this far ahead of what is heard: further after slow frames, so that no gap opens. */
const leastLeadSeconds = 0.035;
const mostLeadSeconds = 0.15;
/** Music need not answer a press at once, and must outlast a frame in which a level is loaded. */
const musicLeadSeconds = 0.4;
/** The time constant of the fade as the page is hidden or shown. */
const fadeSeconds = 0.015;

/** Samples that are played end to end. */
class Queue {
  /** The sample of the context's clock at which it ends. */
  #end = 0;

  /**
   * @param {AudioNode} output
   * @param {number} leadSeconds
   * @param {(frames: number) => Float32Array} mix
   * @param {number} leastFrames So that a long queue is not made of many tiny pieces.
   */
  fill(output, leadSeconds, mix, leastFrames = 1) {
    const { context } = output;
    const { sampleRate } = context;
    const sampleAt = (/** @type {number} */ seconds) => Math.ceil((context.currentTime + seconds) * sampleRate);
    const start = Math.max(this.#end, sampleAt(0));
    const length = sampleAt(leadSeconds) - start;
    if (length < leastFrames) return;
    this.#end = start + length;
    const samples = mix(length);
    if (samples.every((sample) => sample === 0)) return;

    const buffer = new AudioBuffer({ numberOfChannels: 2, length, sampleRate });
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let index = 0; index < length; index += 1) channel[index] = samples[2 * index + side];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(output);
    source.start(start / sampleRate);
  }
}

/** Plays the game's mixers by queueing their samples, a little at each frame. */
export class Speaker {
  sampleRate = 48000;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {GainNode | undefined} */
  #musicGain;
  #effects = new Queue();
  #music = new Queue();
  #leadSeconds = leastLeadSeconds;
  #fedAt = 0;

  constructor() {
    onGesture(() => {
      try {
        this.#context ??= new AudioContext({ sampleRate: this.sampleRate });
        this.#musicGain ??= new GainNode(this.#context);
        this.#musicGain.connect(this.#context.destination);
        if (!this.isRunning()) this.#context.resume().catch(() => {});
      } catch {
        // With no sound device the game is silent, and the next gesture looks again.
      }
    });
    document.addEventListener('visibilitychange', () => {
      const gain = this.#musicGain;
      gain?.gain.setTargetAtTime(document.hidden ? 0 : 1, gain.context.currentTime, fadeSeconds);
    });
  }

  isRunning() {
    return this.#context?.state === 'running';
  }

  /**
   * @param {Game} game
   * @param {number} nowSeconds
   */
  feed(game, nowSeconds) {
    const needed = Math.max(leastLeadSeconds, 2 * (nowSeconds - this.#fedAt), 0.98 * this.#leadSeconds);
    this.#leadSeconds = Math.min(needed, mostLeadSeconds);
    this.#fedAt = nowSeconds;
    const context = this.#context;
    if (!context || !this.#musicGain || !this.isRunning()) return;
    this.#effects.fill(context.destination, this.#leadSeconds + context.baseLatency, (frames) =>
      game.mix(frames, false),
    );
    if (!document.hidden) this.#music.fill(this.#musicGain, musicLeadSeconds, (frames) => game.mix(frames, true), 2048);
  }
}
