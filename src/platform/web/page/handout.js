const ID = "study";

/** The study that this page was saved with, if any. */
export function handout() {
  const element = document.getElementById(ID);
  if (!element) return undefined;
  const { name, study } = JSON.parse(element.textContent ?? "");
  return { name: String(name), study: new TextEncoder().encode(study) };
}

/** The page as it was built, without what the program or the browser's extensions add to it. */
export class PageSource {
  #elements = Array.from(document.querySelectorAll(".own"));

  /**
   * @param {string} name
   * @param {string} study
   */
  with(name, study) {
    // Without a "<", no text can end the element.
    const data = JSON.stringify({ name, study }).replaceAll("<", "\\u003c");
    const own = this.#elements.map((element) => element.outerHTML).join("\n");
    return new TextEncoder().encode(
      `<!doctype html>\n<html lang="en">\n${own}\n<script id="${ID}" type="application/json">${data}</script>\n`,
    );
  }
}
