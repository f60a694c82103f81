import { showFailure } from "./loading.js";

/** A frame that only shows progress waits until the work has had this many times what the last one cost. */
const WORK_PER_FRAME = 6;
const LONGEST_WAIT_MILLISECONDS = 600;

/** Shares the one thread between frames and background work, and does nothing while neither is due. */
export class Scheduler {
  /** @type {Page | undefined} */
  #page;
  #screen;
  #canvas;
  /** A timer would wait 4 ms between turns, and a second in a hidden tab. */
  #turns = new MessageChannel();
  #hasTurn = false;
  #hasFrame = false;
  #hasNews = false;
  #timer = 0;
  /** @type {number | undefined} */
  #frameStart;
  #newsDue = 0;

  /**
   * @param {HTMLElement} screen
   * @param {HTMLCanvasElement} canvas
   */
  constructor(screen, canvas) {
    this.#screen = screen;
    this.#canvas = canvas;
    this.#turns.port1.onmessage = () => this.#work();
    new ResizeObserver(() => this.#askForFrame()).observe(screen);
    this.#watchPixelRatio();
    document.addEventListener("visibilitychange", () => this.#step());
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextrestored", () => this.tell((page) => page.restoreGraphics()));
  }

  /** @param {Page} page */
  start(page) {
    this.#page = page;
    this.#fitCanvas(page);
    this.#work();
    this.#askForFrame();
  }

  /**
   * Gives the program some input, and a frame to follow.
   * @template T
   * @param {(page: Page) => T} use
   */
  tell(use) {
    this.#askForTurn();
    this.#askForFrame();
    return this.#call(use);
  }

  /** For what the program has to show by itself. */
  wake() {
    this.#hasNews = true;
    this.#askForTurn();
  }

  #askForFrame() {
    if (this.#hasFrame) return;
    this.#hasFrame = true;
    // A hidden page gets no frames, and its searches must still end on time.
    if (document.hidden) setTimeout(() => this.#step(), 100);
    else requestAnimationFrame(() => this.#step());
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

  #askForTurn() {
    if (!this.#hasTurn) this.#turns.port2.postMessage(null);
    this.#hasTurn = true;
  }

  #work() {
    const now = performance.now();
    // Without a graphics card, most of a frame's cost comes after our part of it.
    if (this.#frameStart !== undefined)
      this.#newsDue = now + Math.min(WORK_PER_FRAME * (now - this.#frameStart), LONGEST_WAIT_MILLISECONDS);
    this.#frameStart = undefined;
    this.#hasTurn = false;
    this.#call((page) => {
      page.work();
      if (page.hasWork()) this.#askForTurn();
      if (this.#hasNews && (!page.hasWork() || now >= this.#newsDue)) this.#askForFrame();
    });
  }

  #step() {
    this.#hasFrame = this.#hasNews = false;
    this.#frameStart = performance.now();
    clearTimeout(this.#timer);
    this.#call((page) => {
      this.#fitCanvas(page);
      const sleep = page.step();
      if (sleep === 0) this.#askForFrame();
      if (sleep > 0) this.#timer = setTimeout(() => this.wake(), Math.ceil(sleep));
      this.#askForTurn();
    });
  }

  /**
   * One pixel of the canvas to each of the screen's.
   * @param {Page} page
   */
  #fitCanvas(page) {
    const room = this.#screen.getBoundingClientRect();
    for (const side of /** @type {const} */ (["width", "height"])) {
      const pixels = Math.max(1, Math.round(room[side] * devicePixelRatio));
      if (this.#canvas[side] !== pixels) this.#canvas[side] = pixels;
      this.#canvas.style[side] = `${pixels / devicePixelRatio}px`;
    }
    page.resize(this.#canvas.width, this.#canvas.height, devicePixelRatio);
  }

  #watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => this.#watchPixelRatio(), {
      once: true,
    });
    this.#askForFrame();
  }
}
