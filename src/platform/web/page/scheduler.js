/** @import { Screen } from "./screen.js" */

import { showFailure } from "./loading.js";

/** A frame that only shows progress waits until the work has had this many times what the last one cost. */
const WORK_PER_FRAME = 5;
const SHORTEST_WAIT_MILLISECONDS = 30;
const LONGEST_WAIT_MILLISECONDS = 500;

/** Shares the one thread between frames and background work, and does nothing while neither is due. */
export class Scheduler {
  /** @type {Page | undefined} */
  #page;
  #screen;
  /** A timer would wait 4 ms between turns, and a second in a hidden tab. */
  #turns = new MessageChannel();
  #hasTurn = false;
  #hasInput = false;
  #hasNews = false;
  #newsDue = 0;
  #isPresenting = false;
  #timer = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    this.#turns.port1.onmessage = () => {
      this.#hasTurn = false;
      this.#call((page) => this.#takeTurn(page));
    };
    screen.onChange(() => this.#askForFrame());
    document.addEventListener("visibilitychange", () => this.#askForFrame());
    screen.canvas.addEventListener("webglcontextrestored", () => this.tell((page) => page.restoreGraphics()));
  }

  /** @param {Page} page */
  start(page) {
    this.#page = page;
    this.tell(() => this.#screen.prepare(page));
  }

  /**
   * Gives the program some input, and a frame to follow.
   * @template T
   * @param {(page: Page) => T} use
   */
  tell(use) {
    this.#askForFrame();
    return this.#call(use);
  }

  /** For what the program has to show by itself. */
  wake() {
    this.#hasNews = true;
    this.#askForTurn();
  }

  /** Shows what the program has just drawn. The next frame waits for that. */
  async present() {
    const start = performance.now();
    this.#newsDue = start + LONGEST_WAIT_MILLISECONDS;
    if (this.#isPresenting) return;
    this.#isPresenting = true;
    await this.#screen.finish();
    const now = performance.now();
    const wait = Math.max(WORK_PER_FRAME * (now - start), SHORTEST_WAIT_MILLISECONDS);
    this.#newsDue = now + Math.min(wait, LONGEST_WAIT_MILLISECONDS);
    requestAnimationFrame(() => {
      this.#screen.show();
      this.#isPresenting = false;
      this.#askForTurn();
    });
  }

  /**
   * @template T
   * @param {(page: Page) => T} use
   */
  #call(use) {
    try {
      return this.#page && use(this.#page);
    } catch (error) {
      this.#page = undefined;
      showFailure(`Stonelens has stopped. Reload the page to go on from the last autosave. (${error})`);
      throw error;
    }
  }

  #askForFrame() {
    this.#hasInput = true;
    this.#askForTurn();
  }

  #askForTurn() {
    if (!this.#hasTurn) this.#turns.port2.postMessage(null);
    this.#hasTurn = true;
  }

  /** @param {Page} page */
  #takeTurn(page) {
    page.work();
    if (page.hasWork()) this.#askForTurn();
    const isDue = this.#hasInput || (this.#hasNews && (!page.hasWork() || performance.now() >= this.#newsDue));
    // A hidden page shows nothing, and its searches must still end on time.
    if (!isDue || (this.#isPresenting && !document.hidden)) return;
    this.#hasInput = this.#hasNews = false;
    clearTimeout(this.#timer);
    this.#screen.prepare(page);
    const sleep = page.step();
    if (sleep === 0) this.#hasInput = true;
    if (sleep > 0) this.#timer = setTimeout(() => this.wake(), Math.ceil(sleep));
    // The frame may have started some work.
    this.#askForTurn();
  }
}
