// A player in a real Chromium. They find things as a screen reader does, and press them with a real
// mouse or finger.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, CDPSession, Page } from "playwright-core" */
/** @typedef {{ x: number, y: number, id?: number }} Finger */

/** The longest wait for anything, in milliseconds. Only a failing test waits so long. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);
export const PASSWORD = "correct horse battery";
const TOUCH = { hasTouch: true, isMobile: true };
/** @satisfies {Record<string, BrowserContextOptions>} */
export const DEVICES = {
  desktop: { viewport: { width: 1024, height: 640 } },
  phone: { viewport: { width: 390, height: 844 }, ...TOUCH },
  sideways: { viewport: { width: 844, height: 390 }, ...TOUCH },
};
/** @satisfies {Record<string, [number, number]>} */
const WAYS = { Left: [-1, 0], Up: [0, -1], Right: [1, 0], Down: [0, 1] };

/** Starts the Chromium that CHROMIUM names, or else the one on the path. */
export function launch(scale = 1) {
  const found = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? found(),
    args: [`--force-device-scale-factor=${scale}`],
  });
}

/**
 * Asks until the answer is truthy, and gives it.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(ask) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await setTimeout(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`gave up waiting for ${ask}`);
}

export class Player {
  /**
   * @param {Page} page
   * @param {CDPSession} devtools
   * @param {boolean} hasTouch
   */
  constructor(page, devtools, hasTouch) {
    this.page = page;
    this.devtools = devtools;
    this.hasTouch = hasTouch;
  }

  /**
   * @param {Page} page
   * @param {BrowserContextOptions} device
   */
  static async of(page, device) {
    page.setDefaultTimeout(PATIENCE);
    return new Player(page, await page.context().newCDPSession(page), device.hasTouch ?? false);
  }

  /** All that a screen reader could read out. */
  texts() {
    return this.page.evaluate(() =>
      Array.from(
        document.querySelectorAll("#mirror > *, #banners p, #cover:not([hidden]) p"),
        (node) => node.ariaLabel ?? node.textContent ?? "",
      ),
    );
  }

  /** @param {string} text */
  async sees(text) {
    return (await this.texts()).some((each) => each.includes(text));
  }

  /** @param {string} text */
  waitFor(text) {
    return until(() => this.sees(text));
  }

  /** The figure of the stat called `name`. @param {string} name */
  async stat(name) {
    const isStat = (/** @type {string} */ text) => text.startsWith(`${name}: `);
    const text = await until(async () => (await this.texts()).find(isStat));
    return Number(text.replace(/[^\d−-]/g, "").replace("−", "-"));
  }

  /** The cells of the 2048 board. */
  board() {
    return until(async () => {
      const cells = (await this.texts()).filter((text) => /^Row \d, column \d/.test(text));
      return cells.map((cell) => cell.split(": ")[1]).join(" ");
    });
  }

  /**
   * @param {string | RegExp} name
   * @param {Parameters<Page["getByRole"]>[0]} role
   */
  control(name, role = "button") {
    return this.page.getByRole(role, { name, exact: true, disabled: false }).last();
  }

  /** Waits until the mirror has caught up with all that was done so far. */
  settle() {
    return this.page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      // It lags by 150 ms at most, and then by a frame.
      for (const end = performance.now() + 150; performance.now() < end; ) await frame();
      await frame().then(frame).then(frame);
    });
  }

  /**
   * Scrolls to a control if need be, and taps or clicks where it is drawn.
   * @param {string | RegExp} name
   * @param {Parameters<Page["getByRole"]>[0]} [role]
   */
  async press(name, role) {
    const control = this.control(name, role);
    await control.focus();
    let last = "";
    const { x, y, width, height } = await until(async () => {
      await this.settle();
      const [before, box] = [last, await control.boundingBox()];
      last = JSON.stringify(box);
      return last === before ? box : undefined;
    });
    const [across, down] = [x + width / 2, y + height / 2];
    await (this.hasTouch
      ? this.page.touchscreen.tap(across, down)
      : this.page.mouse.click(across, down));
    await this.settle();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  async fill(name, text) {
    await this.press(name, "textbox");
    await this.page.locator("#stage input:focus").waitFor({ state: "attached" });
    await this.page.keyboard.insertText(text);
    await until(() => this.control(name, "textbox").textContent());
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Finger[]} touchPoints
   */
  touch(type, ...touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Swipes from the middle of the screen, or presses the arrow. @param {keyof typeof WAYS} way */
  async slide(way) {
    if (!this.hasTouch) return this.page.keyboard.press(`Arrow${way}`);
    const { width = 0, height = 0 } = this.page.viewportSize() ?? {};
    const [across, down] = WAYS[way];
    const at = (/** @type {number} */ length) => ({
      x: width / 2 + across * length,
      y: height * 0.4 + down * length,
    });
    await this.touch("touchStart", at(0));
    await this.touch("touchMove", at(70));
    await this.touch("touchEnd");
  }

  /** Slides every way in turn, and gives the board after it. */
  async slideAround() {
    const before = await this.board();
    for (const way of /** @type {const} */ (["Left", "Up", "Right", "Down"])) await this.slide(way);
    await until(async () => (await this.board()) !== before);
    await this.settle();
    return this.board();
  }

  /** Follows a link while the page is open. @param {string} link */
  follow(link) {
    return this.page.evaluate((hash) => location.assign(hash), `#${link}`);
  }

  /** From the welcome screen to the home screen, staying logged in. */
  async register(name = "Ann") {
    await this.press("Register");
    await this.fill("Name", name);
    await this.fill("New password", PASSWORD);
    await this.fill("Repeat the password", PASSWORD);
    await this.press("Stay logged in", "switch");
    await this.press("Register");
    await this.waitFor("Play 2048");
  }

  /** Registers, and plays until a game is saved. Gives its board. */
  async saveAGame() {
    await this.register();
    await this.follow("2048");
    const board = await this.slideAround();
    await this.save();
    await this.waitFor("Saved at");
    return board;
  }

  async save() {
    await this.page.keyboard.press("Control+s");
    await this.settle();
  }

  /** Presses `name`, and gives the path of what is downloaded. @param {string} name */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return download.path();
  }

  /** Drags a file from outside the browser onto the page. @param {string} path */
  async dropFile(path) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await this.devtools.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
  }

  /** @param {string} path */
  async chooseFile(path) {
    const opening = this.page.waitForEvent("filechooser");
    await this.press("Choose a file…");
    await (await opening).setFiles(path);
  }
}
