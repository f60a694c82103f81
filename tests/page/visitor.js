import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";

import { chromium, firefox } from "playwright-core";

const PATIENCE = Number(process.env.STONELENS_PATIENCE ?? 60_000);

const onPath = (name) => execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" }).trim();

/** Chromium, or with STONELENS_BROWSER=firefox-esr that program. */
export function launch(args = []) {
  const name = process.env.STONELENS_BROWSER ?? "chromium";
  const executablePath = onPath(name);
  if (name.includes("firefox")) return firefox.launch({ executablePath, channel: "moz-firefox", headless: false });
  return chromium.launch({ executablePath, args });
}

/** Uses the page by the names of its controls, with the real mouse and keys. */
export class Visitor {
  constructor(tab) {
    this.tab = tab;
    this.errors = [];
    this.requests = [];
    tab.on("pageerror", (error) => this.errors.push(error.message));
    tab.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    tab.on("dialog", (dialog) => {
      this.errors.push(dialog.type());
      void dialog.dismiss();
    });
    // With a listener from the start, no picker opens before it can be caught.
    tab.on("filechooser", () => {});
    tab.on("request", (request) => this.requests.push(request.url()));
  }

  async visit(address) {
    await this.tab.goto(address);
    await this.started();
  }

  async reload() {
    await this.tab.reload();
    await this.started();
  }

  started() {
    return this.tab.waitForSelector("html.running", { state: "attached", timeout: PATIENCE });
  }

  async widgets() {
    const [lines, ratio] = await this.tab.evaluate(() => [window.stonelens.widgets(), devicePixelRatio]);
    return lines.split("\n").map((line) => {
      const [kind, x, y, name] = line.split("\t");
      return { kind, x: x / ratio, y: y / ratio, name };
    });
  }

  async text() {
    return (await this.widgets()).flatMap(({ kind, name }) => (kind === "text" ? [name] : [])).join("\n");
  }

  async eventually(what, look) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(100)) {
      assert.deepEqual(this.errors, []);
      const found = await look();
      if (found) return found;
    }
    assert.fail(`never saw ${what}; the screen says: ${(await this.text()).replaceAll("\n", " | ")}`);
  }

  sees(text) {
    return this.eventually(text, async () => (await this.text()).match(text.exec ? text : escaped(text)));
  }

  /** Waits until it rests, as a dialog takes some frames to find its place. */
  place(control) {
    let last;
    return this.eventually(control, async () => {
      const before = last;
      last = (await this.widgets()).findLast(({ kind, name }) => kind === "control" && name === control);
      return last && last.x === before?.x && last.y === before?.y && last;
    });
  }

  async click(...controls) {
    for (const control of controls) {
      const { x, y } = await this.place(control);
      await this.tab.mouse.click(x, y);
    }
  }

  async press(...keys) {
    for (const key of keys) await this.tab.keyboard.press(key);
  }

  async download(action) {
    const [download] = await Promise.all([this.tab.waitForEvent("download"), action()]);
    return download;
  }

  async pick(file, action = () => this.press("Control+o")) {
    const [picker] = await Promise.all([this.tab.waitForEvent("filechooser"), action()]);
    await picker.setFiles(file);
  }
}

const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
