// Files that cross between a desktop and the browser.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { lab } from "./lab.js";
import { DEVICES, PASSWORD } from "./player.js";
import { REPOSITORY } from "./site.js";
import { visit } from "./visit.js";

const DESKTOP_BACKUP = join(REPOSITORY, "crates/twincade/tests/fixtures/backups/desktop.twincade");
const BROWSER_BACKUP = join(REPOSITORY, "crates/twincade/tests/fixtures/backups/browser.twincade");
const scratch = mkdtempSync(join(tmpdir(), "twincade-"));
after(() => rmSync(scratch, { recursive: true }));

/** The path of the replay that a command of the lab records. @param {string[]} words */
function recorded(...words) {
  const folder = mkdtempSync(join(scratch, "replays-"));
  lab(...words, "--games", "1", "--seed", "7", "--record", folder);
  return join(folder, readdirSync(folder)[0] ?? "");
}

for (const name of /** @type {const} */ (["desktop", "phone"])) {
  visit(`${name}: a backup from the desktop is restored`, DEVICES[name], async ({ open }) => {
    const ann = await open();
    await ann.press("Restore");
    await (name === "desktop" ? ann.dropFile(DESKTOP_BACKUP) : ann.chooseFile(DESKTOP_BACKUP));
    await ann.fill("Password", PASSWORD);
    await ann.press("Restore");
    await ann.waitFor("Classic, 5 moves");

    await ann.press("Account: Ann");
    // The desktop's tests restore these same bytes.
    const made = await ann.download("Back up");
    assert.equal(readFileSync(made, "utf8"), readFileSync(BROWSER_BACKUP, "utf8"));
  });
}

visit("the lab's replays of both games verify here", DEVICES.desktop, async ({ open }) => {
  const guest = await open();
  await guest.press("Play as guest");
  await guest.press("My games");
  await guest.press(/^Open a/);
  for (const [file, save] of /** @type {const} */ ([
    [recorded("play", "--player", "random"), "Twincade replay"],
    [recorded("fly", "--levels", "1"), "Export"],
  ])) {
    await guest.chooseFile(file);
    if (save !== "Export") await guest.press("Export");
    // What is exported was played through here, so equal bytes are an equal result.
    assert.equal(readFileSync(await guest.download(save), "utf8"), readFileSync(file, "utf8"));
    await guest.page.goBack();
  }
});
