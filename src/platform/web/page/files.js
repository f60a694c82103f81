/** @import { Scheduler } from "./scheduler.js" */

const FOLDER = "/files";
/** Time for the user to say where a download goes. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** Files come in by the picker or by a drop, and go out as downloads. */
export class FileTransfer {
  #program;
  #scheduler;
  #picker = document.createElement("input");
  #lastPath = "";

  /**
   * @param {Program} program
   * @param {Scheduler} scheduler
   */
  constructor(program, scheduler) {
    this.#program = program;
    this.#scheduler = scheduler;
    program.FS.mkdirTree(FOLDER);
    Object.assign(document.body.appendChild(this.#picker), { type: "file", hidden: true });
    this.#picker.addEventListener("change", () => this.#take(this.#picker.files?.[0], false));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#take(event.dataTransfer?.files[0], true);
    });
  }

  pick() {
    // Or the same file again would be no change.
    this.#picker.value = "";
    this.#picker.click();
  }

  /**
   * Makes it a file that the program can read, in place of the last one. Returns its path.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  put(name, bytes) {
    if (this.#lastPath) this.#program.FS.unlink(this.#lastPath);
    this.#lastPath = "";
    const path = `${FOLDER}/${name.replaceAll("/", "-")}`;
    this.#program.FS.writeFile(path, bytes, { canOwn: true });
    return (this.#lastPath = path);
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   * @returns {StorageFailure}
   */
  download(path, bytes) {
    const link = document.createElement("a");
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
    return "";
  }

  /**
   * @param {File | undefined} file
   * @param {boolean} isDropped
   */
  async #take(file, isDropped) {
    if (!file) return;
    const bytes = file.size <= this.#program.mostFileBytes && (await file.arrayBuffer().catch(() => false));
    this.#scheduler.tell((page) => {
      if (bytes instanceof ArrayBuffer) page.takeFile(this.put(file.name, new Uint8Array(bytes)), isDropped);
      else page.refuseFile(file.name);
    });
  }
}
