/** @import { Scheduler } from "./scheduler.js" */

const FOLDER = "/files";
/** Time for the user to say where a download goes. */
const DOWNLOAD_MILLISECONDS = 60_000;
/** Enough for the program to see that a file is too large to be a student's progress. */
const MOST_BYTES_OF_SEVERAL = 5 << 20;

/** Files come in by the picker or by a drop, and go out as downloads. */
export class FileTransfer {
  #program;
  #scheduler;
  #picker = document.createElement("input");
  #lastPath = "";
  #batches = 0;

  /**
   * @param {Program} program
   * @param {Scheduler} scheduler
   */
  constructor(program, scheduler) {
    this.#program = program;
    this.#scheduler = scheduler;
    program.FS.mkdirTree(FOLDER);
    Object.assign(document.body.appendChild(this.#picker), { type: "file", hidden: true });
    this.#picker.addEventListener("change", () => this.#take([...(this.#picker.files ?? [])], false));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#take([...(event.dataTransfer?.files ?? [])], true);
    });
  }

  /** @param {boolean} several */
  pick(several) {
    this.#picker.multiple = several;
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
   * Puts them into a folder of their own, and returns its path. One that cannot be read is empty.
   * @param {File[]} files
   */
  async #putAll(files) {
    const folder = `${FOLDER}-${++this.#batches}`;
    const { FS } = this.#program;
    FS.mkdirTree(folder);
    for (const [index, file] of files.entries()) {
      const start = file.slice(0, MOST_BYTES_OF_SEVERAL);
      const bytes = await start.arrayBuffer().catch(() => new ArrayBuffer(0));
      const name = file.name.replaceAll("/", "-");
      const isTaken = FS.analyzePath(`${folder}/${name}`).exists;
      FS.writeFile(`${folder}/${isTaken ? `${index}-${name}` : name}`, new Uint8Array(bytes), { canOwn: true });
    }
    return folder;
  }

  /**
   * Only a class's table takes more than the first.
   * @param {File[]} files
   * @param {boolean} isDropped
   */
  async #take(files, isDropped) {
    const [file] = files;
    if (!file) return;
    const folder = files.length > 1 && (await this.#putAll(files));
    const bytes = file.size <= this.#program.mostFileBytes && (await file.arrayBuffer().catch(() => false));
    this.#scheduler.tell((page) => {
      if (folder && page.takesSeveral()) page.takeFile(folder, isDropped);
      else if (bytes instanceof ArrayBuffer) page.takeFile(this.put(file.name, new Uint8Array(bytes)), isDropped);
      else page.refuseFile(file.name);
    });
  }
}
