// Measures the built site in Chromium. `docs/browser.md` explains each figure.
// Its parts are loading, frames and ai. All are run, unless some are named.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { lab } from "./lab.js";
import { DEVICES, launch, Player, until } from "./player.js";
import { BUILT, Site } from "./site.js";

/** @import { BrowserContextOptions } from "playwright-core" */

const TEN_MEGABITS = {
  offline: false,
  latency: 20,
  downloadThroughput: 1.25e6,
  uploadThroughput: -1,
};
const MOVES = 12_000;
/** Boards from early in a game to late, open and crowded. */
const HINTED = [
  "512-256-64-8/16-32-128-0/0-0-0-0/0-0-0-2",
  "16-8-4-2/4-2-0-0/0-0-2-0/0-0-0-0",
  "128-64-16-4/8-16-4-2/2-4-0-0/0-0-0-2",
  "256-4-64-2/32-128-8-4/4-16-2-0/2-8-4-0",
  "1024-512-128-32/8-16-64-256/4-0-2-2/2-4-0-0",
  "4-1024-256-16/2-64-512-8/0-8-32-2/0-2-4-0",
  "4096-1024-512-128/8-16-32-64/4-2-8-0/2-0-0-0",
  "8192-4096-1024-512/32-64-128-256/16-8-4-2/2-0-2-4",
];
const site = await new Site().start();
const browser = await launch();

const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
const milliseconds = (/** @type {number} */ time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** @type {(times: number[], share: number) => number} */
const percentile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? Number.NaN;

/** @param {BrowserContextOptions} device */
async function newPlayer(device) {
  const profile = await browser.newContext({ locale: "en-GB", ...device });
  return Player.of(await profile.newPage(), device);
}

/** The CPU time that the page's thread has taken, in milliseconds. @param {Player} player */
async function threadTime({ devtools }) {
  await devtools.send("Performance.enable");
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
}

/** @param {string} name */
function assetPath(name) {
  const found = readdirSync(join(BUILT, "assets")).find((file) => file.startsWith(name));
  return `assets/${found}`;
}

async function loading() {
  const player = await newPlayer(DEVICES.phone);
  await player.devtools.send("Network.enable");
  await player.devtools.send("Network.emulateNetworkConditions", TEN_MEGABITS);
  await player.page.addInitScript(() => {
    const note = () => document.querySelector("#mirror > *") && performance.mark("playable");
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  for (const visit of ["First", "Second"]) {
    await player.page.goto("about:blank");
    await player.page.goto(`${site.address}#2048`);
    await player.board();
    const [painted = 0, playable = 0] = await player.page.evaluate(() =>
      ["first-contentful-paint", "playable"].map(
        (name) => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN,
      ),
    );
    console.log(
      `${visit} visit: seen at ${milliseconds(painted)}, playable at ${milliseconds(playable)}`,
    );
    await until(() => player.page.evaluate(() => navigator.serviceWorker.controller !== null));
  }
  await player.page.context().close();
  const files = [...new Set(site.requests)].map((path) => readFileSync(join(BUILT, path)));
  const zipped = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`Fetched before the first move: ${megabytes(zipped)} gzipped`);
  console.log(`The model: ${megabytes(statSync(join(BUILT, assetPath("model"))).size)}`);
}

/**
 * Times the app's frames by the CPU time of the page's thread, which other programs do not stretch.
 * @param {string} name
 * @param {Player} player
 * @param {(turn: number) => Promise<unknown>} play
 */
async function frames(name, player, play) {
  const categories = ["devtools.timeline"];
  await browser.startTracing(player.page, { categories });
  for (let turn = 0; turn < 60; turn++) await play(turn).then(() => player.settle());
  /** @type {{ name: string, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  // eframe is called back on every frame of the display, and returns at once unless it must draw.
  const times = events
    .flatMap((event) => (event.name === "FireAnimationFrame" ? [(event.tdur ?? 0) / 1000] : []))
    .filter((time) => time > 0.3)
    .map((time) => 4 * time);
  const [median, worst] = [0.5, 0.99].map((share) => milliseconds(percentile(times, share)));
  console.log(
    `${name}, CPU time x 4: median ${median}, 99 in 100 ${worst}, of ${times.length} frames`,
  );
  await player.page.context().close();
}

async function bothGames() {
  const slider = await newPlayer(DEVICES.phone);
  await slider.page.goto(`${site.address}#2048`);
  await slider.slideAround();
  const ways = /** @type {const} */ (["Left", "Down", "Right", "Down"]);
  await frames("2048", slider, (turn) => slider.slide(ways[turn % 4] ?? "Up"));

  const pilot = await newPlayer(DEVICES.sideways);
  await pilot.page.goto(`${site.address}#defender/arcade`);
  await pilot.press("Play");
  const [stick, fire] = [
    { id: 0, x: 150, y: 200 },
    { id: 1, x: 600, y: 200 },
  ];
  await pilot.touch("touchStart", stick, fire);
  const steer = (/** @type {number} */ turn) => ({
    ...stick,
    x: 200,
    y: 200 + 50 * Math.sin(turn),
  });
  await frames("Defender", pilot, (turn) => pilot.touch("touchMove", steer(turn), fire));
}

/** Notes the jobs that workers are given, and how long each takes to give its first answer. */
function watchJobs() {
  const jobs = /** @type {{ json: string, took?: number }[]} */ ([]);
  const { postMessage } = Worker.prototype;
  Object.assign(globalThis, { jobs });
  Worker.prototype.postMessage = function (order, moved) {
    if (order.kind === "start") {
      const [job, began] = [{ json: new TextDecoder().decode(order.job) }, performance.now()];
      const note = () => jobs.push({ ...job, took: performance.now() - began });
      this.addEventListener("message", note, { once: true });
    }
    Reflect.apply(postMessage, this, [order, moved]);
  };
}

/** @type {(player: Player) => Promise<{ json: string, took: number }[]>} */
const jobsOf = ({ page }) => page.evaluate("jobs");

/**
 * The size of the WebAssembly memory of the page and of each of its workers.
 * @param {Player} player
 * @param {string} script
 */
function memory({ page }, script) {
  const measure = async (/** @type {string} */ url) =>
    (await (await import(url)).default()).memory.buffer.byteLength;
  const inWorkers = page.workers().map((worker) => worker.evaluate(measure, script));
  return Promise.all([page.evaluate(measure, script), ...inWorkers]);
}

async function theAi() {
  const cellsOf = (/** @type {string} */ board) => board.replace(/[-/]/g, " ");
  const player = await newPlayer(DEVICES.desktop);
  await player.page.addInitScript(watchJobs);
  await player.page.goto(site.address);
  for (const [done, board] of HINTED.entries()) {
    await player.follow(`2048/board/${board}`);
    await until(async () => (await player.board()).replace(/empty/g, "0") === cellsOf(board));
    await player.page.keyboard.press("F2");
    await until(async () => (await jobsOf(player)).length > done);
  }
  const [first = 0, ...later] = (await jobsOf(player)).map(({ took }) => took);
  console.log(
    `A hint: median ${milliseconds(percentile(later, 0.5))}, ${milliseconds(Math.max(...later))} at most; the first, which unpacks the model, ${milliseconds(first)}`,
  );

  await player.follow("2048");
  await player.press("Autoplay");
  await until(async () => (await jobsOf(player)).some(({ json }) => json.includes("ahead")));
  await player.page.keyboard.press("F3");
  const main = (await player.page.getAttribute("script", "src")) ?? "";
  const script = site.address + main.replace("main", "twincade_web");
  const sizes = await memory(player, script);
  const { usedSize } = await player.devtools.send("Runtime.getHeapUsage");
  console.log(
    `Memory with the AI in use: ${sizes.map(megabytes).join(" + ")}, and ${megabytes(usedSize)} of scripts`,
  );
  await speed(player, script);
}

/**
 * Has the lab play the first `moves` of its game with the browser's model and AVX2.
 * @param {number} moves
 */
function playNatively(moves) {
  const folder = mkdtempSync(join(tmpdir(), "twincade-"));
  const [model, replays] = [join(folder, "web.model"), join(folder, "replays")];
  writeFileSync(model, gunzipSync(readFileSync(join(BUILT, assetPath("model")))));
  // Linux counts the time of ended children in hundredths of a second.
  const childTime = () => Number(readFileSync("/proc/self/stat", "utf8").split(" ")[15]) / 100;
  const [before, how] = [childTime(), "--strength fast --kernel avx2 --threads 1".split(" ")];
  lab("play", ...how, "--model", model, "--max-moves", String(moves), "--record", replays);
  const seconds = childTime() - before;
  const replay = readFileSync(join(replays, readdirSync(replays)[0] ?? ""), "utf8");
  rmSync(folder, { recursive: true });
  return { seconds, replay };
}

/**
 * Plays one game at `fast` in the lab and on the page's own thread, whose CPU time can be read.
 * Each is timed by the best of three turns.
 * @param {Player} player
 * @param {string} script
 */
async function speed(player, script) {
  // The seed is too large for `JSON.parse`.
  const game = /"transcript": (.*)\}\s*$/s.exec(playNatively(1).replay)?.[1];
  const job = `{"Autoplay":{"game":${game},"strength":"fast","ahead":8}}`;
  const runner = await player.page.evaluateHandle(
    async ([script, model]) => {
      const runner = new (await import(script)).JobRunner();
      const file = (await fetch(model)).body?.pipeThrough(new DecompressionStream("gzip"));
      runner.loadModel(new Uint8Array(await new Response(file).arrayBuffer()));
      return runner;
    },
    /** @type {const} */ ([script, site.address + assetPath("model")]),
  );
  const playHere = () =>
    runner.evaluate(
      (runner, [job, moves]) => {
        const running = runner.start(new TextEncoder().encode(job));
        const steps = /** @type {string[][]} */ ([]);
        while (steps.length < moves)
          steps.push(...JSON.parse(new TextDecoder().decode(running.nextAnswer())).Steps);
        running.free();
        return steps[moves - 1]?.[0];
      },
      /** @type {const} */ ([job, MOVES]),
    );
  let [here, native, isSame] = [0, 0, false];
  for (let turn = 0; turn < 3; turn++) {
    const before = await threadTime(player);
    const board = await playHere();
    here = Math.max(here, (1000 * MOVES) / ((await threadTime(player)) - before));
    const { seconds, replay } = playNatively(MOVES);
    native = Math.max(native, MOVES / (seconds - playNatively(1).seconds));
    isSame = board === JSON.parse(replay).board;
  }
  console.log(
    `The AI at fast: ${here.toFixed(0)} moves a CPU-second, ${(here / native).toFixed(2)} of AVX2's ${native.toFixed(0)}, in ${isSame ? "the same" : "another"} game`,
  );
}

const named = process.argv.slice(2);
for (const [name, measure] of Object.entries({ loading, frames: bothGames, ai: theAi })) {
  if (named.length === 0 || named.includes(name)) await measure();
}
await browser.close();
site.stop();
