/**
 * The canvas, with one pixel to each of the screen's. The program draws beside it, and a picture is
 * copied in once it is finished: without a graphics card, the page would otherwise stand still until then.
 */
export class Screen {
  element = document.body.appendChild(document.createElement("div"));
  canvas = this.element.appendChild(document.createElement("canvas"));
  #gl;
  /** @type {WebGLFramebuffer | null} */
  #sheet = null;
  #width = 0;
  #height = 0;

  constructor() {
    this.element.id = "screen";
    this.#gl = this.canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    this.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.canvas.addEventListener("webglcontextrestored", () => (this.#sheet = null));
  }

  canDraw() {
    return this.#gl !== null;
  }

  /** @param {() => void} listener */
  onChange(listener) {
    new ResizeObserver(listener).observe(this.element);
    const watchRatio = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
      listener();
    };
    watchRatio();
  }

  /** @param {Page} page */
  prepare(page) {
    const gl = /** @type {WebGL2RenderingContext} */ (this.#gl);
    const room = this.element.getBoundingClientRect();
    const [width, height] = [room.width, room.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    page.resize(width, height, devicePixelRatio);
    if (this.#sheet && width === this.#width && height === this.#height) return;
    [this.#width, this.#height] = [width, height];
    if (!this.#sheet) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, (this.#sheet = gl.createFramebuffer()));
      const pixels = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, pixels);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, pixels);
    }
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
  }

  /** Waits for what the program has drawn. */
  async finish() {
    const gl = /** @type {WebGL2RenderingContext} */ (this.#gl);
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED)
      await new Promise((later) => setTimeout(later, 1));
    gl.deleteSync(fence);
  }

  show() {
    const gl = /** @type {WebGL2RenderingContext} */ (this.#gl);
    const [width, height] = [this.#width, this.#height];
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    this.canvas.style.width = `${width / devicePixelRatio}px`;
    this.canvas.style.height = `${height / devicePixelRatio}px`;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#sheet);
    document.documentElement.className ||= "running";
  }
}
