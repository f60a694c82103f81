import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { Visitor, launch } from "./visitor.js";

const file = resolve(process.env.STONELENS_PAGE ?? "build/web/index.html");
const cli = resolve(process.env.STONELENS_CLI ?? "build/bin/stonelens-cli");
const address = pathToFileURL(file).href;
const folder = mkdtempSync(join(tmpdir(), "stonelens-page-"));
const native = (...words) => execFileSync(cli, words, { encoding: "utf8" });
const MIDGAME = "#rule=renju&moves=h8,h9,i8,g10,j7,g8";
let browser;

before(async () => (browser = await launch()));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** A test with a browser profile of its own. No error may reach the console. */
function scenario(name, run, options = {}) {
  test(name, async () => {
    const profile = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
    try {
      const user = new Visitor(await profile.newPage());
      await run(user, profile);
      assert.deepEqual(user.errors, []);
    } finally {
      await profile.close();
    }
  });
}

async function saved(download) {
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function writeNote(user, text) {
  await user.click("Note");
  await user.tab.keyboard.insertText(text);
  await user.click("MOVES");
  await user.sees(text);
}

test("is under 8 MB", () => assert.ok(statSync(file).size < 8_000_000));

scenario(
  "speaks the browser's language until another is chosen",
  async (user) => {
    await user.visit(address);
    await user.sees("五目並べ");
    await user.click("View", "Language", "简体中文");
    await user.sees("五子棋");
    await user.reload();
    await user.click("Workspace: Learn");
    await user.sees("八条线");
  },
  { locale: "ja-JP" },
);

scenario("opens, edits, steps, saves, reloads and loads", async (user) => {
  await user.visit(address);
  await user.click("Watch an AI at five in a row", "File", "New game", "Rule: Standard", "Dialog: Start");
  await user.sees("move 0 / 0");
  await user.click("h8");
  await user.sees("move 2 / 2");
  await user.press("ArrowLeft");
  await user.sees("The game went on with g9, as scorer would.");
  await user.click("Next step");
  await user.press("ArrowDown", "ArrowDown", "ArrowUp");
  await user.sees("step 2 / ");
  await user.press("End");
  await user.click("Mode: Edit", "Place: White", "a1", "Side to move");
  await user.sees("White to move");
  await writeNote(user, "活三と四三 <b>%s");

  await user.press("Control+s");
  await user.place("File name");
  await user.tab.keyboard.type("我的/study");
  const study = await saved(await user.download(() => user.press("Enter")));
  assert.equal(study, join(folder, "我的-study.sgf"));
  assert.match(native("show", study, "--json"), /"turn":"white".*"black":\["h8"\],"white":\["a1","g9"\]/);
  native("convert", study, join(folder, "native.sgf"));
  assert.equal(readFileSync(join(folder, "native.sgf"), "utf8"), readFileSync(study, "utf8"));

  await user.press("Control+Shift+l", "Control+3");
  await user.reload();
  await user.sees("活三と四三 <b>%s");
  await user.sees("REVIEW");
  assert.equal(await user.tab.title(), "我的-study.sgf - Stonelens");
  assert.match(await user.tab.evaluate(() => localStorage["stonelens:/stored/config/settings.json"]), /light.*true/);

  await user.pick("saves/renju-trap.sgf");
  await user.sees("renju-trap.sgf");
  await user.pick(join(folder, "native.sgf"));
  await user.sees("活三と四三 <b>%s");
  assert.deepEqual(new Set(user.requests.filter((url) => !/^(data|blob):/.test(url))), new Set([address]));
});

scenario("opens a game by Soosyrv in a second study, and both come back", async (user) => {
  await user.visit(address + MIDGAME);
  await writeNote(user, "first study");
  await user.click("File", "New tab", "Workspace: Play", "Game to play", "Game to play: Renju");
  await user.click("Opening", "Opening: Soosyrv-8", "h8", "h9", "i9");
  await user.sees("level-1 took Black after move 3.");
  await user.click("g7", "Declare 2");
  await user.sees("Click the fifth move");
  await user.reload();
  await user.click("Study 2");
  await user.sees("Click the fifth move");
  await user.click("Study 1");
  await user.sees("first study");
});

scenario("explores a collection, and remembers an evaluation", async (user) => {
  const games = join(folder, "club.sgf");
  writeFileSync(games, "(;SZ[15]RU[Renju]PB[Ann]RE[B+];B[hh];W[hg])(;SZ[15]RU[Renju]PB[Bo]RE[W+];B[hh];W[gh])");
  await user.visit(`${address}#rule=renju&moves=h8`);
  await user.click("Game", "Collections");
  await user.pick(games, () => user.click("Dialog: Add a file"));
  await user.sees("2 games: Black won 1, White won 1");
  await user.sees(/depth 1\d/);
  await user.press("ArrowLeft");
  await user.sees("move 0 / 1");
  await user.press("Control+a", "ArrowRight");
  await user.sees("Remembered from Stonelens");
});

scenario("keeps each tab's unsaved work, also from a plain server", async (user, profile) => {
  const server = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(readFileSync(file)));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  const hosted = `http://127.0.0.1:${server.address().port}/`;
  await user.visit(hosted + MIDGAME);
  await writeNote(user, "first tab");
  await user.reload();
  await user.sees("first tab");
  await user.eventually("the work to count as sound", () =>
    user.tab.evaluate(() => Object.keys(localStorage).every((key) => !key.includes("opening"))),
  );

  const other = new Visitor(await profile.newPage());
  await other.visit(hosted);
  await other.sees("first tab");
  await writeNote(other, ", second tab");
  // Its first copy removes the one that it took over, and must not fall into the other's reload.
  await user.eventually("the second tab's own copy", () =>
    user.tab.evaluate(() => Object.values(localStorage).some((value) => value.includes("second tab"))),
  );
  for (const [visitor, note] of [[user, /^first tab$/m], [other, /second tab/]]) {
    await visitor.tab.bringToFront();
    await visitor.reload();
    await visitor.sees(note);
  }
});

scenario("says when storage is refused", async (user) => {
  await user.tab.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  await user.visit(address);
  await user.sees("the browser refuses this page any storage");
});

scenario("says when storage is full, and asks before unsaved work is lost", async (user) => {
  await user.visit(address + MIDGAME);
  await user.tab.evaluate(() => {
    for (let size = 1 << 23, count = 0; size > 0; ) {
      try {
        localStorage.setItem(count++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await writeNote(user, "more than fits");
  await user.sees("the browser's storage is full");
  const asked = user.tab.waitForEvent("dialog");
  await user.tab.evaluate(() => void setTimeout(() => location.reload()));
  await asked;
  assert.deepEqual(user.errors.splice(0), ["beforeunload"]);
  await user.sees("more than fits");
});

scenario("says when WebGL 2 is missing", async (user) => {
  await user.tab.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await user.tab.goto(address);
  await user.tab.getByText("WebGL 2").waitFor();
});

scenario("copies a link that shows just that, and survives a bad one", async (user, profile) => {
  await user.visit(`${address}${MIDGAME}&ai=patterns&workspace=lab`);
  await user.sees("move 6 / 6");
  await user.press("ArrowLeft");
  await user.click("Edit", "Copy link");
  await user.sees("Copied a link");
  const plain = await profile.newPage();
  await plain.setContent("<textarea></textarea>");
  await plain.locator("textarea").press("Control+v");
  const link = await plain.locator("textarea").inputValue();
  assert.equal(link, `${address}#rule=renju&moves=h8,h9,i8,g10,j7&ai=patterns&workspace=lab`);

  await user.tab.bringToFront();
  await user.tab.evaluate(() => (location.hash = "rule=renju&moves=h8,<img src=x onerror=alert(1)>"));
  await user.sees("Could not open the link: moves:");
  await user.sees("move 5 / 6");
  await user.press("Control+v");
  await user.sees("move 5 / 5");
});

scenario("saves itself with a lesson inside", async (user) => {
  const lesson = readFileSync("saves/lessons/01-eight-lines.sgf", "utf8").replace("C[", "C[</script><!-- $$& ");
  await user.visit(address);
  await user.tab.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "</script>.sgf"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, lesson);
  await user.sees("page 1 / 5");
  await user.press("PageDown", "PageDown");
  await user.sees("page 3 / 5");
  await user.click("File", "Export", "Format", "Format: Stonelens with this study (.html)");
  const handout = await saved(await user.download(() => user.click("Dialog: Export")));
  assert.ok(statSync(handout).size < statSync(file).size + 20_000);

  await user.visit(pathToFileURL(handout).href);
  await user.sees("page 1 / 5");
  await user.sees("</script><!-- $&");
  await user.press("PageDown");
  await user.reload();
  await user.sees("page 2 / 5");
});

scenario("reads other programs' encodings, and exports a picture", async (user) => {
  const gbk = join(folder, "gbk.sgf");
  const comment = Buffer.from("bbeec8fdbacdb3e5cbc4", "hex");
  writeFileSync(gbk, Buffer.concat([Buffer.from("(;GM[4]SZ[15];B[hh]C["), comment, Buffer.from("])")]));
  await user.visit(address);
  await user.click("File", "Examples and options", "Encoding", "Encoding: GBK");
  await user.pick(gbk, () => user.click("Dialog: Choose a file of your own"));
  await user.sees("活三和冲四");
  await user.click("File", "Export");
  const picture = await saved(await user.download(() => user.click("Dialog: Export")));
  assert.equal(readFileSync(picture).toString("latin1", 1, 4), "PNG");
});

scenario("searches, proves, reviews and plays a match, and has no control for other programs", async (user) => {
  await user.visit(`${address}#rule=freestyle&moves=h8,a1,i8,a15,j8,o1,k8&workspace=analyze`);
  await user.press("ArrowLeft");
  await user.sees(/depth \d+/);
  await user.sees(/Black wins by/);
  await user.click("Game", "Engines");
  await user.place("Dialog: Close");
  assert.doesNotMatch(await user.text(), /Add an engine|Threads/);
  await user.press("Enter", "Alt+Shift+r");
  await user.place("Review graph");
  await user.click("Workspace: Lab", "MATCH", "Match");
  await user.sees(/Elo/);

  await user.visit(`${address}${MIDGAME}&workspace=analyze`);
  await user.click("Time", "Time: 10 min");
  await user.sees(/Seeking a win|Testing defenses/);
  await user.click("Stop or resume the searches");
  await user.sees("Paused.");
});

scenario("samples, learns and holds a tournament, and has no control for bots", async (user) => {
  const { cells } = JSON.parse(native("explain", "--rule", "tictactoe", "--ai", "mcts", "--json"));
  await user.visit(`${address}#rule=tictactoe&ai=mcts&workspace=lab`);
  await user.sees(`the most visited: ${cells.b2.visits} of 5000`);
  await user.click("Tab: Watch a search");
  await user.sees("Finish: X plays");
  await user.click("Graphviz");
  const tree = await saved(await user.download(() => user.click("Dialog: Export")));
  assert.match(readFileSync(tree, "utf8"), /^digraph/);

  await user.click("Tab: Change an AI", "Tuned AI", "Tuned AI: menace", "Train");
  await user.sees("In 100 games it lost");
  await user.click("Tab: Tournament", "Add an AI", "Add an AI: my-menace", "Add an AI", "Add an AI: ladder");
  assert.doesNotMatch(await user.text(), /Add a folder|your rights/);
  await user.click("Tournament");
  await user.sees(/Elo/);
});

scenario("exports a student's progress, and makes one table of several", async (user) => {
  await user.visit(`${address}#rule=tictactoe&workspace=learn`);
  await user.click("Your name");
  await user.tab.keyboard.insertText("学生 A");
  await user.click("Export my progress");
  const first = await saved(await user.download(() => user.click("Dialog: Export")));
  const second = join(folder, "second.json");
  writeFileSync(second, readFileSync(first, "utf8").replace("学生 A", "=B"));
  await user.click("Class results");
  await user.pick([first, second], () => user.click("Add files"));
  await user.sees("学生 A");
  await user.sees("=B");
});

scenario("counts the same nodes as the native engine", async (user) => {
  await user.visit(address);
  const { nodes } = await user.tab.evaluate(() => window.stonelens.bench());
  assert.equal(nodes, JSON.parse(native("bench", "--json")).nodes);
});

scenario("draws nothing while idle", async (user) => {
  await user.tab.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (step) => request(step, ++window.frameCount);
  });
  await user.visit(address);
  const count = () => user.tab.evaluate(() => window.frameCount);
  for (let quiet = 0, last, tries = 0; quiet < 3; await pause(1000)) {
    assert.ok(++tries < 60, "it never comes to rest");
    const now = await count();
    quiet = now === last ? quiet + 1 : 0;
    last = now;
  }
  assert.ok((await count()) > 0);
});

scenario(
  "works by touch on a sharp tablet held upright",
  async (user, profile) => {
    await user.visit(`${address}#rule=freestyle&moves=h8`);
    const canvas = () => user.tab.locator("canvas").evaluate(({ width, height }) => [width, height]);
    assert.deepEqual(await canvas(), [1200, 1800]);
    const point = await user.place("i9");
    await user.tab.touchscreen.tap(point.x, point.y);
    await user.sees("move 2 / 2");
    const step = await user.place("Next step");
    assert.ok(step.y > (await user.place("h1")).y, "the panels are below the board");

    assert.doesNotMatch(await user.text(), /SCORES/);
    const screen = await profile.newCDPSession(user.tab);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 300, y: 850 });
    for (const y of [830, 800, 700, 600]) await touch("touchMove", { x: 300, y });
    await touch("touchEnd");
    await user.sees("SCORES");

    const { x, y } = await user.place("a1");
    await touch("touchStart", { x, y });
    await user.sees(/why not a1/i);
    await touch("touchEnd");
    await user.sees("move 2 / 2");

    await user.tab.setViewportSize({ width: 900, height: 600 });
    await user.eventually("the new size", async () => String(await canvas()) === "1800,1200");
  },
  { viewport: { width: 600, height: 900 }, deviceScaleFactor: 2, hasTouch: true },
);
