// Each fault says what to do, and loses no saved game.

import assert from "node:assert/strict";
import { DEVICES, until } from "./player.js";
import { visit } from "./visit.js";

const { phone } = DEVICES;

/** @param {Buffer} bytes */
const damaged = (bytes) => Buffer.concat([bytes.subarray(0, -1), Buffer.from("?")]);

visit("no WebGL", phone, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await (await open()).waitFor("needs WebGL");
});

visit("no storage", phone, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const guest = await open("#2048");
  await guest.waitFor("You can play, but not save");
  await guest.press("Close");
  await guest.slideAround();
});

visit("downloads that fail or are damaged", phone, async ({ open, site }) => {
  /** @type {(asset: string, change: (bytes: Buffer) => Buffer | undefined | Promise<Buffer>) => void} */
  const spoil = (asset, change) => {
    site.alter = (path, bytes) => (path.startsWith(`assets/${asset}`) ? change(bytes) : bytes);
  };
  spoil("app", () => undefined);
  const guest = await open("#2048");
  await guest.waitFor("Twincade could not be downloaded");
  spoil("app", damaged);
  await guest.control("Try again").tap();
  await guest.page.getByText("Twincade arrived damaged").waitFor();
  spoil("model", () => undefined);
  await guest.control("Try again").tap();
  await guest.press("Hint");
  await guest.waitFor("The AI could not be downloaded");
  spoil("model", damaged);
  await guest.press("Try again");
  await guest.waitFor("The AI arrived damaged");
  spoil("model", (bytes) => guest.waitFor("Downloading the AI").then(() => bytes));
  await guest.press("Try again");
  await guest.waitFor("Hint: ");
});

visit("a full quota", phone, async ({ open, site }) => {
  const ann = await open();
  const saved = await ann.saveAGame();
  await ann.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await ann.slideAround();
  await ann.save();
  await ann.waitFor("no room left");
  await ann.waitFor("Saving failed");
  assert.ok(!(await ann.sees("Saved at")));
  await ann.page.goto(site.address);
  assert.equal(await ann.board(), saved);
});

visit("a closing page whose writes are dropped, as in WebKit", phone, async ({ open }) => {
  const ann = await open();
  await ann.register();
  await ann.follow("2048/board/0-0-0-0/0-2-0-0/0-0-0-0/0-0-0-0");
  await ann.board();
  await ann.slide("Left");
  await ann.waitFor("Saved at");
  await ann.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // The next move goes into the journal, and nothing is written after that.
    IDBObjectStore.prototype.put = function (bytes, path) {
      if (document.body.dataset.journal) return this.get("");
      if (String(path).includes("journal")) {
        this.transaction.addEventListener("complete", () => {
          document.body.dataset.journal = "written";
        });
      }
      return put.call(this, bytes, path);
    };
  });
  await ann.slide("Down");
  await ann.waitFor("Moves: 2");
  await ann.page.locator("body[data-journal]").waitFor({ state: "attached" });
  const board = await ann.board();
  await ann.page.reload();
  assert.equal(await ann.board(), board);
});

visit("a WebGL context that is lost during the download", phone, async ({ open, site }) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = () => resolve(undefined);
  });
  site.alter = (path, bytes) => (path.startsWith("assets/app") ? held.then(() => bytes) : bytes);
  const guest = await open();
  await until(() => site.count("assets/app"));
  await guest.settle();
  await guest.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  release();
  await guest.waitFor("took its graphics away");
});

visit("a lost WebGL context, and then a panic", phone, async ({ open, errors }) => {
  const ann = await open();
  await ann.saveAGame();
  const board = await ann.slideAround();
  await ann.page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await ann.waitFor("took its graphics away");
  await Promise.all([ann.page.waitForEvent("load"), ann.control("Reload").tap()]);
  assert.equal(await ann.board(), board);

  // eframe unwraps the window's document on every frame.
  await ann.page.evaluate(() => {
    Object.defineProperty(Window, Symbol.hasInstance, { value: () => false });
  });
  await ann.waitFor("hit a bug");
  assert.match((await ann.page.locator("pre").textContent()) ?? "", /panicked at/);
  await until(() => errors.length > 0);
  await Promise.all([ann.page.waitForEvent("load"), ann.control("Reload").tap()]);
  assert.equal(await ann.board(), board);
  errors.length = 0;
});

visit("the security policy stops what is not the site's own", phone, async ({ open, errors }) => {
  const guest = await open();
  const stopped = await guest.page.evaluate(
    () =>
      new Promise((answer) => {
        addEventListener("securitypolicyviolation", (event) => answer(event.effectiveDirective));
        fetch("data:,elsewhere").then(answer, () => {});
      }),
  );
  assert.equal(stopped, "connect-src");
  await guest.control("Register").waitFor();
  errors.length = 0;
});
