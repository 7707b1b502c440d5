import { setAttribute } from './controls.js';

/** @import { Send } from './controls.js' */
/** @import { Widget } from './game.js' */

/** In CSS pixels, between a field that had to move and the edge of what is visible. */
const margin = 8;
/** The `keyCode` of a key that an input method has used. Safari sends its Enter after `compositionend`. */
const processed = 229;
/** The keypad for numbers has no minus sign on iOS, which alone knows this property. */
const signedMode = CSS.supports('-webkit-touch-callout', 'none') ? 'text' : 'decimal';

/** As many whole characters as the game keeps. @param {string} text @param {Widget} widget */
function shortened(text, { mostBytes }) {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(mostBytes)).read);
}

/** During an edit the browser has the text, the caret and the input method, and the game is told of each change. */
export class TextField {
  element = Object.assign(document.createElement('input'), {
    type: 'text',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    enterKeyHint: 'done',
    inputMode: 'none', // The focus may pass by without raising a phone's keyboard.
  });
  #send;
  #widget;
  /** Lasts as long as the edit. @type {AbortController | undefined} */
  #edit;
  /** Typing starts an edit, but not straight after one: then letters are the game's shortcuts again. */
  #typingStarts = false;

  /**
   * @param {Widget} widget
   * @param {Send} send
   */
  constructor(widget, send) {
    this.#widget = { ...widget, editing: false };
    this.#send = send;
    const { element } = this;
    element.addEventListener('keydown', (event) => this.#takesKey(event) && event.stopPropagation());
    element.addEventListener('input', (event) => this.#report(/** @type {InputEvent} */ (event).isComposing));
    element.addEventListener('compositionend', () => this.#report(false));
    element.addEventListener('focus', () => {
      this.#typingStarts = true;
      if (!this.#edit) element.select();
    });
    // While another window is in front, this is still the active element and the edit goes on.
    element.addEventListener('blur', () => document.activeElement === element || this.#commit());
    // A phone shows its keyboard only for a field that is focused within a tap, which cannot wait for the game.
    element.addEventListener('click', () => {
      if (this.#edit || !this.#widget.enabled) return;
      this.#begin();
      send({ kind: 'edit', text: element.value });
    });
    for (const type of ['touchstart', 'paste']) element.addEventListener(type, (event) => event.stopPropagation());
    // These place the caret and select. At other times they are the game's, as a drag that scrolls must be.
    for (const type of ['pointerdown', 'mousedown', 'touchmove', 'contextmenu']) {
      element.addEventListener(type, (event) => this.#edit && event.stopPropagation());
    }
  }

  /** @param {Widget} widget */
  show(widget) {
    const { element } = this;
    // The game hears of an edit a frame after it begins or ends here, so only a change of its mind counts.
    const was = this.#widget.editing;
    this.#widget = widget;
    if (was && !widget.editing) this.#end();
    setAttribute(element, 'aria-label', widget.label);
    setAttribute(element, 'placeholder', widget.label);
    element.readOnly = !widget.enabled;
    if (this.#edit) return this.#keepInSight();
    if (element.value !== widget.value) element.value = widget.value;
    if (widget.editing && !was) this.#begin();
  }

  /**
   * Ends any edit, and keeps its text, an unfinished composition included.
   * @param {boolean} entered As Enter does, which also submits a form.
   */
  #commit(entered = false) {
    if (!this.#edit) return;
    this.#send({ kind: 'commit', text: shortened(this.element.value, this.#widget), number: Number(entered) });
    this.#end();
  }

  /** @param {boolean} typed The first character is there already, and must not be disturbed. */
  #begin(typed = false) {
    const { element } = this;
    if (!typed) element.blur(); // A phone looks at `inputMode` as the focus arrives.
    this.#edit = new AbortController();
    element.inputMode = this.#widget.signed ? signedMode : this.#widget.numeric ? 'decimal' : 'text';
    element.classList.add('editing');
    for (const type of ['resize', 'scroll']) {
      visualViewport?.addEventListener(type, () => this.#keepInSight(), { signal: this.#edit.signal });
    }
    this.#keepInSight();
    if (typed) return;
    element.focus({ preventScroll: true });
    element.select();
  }

  #end() {
    const { element } = this;
    if (!this.#edit) return;
    this.#edit.abort();
    this.#edit = undefined;
    element.value = this.#widget.value;
    element.inputMode = 'none';
    element.classList.remove('editing');
    element.style.translate = '';
    if (document.activeElement === element) {
      // Losing the focus puts a phone's keyboard away.
      element.blur();
      element.focus({ preventScroll: true });
    }
    this.#typingStarts = false;
  }

  /** A phone's keyboard covers part of the page, and the game knows nothing of it. */
  #keepInSight() {
    if (!visualViewport) return;
    const { offsetLeft, offsetTop, width, height } = visualViewport;
    this.element.style.translate = '';
    const box = this.element.getBoundingClientRect();
    const shift = (/** @type {number} */ spareBefore, /** @type {number} */ spareAfter) =>
      spareBefore < 0 ? margin - spareBefore : spareAfter < 0 ? spareAfter - margin : 0;
    const x = shift(box.left - offsetLeft, offsetLeft + width - box.right);
    const y = shift(box.top - offsetTop, offsetTop + height - box.bottom);
    this.element.style.translate = `${x}px ${y}px`;
  }

  /** @param {boolean} composing */
  #report(composing) {
    const { element } = this;
    if (!this.#edit && (document.activeElement !== element || element.value === this.#widget.value)) return;
    if (!this.#edit) this.#begin(true);
    const text = shortened(element.value, this.#widget);
    // A composition may be longer than what it becomes, and writing to the field would end it.
    if (!composing && text !== element.value) element.value = text;
    this.#send({ kind: 'edit', text });
  }

  /** Acts on the keys that end an edit. Returns false for those that the game should hear of. @param {KeyboardEvent} event */
  #takesKey(event) {
    if (event.isComposing || event.keyCode === processed) return true;
    const control = event.ctrlKey || event.metaKey;
    if (!this.#edit) return this.#typingStarts && !control && /^(\S|Dead|Backspace)$/u.test(event.key);
    if (event.key === 'Tab' || (control && event.key === 's')) {
      this.#commit();
      return false;
    }
    // The Enter that began the edit may still be held.
    if (event.key === 'Enter' && !event.repeat) this.#commit(true);
    if (event.key === 'Escape') {
      this.#send({ kind: 'cancel' });
      this.#end();
    }
    return event.key !== 'F11';
  }
}
