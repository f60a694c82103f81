import { Clipboard } from "./clipboard.js";
import { FileTransfer } from "./files.js";
import { PageSource, handout } from "./handout.js";
import { Keyboard } from "./keyboard.js";
import { loadProgram, showFailure } from "./loading.js";
import { listenToPointer } from "./pointer.js";
import { Scheduler } from "./scheduler.js";
import { Screen } from "./screen.js";
import { StoredFiles } from "./storage.js";

/**
 * A reload shows what was open. Any other visit starts at the link or the handout, if there is one.
 * @param {Page} page
 * @param {FileTransfer} transfer
 * @param {StoredFiles} stored
 */
function openFirstStudy(page, transfer, stored) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type === "reload" && stored.hasStudy()) return;
  const carried = handout();
  if (!page.takeLink(location.hash) && carried) page.openHandout(transfer.put(carried.name, carried.study));
}

/** @param {Scheduler} scheduler */
function keepWorkOnLeaving(scheduler) {
  const keep = () =>
    scheduler.tell((page) => {
      page.keepEverything();
      return page.isKept();
    });
  // A phone may end a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  addEventListener("pagehide", keep);
  addEventListener("beforeunload", (event) => keep() === false && event.preventDefault());
}

async function start() {
  const source = new PageSource();
  const screen = new Screen();
  if (!screen.canDraw()) {
    showFailure(
      "Stonelens draws with WebGL 2, which this browser does not offer or has switched off. " +
        "Turn on graphics acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.",
    );
    return;
  }
  const program = await loadProgram();
  const stored = new StoredFiles(program.FS);
  const scheduler = new Scheduler(screen);
  const keyboard = new Keyboard(screen.element, scheduler);
  const clipboard = new Clipboard(scheduler);
  const transfer = new FileTransfer(program, scheduler);
  program.host = {
    write: (path, bytes) => (stored.holds(path) ? stored.write(path, bytes) : transfer.download(path, bytes)),
    isOpen: (path) => program.FS.streams.some((stream) => stream?.path === path),
    pickFile: (several) => transfer.pick(several),
    pageWith: (name, study) => source.with(name, study),
    copy: (text) => clipboard.copy(text),
    copyPicture: (png) => clipboard.copyPicture(png),
    askForPaste: () => clipboard.askForPaste(),
    wake: () => scheduler.wake(),
    placeCaret: (isTyping, x, y) => keyboard.placeCaret(isTyping, x, y),
    present(title, cursor) {
      if (document.title !== title) document.title = title;
      screen.canvas.style.cursor = cursor;
      void scheduler.present();
    },
  };

  const page = new program.Page(location.href.replace(/#.*/s, ""));
  openFirstStudy(page, transfer, stored);
  addEventListener("hashchange", () => scheduler.tell(() => page.takeLink(location.hash)));
  listenToPointer(screen.canvas, scheduler, keyboard);
  keepWorkOnLeaving(scheduler);
  scheduler.start(page);
  keyboard.focus();
  window.stonelens = {
    widgets: () => page.widgets(),
    bench: () =>
      new Promise((resolve) =>
        scheduler.tell(() => page.bench((nodes, milliseconds) => resolve({ nodes, milliseconds }))),
      ),
  };
}

start().catch((error) =>
  showFailure(`Stonelens could not start. It needs a browser from 2023 or later, and the whole file. (${error})`),
);
