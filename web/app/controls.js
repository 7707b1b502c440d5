// The elements that stand for the game's widgets, but for text fields.

/** @import { Widget, WidgetAction } from './game.js' */
/** @typedef {(action: WidgetAction) => void} Send */
/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(widget: Widget) => void} show Brings the element's name, value and state up to date.
 */

/** A screen reader moves a range by up to this many of its 100 parts at a time. */
const largestIncrement = 10;

/**
 * Sets an attribute unless it has that value already. Nothing, or empty text, removes it.
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | undefined} value
 */
export function setAttribute(element, name, value) {
  const text = String(value ?? '');
  if (text === '') element.removeAttribute(name);
  else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
}

/**
 * A button, a switch or a canvas. None has a place for a value but its name.
 * @param {Widget['role']} role
 * @param {Send} send
 * @returns {Control}
 */
export function plainControl(role, send) {
  const element = document.createElement(role === 'canvas' ? 'div' : 'button');
  if (role === 'canvas') element.setAttribute('role', 'application');
  if (role === 'toggle') element.setAttribute('role', 'switch');
  element.addEventListener('click', () => send({ kind: 'activate' }));
  return {
    element,
    show({ label, value, on }) {
      setAttribute(element, 'aria-label', [label, value].filter(Boolean).join(' '));
      if (role === 'toggle') setAttribute(element, 'aria-checked', Boolean(on));
      if (role === 'button') setAttribute(element, 'aria-pressed', on);
    },
  };
}

/**
 * A slider or a stepper. Both answer to Left and Right, and a range is the one element that every phone's screen
 * reader can adjust. A stepper's stays in the middle, so that it can always go either way.
 * @param {Widget['role']} role
 * @param {Send} send
 * @returns {Control}
 */
export function rangeControl(role, send) {
  const element = Object.assign(document.createElement('input'), { type: 'range' });
  let position = 50;
  element.addEventListener('input', () => {
    const asked = element.valueAsNumber;
    element.valueAsNumber = position; // The game decides where it goes.
    // Only the game knows the size of a step, and might round a smaller change away.
    if (role === 'slider' && Math.abs(asked - position) > largestIncrement)
      send({ kind: 'setLevel', number: asked / 100 });
    else if (asked !== position) send({ kind: 'step', number: Math.sign(asked - position) });
  });
  if (role === 'stepper') element.addEventListener('click', () => send({ kind: 'activate' }));
  return {
    element,
    show({ label, value, level = 0.5 }) {
      position = role === 'slider' ? Math.round(100 * level) : 50;
      element.valueAsNumber = position;
      setAttribute(element, 'aria-label', label);
      setAttribute(element, 'aria-valuetext', value);
    },
  };
}
