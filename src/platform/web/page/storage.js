const FOLDER = "/stored/";
const PREFIX = "stonelens:";
/** In `sessionStorage`, which each tab has to itself: the path of the study that it wrote last. */
const OWN_STUDY = "stonelens:own";

/**
 * Keeps the files of one folder in `localStorage`, which alone can still be written while a page
 * closes. An item's key is the prefix and the path; its value is the time, a line break and the text.
 */
export class StoredFiles {
  #files;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
    const unlink = files.unlink;
    for (const [key, value] of storedItems()) this.#follow(key, value);
    // The program goes on with the newest study, which after a reload must be this tab's.
    attempt(() => files.utime(sessionStorage.getItem(OWN_STUDY) ?? FOLDER, Date.now(), Date.now()));
    // Other tabs change the settings and the progress too.
    addEventListener("storage", ({ key, newValue }) => {
      const path = key?.slice(PREFIX.length) ?? "";
      if (newValue !== null) this.#follow(key ?? "", newValue);
      else if (this.holds(path) && files.analyzePath(path).exists) unlink(path);
    });
    files.unlink = (path) => {
      unlink(path);
      if (this.holds(path)) attempt(() => localStorage.removeItem(PREFIX + path));
    };
  }

  /** @param {string} path */
  holds(path) {
    return path.startsWith(FOLDER);
  }

  hasStudy() {
    return storedItems().some(([key]) => key.endsWith(".sgf"));
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    const value = `${Date.now()}\n${new TextDecoder().decode(bytes)}`;
    const failure = attempt(() => localStorage.setItem(PREFIX + path, value));
    if (!failure) this.#follow(PREFIX + path, value);
    if (!failure && path.endsWith(".sgf")) attempt(() => sessionStorage.setItem(OWN_STUDY, path));
    return failure;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #follow(key, value) {
    if (!key.startsWith(PREFIX + FOLDER)) return;
    const path = key.slice(PREFIX.length);
    const lineEnd = value.indexOf("\n");
    const time = Number(value.slice(0, lineEnd)) || 0;
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.#files.writeFile(path, new TextEncoder().encode(value.slice(lineEnd + 1)), { canOwn: true });
    this.#files.utime(path, time, time);
  }
}

/**
 * @param {() => void} use
 * @returns {StorageFailure}
 */
function attempt(use) {
  try {
    use();
    return "";
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
  }
}

function storedItems() {
  /** @type {[string, string][]} */
  let items = [];
  attempt(() => (items = Object.entries(localStorage)));
  return items.filter(([key]) => key.startsWith(PREFIX));
}
