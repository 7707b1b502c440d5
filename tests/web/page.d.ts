// What the tests find on the page's window, or put there.

interface Window {
  carom: { describe(): import('../../web/app/game.js').Description };
  axe: typeof import('axe-core');
  /** With `manualClock`: runs one frame after each of these gaps, in milliseconds. */
  runFrames(gaps: number[]): void;
  /** Whatever a test's stand-in for a device shares with the test. */
  mock: any;
}
