/** @import { Scheduler } from "./scheduler.js" */

/** Without something to delete, an on-screen keyboard reports no Backspace. */
const FILLER = "\u200B";
/** The `keyCode` of a key that an input method has taken. */
const COMPOSING = 229;

/** An unseen text area has the focus, so that text comes as it does in any page, input methods included. */
export class Keyboard {
  #area = document.createElement("textarea");
  #scheduler;
  /** @type {Map<string, string>} */
  #held = new Map();

  /**
   * @param {HTMLElement} screen
   * @param {Scheduler} scheduler
   */
  constructor(screen, scheduler) {
    this.#scheduler = scheduler;
    const area = screen.appendChild(this.#area);
    Object.assign(area, { inputMode: "none", autocapitalize: "off", autocomplete: "off", spellcheck: false });
    area.ariaLabel = "Stonelens";
    area.value = FILLER;
    for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, (key) => this.#takeKey(key));
    area.addEventListener("compositionstart", () => area.classList.add("composing"));
    area.addEventListener("compositionend", () => {
      area.classList.remove("composing");
      this.#takeText();
    });
    area.addEventListener("input", () => {
      area.style.setProperty("--letters", String(area.value.length));
      if (!area.classList.contains("composing")) this.#takeText();
    });
    // Their release goes to another window.
    addEventListener("blur", () => {
      for (const [code, key] of this.#held) this.#takeKey(new KeyboardEvent("keyup", { code, key }));
    });
  }

  focus() {
    this.#area.focus({ preventScroll: true });
  }

  /**
   * An input method shows its candidates there, and a touch screen its keyboard.
   * @param {boolean} isTyping
   * @param {number} x
   * @param {number} y
   */
  placeCaret(isTyping, x, y) {
    const area = this.#area;
    Object.assign(area.style, { left: `${x / devicePixelRatio}px`, top: `${y / devicePixelRatio}px` });
    const mode = isTyping ? "text" : "none";
    if (area.inputMode === mode) return;
    area.inputMode = mode;
    area.blur();
    this.focus();
  }

  /** @param {KeyboardEvent} key */
  #takeKey(key) {
    if (key.isComposing || key.keyCode === COMPOSING || key.getModifierState("AltGraph")) return;
    if (key.type === "keydown") this.#held.set(key.code, key.key);
    else this.#held.delete(key.code);
    this.#scheduler.tell((page) => {
      if (page.key(key)) key.preventDefault();
      if (key.ctrlKey || key.metaKey || key.key === "Enter") page.catchUp();
    });
  }

  #takeText() {
    const text = this.#area.value;
    this.#area.value = FILLER;
    if (text === "") this.#tap("Backspace");
    for (const character of text.replace(FILLER, "")) {
      if (character === "\n") this.#tap("Enter");
      else this.#scheduler.tell((page) => page.type(character.codePointAt(0) ?? 0));
    }
  }

  /** @param {string} key */
  #tap(key) {
    for (const type of ["keydown", "keyup"]) this.#takeKey(new KeyboardEvent(type, { key }));
  }
}
