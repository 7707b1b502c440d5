import { plainControl, rangeControl, setAttribute } from './controls.js';
import { element } from './document.js';
import { TextField } from './text-field.js';

/** @import { Control, Send } from './controls.js' */
/** @import { Raise, Widget } from './game.js' */
/** @import { Pointer } from './pointer.js' */
/** @import { Stage } from './stage.js' */

/** @param {Widget} widget */
const keyOf = ({ role, id }) => `${role} ${id}`;

/** An element for each of the game's widgets, laid over the canvas, for screen readers and input methods. */
export class Overlay {
  #stage;
  #pointer;
  #raise;
  #layer = element('widgets', HTMLElement);
  /** In the order of Tab. @type {Widget[]} */
  #widgets = [];
  /** Each with the widget that it last showed. @type {Map<string, {control: Control, widget?: Widget}>} */
  #entries = new Map();
  /** The element of the widget that has the game's focus. @type {HTMLElement | undefined} */
  #focused;
  #updating = false;

  /**
   * @param {Stage} stage
   * @param {Pointer} pointer
   * @param {Raise} raise
   */
  constructor(stage, pointer, raise) {
    this.#stage = stage;
    this.#pointer = pointer;
    this.#raise = raise;
    // The game's own Tab goes round and round. At either end it is the browser's, and leaves the page.
    this.#layer.addEventListener('keydown', (event) => this.#leavesPage(event) && event.stopPropagation());
  }

  /**
   * The game calls this after a frame in which its list of widgets has changed.
   * @param {number} count
   * @param {Map<number, Widget>} changes By index.
   */
  update(count, changes) {
    this.#widgets.length = count;
    for (const [index, widget] of changes) this.#widgets[index] = widget;
    const { canvas } = this.#stage;
    const { width, height } = this.#stage.size;
    const scale = { x: canvas.clientWidth / width, y: canvas.clientHeight / height };
    const active = document.activeElement;

    this.#updating = true;
    const keys = new Set(this.#widgets.map(keyOf));
    for (const [key, { control }] of this.#entries) {
      if (keys.has(key)) continue;
      this.#entries.delete(key);
      control.element.remove();
    }
    let next = this.#layer.firstElementChild;
    for (const widget of this.#widgets) {
      const entry = this.#entries.get(keyOf(widget)) ?? this.#add(widget);
      const node = entry.control.element;
      // An element that is moved loses the focus, so those before the active one make way for it instead.
      if (node === active) while (next && next !== node) next = next.nextElementSibling;
      if (node === next) next = next.nextElementSibling;
      else this.#layer.insertBefore(node, next);
      if (entry.widget === widget) continue;
      entry.widget = widget;
      present(node, widget, scale);
      entry.control.show(widget);
    }
    this.#followFocus(!active?.isConnected);
    this.#updating = false;
  }

  /** @param {Widget} widget */
  #add(widget) {
    const { id, role } = widget;
    /** @type {Send} */
    const send = (action) => {
      // The game has had the press as a pointer's, and what the browser makes of it must not count again.
      const echo = role !== 'textField' && this.#pointer.isPressing();
      if (!echo && !this.#updating) this.#raise({ type: 'widget', id, ...action });
    };
    const control =
      role === 'textField'
        ? new TextField(widget, send)
        : (role === 'slider' || role === 'stepper' ? rangeControl : plainControl)(role, send);
    /** @type {{control: Control, widget?: Widget}} */
    const entry = { control };
    control.element.addEventListener('focus', () => {
      if (entry.widget?.focusable && !entry.widget.focused) send({ kind: 'focus' });
    });
    this.#entries.set(keyOf(widget), entry);
    return entry;
  }

  /** @param {boolean} lost The element that had the page's focus is gone. */
  #followFocus(lost) {
    const widget = this.#widgets.find((each) => each.focused);
    const focused = widget && this.#entries.get(keyOf(widget))?.control.element;
    const { canvas } = this.#stage;
    const due = lost || focused !== this.#focused || document.activeElement === canvas;
    this.#focused = focused;
    // An edit may be a frame ahead of the game. And a page that the user has left must not pull them back.
    const editing = document.activeElement?.matches('.editing');
    if (due && !editing && document.hasFocus()) (focused ?? canvas).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #leavesPage({ key, shiftKey, target }) {
    if (key !== 'Tab') return false;
    const end = this.#widgets.filter(({ focusable }) => focusable).at(shiftKey ? 0 : -1);
    return end !== undefined && target === this.#entries.get(keyOf(end))?.control.element;
  }
}

/**
 * What elements of every role have: a place and a state.
 * @param {HTMLElement} node
 * @param {Widget} widget
 * @param {{x: number, y: number}} scale CSS pixels to one of the canvas's.
 */
function present(node, widget, scale) {
  const { shown } = widget;
  setAttribute(node, 'tabindex', widget.focusable ? 0 : -1);
  setAttribute(node, 'aria-disabled', widget.enabled ? undefined : true);
  setAttribute(node, 'aria-description', widget.detail);
  node.classList.toggle('scrolled-away', !shown);
  Object.assign(node.style, {
    left: shown ? `${(shown.x - shown.width / 2) * scale.x}px` : '',
    top: shown ? `${(shown.y - shown.height / 2) * scale.y}px` : '',
    width: shown ? `${shown.width * scale.x}px` : '',
    height: shown ? `${shown.height * scale.y}px` : '',
  });
}
