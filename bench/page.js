// Measures the page against the native engine of the same run.
// Usage: node bench/page.js build/web/index.html build/bin/stonelens-cli

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { Visitor, launch } from "../tests/page/visitor.js";

const [file, cli] = process.argv.slice(2);
const address = pathToFileURL(file).href;
const RUNS = Number(process.env.STONELENS_RUNS ?? 5);
const GAME = "#rule=renju&moves=h8,h9,i8,g10,j7,g8,i9,i7,j10,k11,j8,j9,k8,l8,h10,g11,k7,l6,g9,f10";
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const browser = await launch();

/** Notes when the first frame shows, and counts the draw calls. */
function watch() {
  window.draws = 0;
  new MutationObserver(() => (window.shownAt ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["class"],
  });
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...values) {
    ++window.draws;
    drawElements.apply(this, values);
  };
}

async function visit(link, use) {
  const profile = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  const user = new Visitor(await profile.newPage());
  await user.tab.addInitScript(watch);
  await user.visit(address + link);
  const result = await use(user);
  await profile.close();
  return result;
}

/** The longest time for which the page could not have answered a key, be that our script's doing or the browser's. */
async function longestFreeze(name, start) {
  const longest = await visit(GAME, async (user) => {
    await pause(2000);
    await start(user);
    return user.tab.evaluate(async (milliseconds) => {
      let longest = 0;
      for (const end = performance.now() + milliseconds; performance.now() < end; ) {
        const before = performance.now();
        await new Promise((later) => setTimeout(later));
        longest = Math.max(longest, performance.now() - before);
      }
      return longest;
    }, 6000);
  });
  console.log(`${name}: longest freeze ${longest.toFixed(0)} ms`);
}

console.log(`size: ${(statSync(file).size / 1e6).toFixed(2)} MB`);
const starts = [];
const ratios = [];
for (let run = 0; run < RUNS; ++run) {
  const page = await visit("", async (user) => {
    starts.push(await user.tab.evaluate(() => window.shownAt));
    await pause(2000);
    return user.tab.evaluate(() => window.stonelens.bench());
  });
  const native = JSON.parse(execFileSync(cli, ["bench", "--json"], { encoding: "utf8" }));
  ratios.push(page.milliseconds / native.time_ms);
  console.log(`nodes: ${page.nodes} in ${page.milliseconds.toFixed(0)} ms; native ${native.nodes} in ${native.time_ms} ms`);
}
console.log(`first frame: ${median(starts).toFixed(0)} ms, the median of ${starts.map(Math.round).join(", ")}`);
console.log(`engine time against native: ${median(ratios).toFixed(2)}`);

await longestFreeze("engine and proofs", (user) => user.press("Control+3"));
await longestFreeze("review", (user) => user.press("Alt+Shift+r"));
await longestFreeze("match", async (user) => {
  await user.press("Control+4");
  await user.click("MATCH", "Match");
});
const idleDraws = await visit("", async (user) => {
  await pause(3000);
  await user.tab.evaluate(() => (window.draws = 0));
  await pause(5000);
  return user.tab.evaluate(() => window.draws);
});
console.log(`draw calls in 5 idle seconds: ${idleDraws}`);
await browser.close();
