/** @import { Keyboard } from "./keyboard.js" */
/** @import { Scheduler } from "./scheduler.js" */

const LONG_PRESS_MILLISECONDS = 500;
/** How far a finger may slip in a tap, in CSS pixels. */
const SLIP = 10;
/** A notch of the wheel, by a WheelEvent's `deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 0.2];
const RIGHT_BUTTON = 2;

/**
 * @param {Page} page
 * @param {MouseEvent} event
 */
function moveTo(page, event) {
  page.move(event.clientX * devicePixelRatio, event.clientY * devicePixelRatio);
}

/**
 * @param {Page} page
 * @param {boolean} isRight
 */
function click(page, isRight) {
  page.press(isRight, true);
  page.press(isRight, false);
}

/** A tap is a click and a long press a right-click. A drag scrolls what can scroll, and else drags. */
class Finger {
  /** @type {"resting" | "swiping" | "dragging" | "done"} */
  #state = "resting";
  #start;
  #lastY;

  /**
   * @param {Scheduler} scheduler
   * @param {PointerEvent} start
   */
  constructor(scheduler, start) {
    this.#start = start;
    this.#lastY = start.clientY;
    scheduler.tell((page) => {
      moveTo(page, start);
      page.catchUp();
    });
    setTimeout(() => {
      if (this.#state !== "resting") return;
      this.#state = "done";
      scheduler.tell((page) => click(page, true));
    }, LONG_PRESS_MILLISECONDS);
  }

  /**
   * @param {Page} page
   * @param {PointerEvent} event
   */
  move(page, event) {
    const across = Math.abs(event.clientX - this.#start.clientX);
    const down = Math.abs(event.clientY - this.#start.clientY);
    if (this.#state === "resting" && Math.hypot(across, down) > SLIP) {
      this.#state = down > across && page.canSwipe() ? "swiping" : "dragging";
      if (this.#state === "dragging") page.press(false, true);
    }
    if (this.#state === "dragging") moveTo(page, event);
    if (this.#state !== "swiping") return;
    page.swipe((event.clientY - this.#lastY) * devicePixelRatio);
    this.#lastY = event.clientY;
  }

  /**
   * The mouse stays where a tap was, so that a tap previews as hovering does.
   * @param {Page} page
   * @param {boolean} isCancelled
   */
  lift(page, isCancelled) {
    if (this.#state === "resting" && !isCancelled) click(page, false);
    if (this.#state === "dragging") page.press(false, false);
    if (this.#state === "swiping") page.leave();
    this.#state = "done";
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Scheduler} scheduler
 * @param {Keyboard} keyboard
 */
export function listenToPointer(canvas, scheduler, keyboard) {
  /** @type {Finger | undefined} */
  let finger;
  /**
   * @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel" | "pointerleave"} type
   * @param {(page: Page, event: PointerEvent) => void} byMouse
   * @param {(page: Page, event: PointerEvent) => void} byFinger
   */
  const on = (type, byMouse, byFinger) =>
    canvas.addEventListener(type, (event) =>
      scheduler.tell((page) => (event.pointerType === "mouse" ? byMouse : byFinger)(page, event)),
    );
  /**
   * @param {Page} page
   * @param {PointerEvent} event
   */
  const button = (page, event) => {
    moveTo(page, event);
    if (event.button === 0 || event.button === RIGHT_BUTTON)
      page.press(event.button === RIGHT_BUTTON, event.type === "pointerdown");
  };
  /**
   * @param {Page} page
   * @param {PointerEvent} event
   */
  const lift = (page, event) => {
    finger?.lift(page, event.type !== "pointerup");
    finger = undefined;
  };

  on("pointerdown", button, (page, event) => {
    // A second finger is a pinch, which is the browser's.
    lift(page, event);
    if (event.isPrimary) finger = new Finger(scheduler, event);
  });
  on("pointermove", moveTo, (page, event) => finger?.move(page, event));
  on("pointerup", button, lift);
  on("pointercancel", (page) => page.press(false, false), lift);
  on("pointerleave", (page) => page.leave(), lift);
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("pointerup", () => {
    scheduler.tell((page) => page.catchUp());
    keyboard.focus();
  });
  // The keys must stay with the text area, and the right button is ours.
  for (const type of ["mousedown", "contextmenu"]) canvas.addEventListener(type, (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      const notch = NOTCH[event.deltaMode];
      scheduler.tell((page) => page.wheel(-event.deltaX / notch, -event.deltaY / notch));
    },
    { passive: false },
  );
}
