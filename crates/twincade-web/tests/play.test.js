// Both games, as they are played at a desk and on a phone.

import assert from "node:assert/strict";
import { lab } from "./lab.js";
import { DEVICES, until } from "./player.js";
import { visit } from "./visit.js";

/** Left or Right merges the 2s, and then the board soon jams. */
const NEARLY_OVER = "2048/board/2-2-64-128/256-512-16-32/64-128-256-512/16-32-64-128";

for (const name of /** @type {const} */ (["desktop", "phone"])) {
  visit(`${name}: register, play, reload and continue`, DEVICES[name], async ({ open, site }) => {
    const ann = await open();
    await ann.register("<b>Ann</b>");
    assert.ok(await ann.sees("may clear what Twincade keeps"));
    assert.ok(!(await ann.sees("Quit")));
    assert.equal(await ann.page.locator("b").count(), 0);
    await ann.press("Play 2048");
    await ann.press("Play");
    await ann.press("Got it");
    await ann.slideAround();
    await ann.waitFor("Saved at");

    // These moves are kept only because the page saves as it is hidden.
    const board = await ann.slideAround();
    await ann.page.reload();
    await ann.waitFor("Account: <b>Ann</b>");
    assert.equal(await ann.board(), board);
    const view = () => [scrollX, scrollY, visualViewport?.scale];
    assert.deepEqual(await ann.page.evaluate(view), [0, 0, 1]);
    assert.deepEqual([site.count("model"), site.count("judges"), site.count("font")], [0, 0, 0]);
  });

  visit(`${name}: a hint, a review, and a replay that verifies`, DEVICES[name], async (it) => {
    const guest = await it.open(`#${NEARLY_OVER}`);
    await guest.press("Hint");
    await guest.waitFor("Hint: ");
    while (!(await guest.sees("No moves left"))) await guest.slideAround();
    const score = await guest.stat("Score");
    await guest.press("Review");
    if (name === "phone") await guest.press("See the moves");
    await guest.waitFor("Outlook, move by move");
    await until(async () => !(await guest.sees("Judging")));
    assert.ok(!(await guest.sees("Stopped at")));
    assert.deepEqual([it.site.count("model"), it.site.count("judges")], [1, 1]);

    await guest.follow("defender");
    await guest.press("Back");
    await guest.press("My games");
    await guest.press(/^Watch/);
    assert.equal(lab("verify", await guest.download("Export")).score, score);
  });
}

visit("Defender with two fingers, to the hall of fame", DEVICES.sideways, async ({ open }) => {
  const guest = await open("#defender/arcade");
  await guest.press("Play");
  await guest.waitFor("Scanner");
  const fire = { id: 1, x: 600, y: 200 };
  const stick = (/** @type {number} */ x, /** @type {number} */ y) => ({ id: 0, x, y });
  await guest.touch("touchStart", stick(150, 200));
  await guest.touch("touchStart", stick(150, 200), fire);
  let turn = 0;
  await until(async () => {
    await guest.touch("touchMove", stick(200, 200 + 50 * Math.sin(++turn / 6)), fire);
    return (await guest.stat("Score")) > 0;
  });
  await guest.touch("touchEnd");
  await guest.page.goBack();
  await guest.press("Quit");
  await guest.fill("Your name", "Bo");
  await guest.press("Hall of fame");
  await guest.waitFor("1. Bo");
  const entry = (await guest.texts()).find((text) => text.includes("1. Bo"));

  await guest.press(/^Watch/);
  const { game, score } = lab("verify", await guest.download("Export"));
  assert.equal(game, "defender");
  assert.ok(entry?.includes(`Bo, ${score.toLocaleString("en")},`), entry);
});

visit("the campaign by touch with a wingman, in one view", DEVICES.sideways, async ({ open }) => {
  const guest = await open("#defender/campaign");
  await guest.press("Players: Wingman", "radio");
  await guest.press("Planets and medals");
  await guest.waitFor("Medals: 0 of 36");
  await guest.press("Start from Verdance");
  await guest.waitFor("New: the Hauler");
  assert.ok(!(await guest.sees("Player 1")));
  const fingers = [
    { id: 0, x: 150, y: 200 },
    { id: 1, x: 600, y: 200 },
  ];
  await guest.touch("touchStart", ...fingers);
  await until(async () => (await guest.stat("Multiplier")) > 1);
  await guest.touch("touchEnd");
  await guest.page.goBack();
  await guest.waitFor("With a wingman, a game is unranked");
  await guest.press("Quit");
  await guest.press("Back");
  await guest.press("Back");
  await guest.press("My games");
  const { valid, score, shipped_rules } = lab("verify", await guest.download("Export"));
  assert.ok(valid && shipped_rules && score > 0);
});

visit("a second finger and a cancelled touch make no move", DEVICES.phone, async ({ open }) => {
  const guest = await open("#2048/board/0-0-0-0/0-2-0-0/0-0-0-0/0-0-0-0");
  const [before, first] = [await guest.board(), { id: 0, x: 120, y: 330 }];
  await guest.touch("touchStart", first);
  await guest.touch("touchStart", first, { id: 1, x: 270, y: 330 });
  await guest.touch("touchCancel");
  await guest.settle();
  assert.equal(await guest.board(), before);

  const right = await guest.control("Right").boundingBox();
  assert.ok(right);
  await guest.touch("touchStart", { x: right.x + 20, y: right.y + 20 });
  await guest.settle();
  await guest.touch("touchCancel");
  await guest.settle();
  assert.equal(await guest.board(), before);
  await guest.slide("Up");
  await guest.waitFor("Row 1, column 2: 2");
});
