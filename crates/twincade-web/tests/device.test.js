// What the app needs of the device around the page: its edges, clipboard, keyboard and closing.

import assert from "node:assert/strict";
import { DEVICES, until } from "./player.js";
import { visit } from "./visit.js";

const { desktop, phone, sideways } = DEVICES;

visit("controls keep out of a notch, and the screen can be filled", sideways, async ({ open }) => {
  const guest = await open();
  const insets = { left: 47, right: 47, top: 0, bottom: 21 };
  await guest.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  await guest.press("Settings");
  const [back, done] = await Promise.all(
    ["Back", "Done"].map((name) => guest.control(name).boundingBox()),
  );
  assert.ok(back && back.x >= insets.left, JSON.stringify(back));
  assert.ok(done && done.x + done.width <= 844 - insets.right, JSON.stringify(done));
  assert.ok(done.y + done.height <= 390 - insets.bottom, JSON.stringify(done));

  const isFull = () => guest.page.evaluate(() => document.fullscreenElement !== null);
  await guest.press("Full screen", "switch");
  await until(isFull);
  // The player may also leave it by the browser's own means.
  await guest.page.evaluate(() => document.exitFullscreen());
  await until(async () => !(await guest.control("Full screen", "switch").isChecked()));
});

visit("a dialog stays in the middle of a phone that is turned", sideways, async ({ open }) => {
  const guest = await open("#2048");
  await guest.press("More");
  for (const { viewport } of [phone, sideways]) {
    await guest.page.setViewportSize(viewport);
    await until(async () => {
      // This button spans the dialog.
      const box = await guest.control("Menu").boundingBox();
      return box && Math.abs(box.x + box.width / 2 - viewport.width / 2) < 4;
    });
  }
});

visit("a board is pasted, or the refusal is explained", phone, async ({ open, profile }) => {
  const guest = await open();
  await guest.press("Play as guest");
  await guest.press("My games");
  await guest.press(/^Open a/);
  await guest.press(/^Paste/);
  await guest.waitFor("would not hand over the clipboard");
  await guest.press("Close");
  await profile.grantPermissions(["clipboard-read", "clipboard-write"]);
  await guest.page.evaluate(() => navigator.clipboard.writeText("2 0 0\n0 64 0\n0 0 8"));
  await guest.press(/^Paste/);
  await guest.waitFor("Row 2, column 2: 64");
});

visit("no keyboard is shown a password, even a revealed one", phone, async ({ open }) => {
  const guest = await open();
  const typing = (/** @type {string} */ type) =>
    guest.page.locator(`#stage input[type=${type}]:focus`).waitFor({ state: "attached" });
  await guest.press("Register");
  await guest.press("Show password", "switch");
  await guest.fill("New password", "open sesame");
  await typing("password");
  assert.equal(await guest.control("New password", "textbox").textContent(), "open sesame");
  await guest.press("Name", "textbox");
  await typing("text");
});

visit("closing the tab asks only if moves would be lost", desktop, async ({ open }) => {
  const guest = await open("#2048");
  let questions = 0;
  guest.page.on("dialog", (dialog) => {
    questions += 1;
    dialog.dismiss();
  });
  const board = await guest.slideAround();
  await guest.page.close({ runBeforeUnload: true });
  await until(() => questions === 1);
  assert.equal(await guest.board(), board);
  await guest.slideAround();

  await guest.follow("defender/arcade");
  await guest.press(/^Leave/);
  await guest.press("Play");
  await guest.page.keyboard.down("Space");
  await guest.page.keyboard.down("ArrowRight");
  await until(async () => (await guest.stat("Score")) > 0);
  // The game of Defender is recorded instead.
  await guest.page.reload();
  assert.equal(questions, 1);
  await guest.follow("defender/arcade");
  await guest.waitFor("Your best: ");
});
