// What is expected of any page: Back, links, tabs, offline, updates, sound and screen readers.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEVICES, until } from "./player.js";
import { BUILT } from "./site.js";
import { visit } from "./visit.js";

/** @import { Player } from "./player.js" */

const { desktop, phone } = DEVICES;
const CHINESE = { ...phone, locale: "zh-CN" };
const CLIPBOARD = { ...phone, permissions: ["clipboard-read", "clipboard-write"] };

/** @param {Player} player */
const isKeptOffline = ({ page }) =>
  page.evaluate(() => navigator.serviceWorker.controller !== null);

/** A copy of the site whose version is `next`. @param {string} folder */
function publishNextVersion(folder) {
  cpSync(BUILT, folder, { recursive: true });
  const [page, worker] = [join(folder, "index.html"), join(folder, "service-worker.js")];
  const hash = () => createHash("sha256").update(readFileSync(page)).digest("base64");
  const [old, oldHash] = [
    /"version":"(\w+)"/.exec(readFileSync(worker, "utf8"))?.[1] ?? "",
    hash(),
  ];
  renameSync(join(folder, old), join(folder, "next"));
  writeFileSync(page, readFileSync(page, "utf8").replaceAll(old, "next"));
  const script = readFileSync(worker, "utf8").replaceAll(old, "next");
  writeFileSync(worker, script.replaceAll(oldHash, hash()));
}

visit("Back goes back a screen, and two visits differ but for the Daily", phone, async (it) => {
  const guest = await it.open("#2048");
  await guest.board();
  await guest.page.goBack();
  await guest.waitFor("How to play");
  await guest.page.goBack();
  await guest.waitFor("Play Defender");

  const visitFor = async (/** @type {string} */ link) => {
    await guest.page.goto("about:blank");
    await guest.page.goto(it.site.address + link);
    return [await guest.board(), await guest.slideAround(), await guest.slideAround()];
  };
  assert.notDeepEqual(await visitFor("#2048"), await visitFor("#2048"));
  // The Daily changes at midnight, which must not fall between the two.
  await it.profile.addInitScript(() => Object.assign(Date, { now: () => 1_800_000_000_000 }));
  assert.deepEqual(await visitFor("#2048/daily"), await visitFor("#2048/daily"));
});

visit("Share makes a link that opens, and a bad one is refused", CLIPBOARD, async (it) => {
  const guest = await it.open("#2048/board/0-8/16-32");
  await guest.board();
  await guest.slide("Left");
  await guest.press("Share");
  const link = await until(() => guest.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${it.site.address}#replay/`), link);
  await guest.page.goto("about:blank");
  await guest.page.goto(link);
  await guest.waitFor("Replay · Custom");
  await guest.follow("<img src=x>");
  await guest.waitFor("leads nowhere");
});

for (const [name, device] of Object.entries({ desktop, phone })) {
  visit(`${name}: a second tab takes over, and then the server is off`, device, async (it) => {
    const first = await it.open();
    await first.register();
    await first.follow("2048");
    const board = await first.slideAround();
    const second = await it.open();
    await second.waitFor("open in another tab");
    await second.press("Play here");
    assert.equal(await second.board(), board);
    await first.waitFor("moved to another tab");
    await first.page.close();

    await until(() => isKeptOffline(second));
    it.site.stop();
    await second.page.close();
    const offline = await it.open();
    assert.equal(await offline.board(), board);
  });
}

visit("the AI works offline once it has been used", desktop, async ({ open, site }) => {
  const guest = await open("#2048");
  await guest.press("Hint");
  await guest.waitFor("Hint: ");
  await until(() => isKeptOffline(guest));
  site.stop();
  await guest.page.close();
  const offline = await open("#2048");
  await offline.press("Hint");
  await offline.waitFor("Hint: ");
});

visit("a new version waits for the next start", desktop, async ({ open, site }) => {
  const guest = await open("#2048");
  await until(() => isKeptOffline(guest));
  site.folder = mkdtempSync(join(tmpdir(), "twincade-"));
  publishNextVersion(site.folder);
  const script = () => guest.page.locator("script").getAttribute("src");
  const [board, old] = [await guest.board(), await script()];
  const findUpdate = async () => {
    const registration = await navigator.serviceWorker.ready;
    return (await registration.update().then(() => registration.waiting)) !== null;
  };
  await until(() => guest.page.evaluate(findUpdate));
  site.stop();
  rmSync(site.folder, { recursive: true });
  // The old version's worker is still there to be started.
  await guest.follow("2048/board/2-2-0-0-0/0-0-0-0-0");
  await until(async () => (await guest.board()) !== board);
  await guest.press("Hint");
  await guest.waitFor("Hint: ");
  assert.equal(await script(), old);

  await guest.page.reload();
  await guest.control("Play as guest").waitFor();
  assert.equal(await script(), "next/main.js");
});

visit("a screen reader finds, presses and hears", desktop, async ({ open }) => {
  const guest = await open();
  await guest.control("Settings").dispatchEvent("click");
  const [mute, volume] = [guest.control("Mute", "switch"), guest.control("Volume", "slider")];
  await mute.dispatchEvent("click");
  await until(() => mute.isChecked());
  const loudness = async () => Number(await volume.getAttribute("aria-valuenow"));
  const before = await loudness();
  await volume.dispatchEvent("keydown", { key: "ArrowLeft" });
  await until(async () => (await loudness()) === before - 1);
  await volume.focus();
  const focus = () => guest.page.locator("#canvas:focus").getAttribute("aria-activedescendant");
  await until(async () => (await focus()) === (await volume.getAttribute("id")));

  await guest.follow("2048/board/2-2-0/0-0-0");
  await guest.control("Left").dispatchEvent("click");
  await guest.page.locator("[aria-live]").getByText("Left. Made 4.").waitFor();
  await guest.page.keyboard.press("Escape");
  await guest.waitFor("Paused");
  assert.equal(await guest.control("Left").count(), 0, "what a dialog covers is out of reach");
});

visit("sound starts at the first touch, and a gamepad plays", phone, async ({ open, profile }) => {
  await profile.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      const isLoud = this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      if (isLoud) document.body.dataset.heard = "yes";
      start.call(this, when);
    };
  });
  const guest = await open("#2048/board/2-2-0-0/0-0-0-0");
  await guest.press("Right");
  await guest.page.locator("body[data-heard]").waitFor({ state: "attached" });
  await guest.page.evaluate(() => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 13 }));
    Object.assign(navigator, { getGamepads: () => [{ index: 0, buttons, axes: [0, 0] }] });
    dispatchEvent(new Event("gamepadconnected"));
  });
  await guest.waitFor("Down.");
});

visit("Chinese fetches its font, and the keyboard covers no field", CHINESE, async (it) => {
  const guest = await it.open();
  await guest.press("注册");
  await until(() => it.site.count("font") === 1);
  assert.equal(await guest.page.getAttribute("html", "lang"), "zh-CN");
  const field = guest.page.getByRole("textbox").last();
  await guest.press((await field.getAttribute("aria-label")) ?? "", "textbox");
  // No emulator has an on-screen keyboard, so the page is told what one would leave of it.
  await guest.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 200 });
    visualViewport?.dispatchEvent(new Event("resize"));
  });
  const box = await field.boundingBox();
  assert.ok(box && box.y >= 0 && box.y + box.height <= 200, JSON.stringify(box));
});
