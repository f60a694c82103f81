/** @import { Scheduler } from "./scheduler.js" */

export class Clipboard {
  #scheduler;

  /** @param {Scheduler} scheduler */
  constructor(scheduler) {
    this.#scheduler = scheduler;
    addEventListener("paste", (event) => {
      event.preventDefault();
      scheduler.tell((page) => page.paste(event.clipboardData?.getData("text/plain") ?? ""));
    });
  }

  /**
   * `navigator.clipboard` is missing on a plain http server, such as a school's.
   * @param {string} text
   */
  copy(text) {
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill);
    if (isCopied) return;
    // The program is still in the call that asked.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .catch(() => this.#scheduler.tell((page) => page.refuseCopy()));
  }

  /** @param {Uint8Array} png */
  copyPicture(png) {
    const picture = new Blob([png.slice()], { type: "image/png" });
    Promise.resolve()
      .then(() => navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]))
      .catch(() => this.#scheduler.tell((page) => page.refuseCopy()));
  }

  askForPaste() {
    Promise.resolve()
      .then(() => navigator.clipboard.readText())
      .then(
        (text) => this.#scheduler.tell((page) => page.paste(text)),
        () => this.#scheduler.tell((page) => page.refusePaste()),
      );
  }
}
