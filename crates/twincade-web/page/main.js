// Starts Twincade: fetches the program, opens the store, and joins the app to the page.

import { Damaged, load } from "./assets.js";
import { ASSETS } from "./build.js";
import { PlayersFiles } from "./files.js";
import { followGamepads } from "./gamepads.js";
import { Workers } from "./jobs.js";
import { element, fail, showLoading, speak, tell } from "./messages.js";
import { Mirror } from "./mirror.js";
import { Navigation } from "./navigation.js";
import { keepForOffline, takeUpdate } from "./offline.js";
import { Speakers } from "./speakers.js";
import { Store } from "./store.js";
import { Tab } from "./tab.js";
import { becomeWriter } from "./tabs.js";
import instantiate, { Twincade } from "./twincade_web.js";

/**
 * The page's side of every seam, as `src/host.rs` declares it.
 * @typedef {object} Host
 * @property {Store} store
 * @property {Workers} workers
 * @property {Speakers} speakers
 * @property {PlayersFiles} files
 * @property {Mirror} mirror
 * @property {Navigation} navigation
 * @property {Tab} tab
 */

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const store = new Store();
/** @type {Twincade | undefined} */
let running;

/** The compiled program, or nothing once the player has been told why not. */
async function fetchProgram() {
  try {
    return await WebAssembly.compile(await load(ASSETS.app, showLoading()));
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) fail("old-browser");
    else if (error instanceof Damaged) fail("download-damaged", { choice: "try-again" });
    else fail("download-failed", { choice: "try-again" });
    return undefined;
  }
}

/** The stored files, once this is the tab that writes. */
async function openStore() {
  const stop = () => {
    store.close();
    fail("moved-away", { choice: "play-here" });
    running?.stop();
  };
  try {
    await becomeWriter(async () => running?.saveAndClose(), stop);
    await takeUpdate();
    return await store.open();
  } catch {
    tell("no-storage");
    return [];
  }
}

/**
 * @param {Twincade} app
 * @param {Host} host
 */
function connect(app, { workers, speakers, mirror, navigation }) {
  workers.wake = () => app.wake();
  speakers.render = (count) => app.renderSound(count);
  mirror.act = (id, action) => app.act(id, action);
  navigation.follow(app);
  followGamepads(app);
  // eframe types through a plain input of its own, and draws no frame for a password's letters.
  const typing = element("stage").querySelector("input");
  typing?.addEventListener("input", () => app.wake());
  // A phone's keyboard must not correct a name.
  for (const name of ["autocomplete", "autocorrect"]) typing?.setAttribute(name, "off");
  typing?.setAttribute("spellcheck", "false");
  document.addEventListener("visibilitychange", () => document.hidden && app.hide());
  addEventListener("beforeunload", (event) => app.wouldLoseProgress() && event.preventDefault());
  // A page that ends does so as a window does, so that a game of Defender is recorded.
  addEventListener("pagehide", ({ persisted }) => (persisted ? app.hide() : app.saveAndClose()));
  // eframe draws no frame for this, and would go on holding what the finger held.
  canvas.addEventListener("touchcancel", () => app.wake());
  document.addEventListener("fullscreenchange", () => {
    app.setFullScreen(document.fullscreenElement !== null);
  });
  canvas.addEventListener("webglcontextlost", () => {
    fail("context-lost");
    app.saveAndClose().then(() => app.stop());
  });
}

async function start() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return fail("old-browser");
  const opening = fetchProgram();
  // egui smooths its own edges and needs no depth. eframe is handed this context, options and all.
  const options = { antialias: false, alpha: false, depth: false };
  const graphics = /** @type {WebGLRenderingContext | null} */ (
    canvas.getContext("webgl2", options) ?? canvas.getContext("webgl", options)
  );
  if (!graphics) return fail("no-webgl");
  const program = await opening;
  if (!program) return;
  const [files] = await Promise.all([openStore(), instantiate({ module_or_path: program })]);
  // It can be lost during the download, and eframe would then panic.
  if (graphics.isContextLost()) return fail("context-lost");
  /** @type {Host} */
  const host = {
    store,
    workers: new Workers(program),
    speakers: new Speakers(),
    files: new PlayersFiles(),
    mirror: new Mirror(),
    navigation: new Navigation(),
    tab: new Tab(canvas),
  };
  running = await Twincade.start(host, canvas, files);
  connect(running, host);
  keepForOffline();
}

speak(navigator.languages);
// Running out of memory or of stack stops the program without a panic.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail("crashed", { detail: String(error) });
});
start().catch((error) => fail("crashed", { detail: String(error) }));
