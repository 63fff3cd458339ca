// The coach, on a phone.

import assert from "node:assert/strict";
import { DEVICES } from "./player.js";
import { visit } from "./visit.js";

/** Up lifts the row of large tiles. */
const HOME_ROW = "2048/board/0-0-0-0/0-2-2-0/2-16-64-0/128-256-512-1024";

visit("from a lost game to its lessons and a rated puzzle", DEVICES.phone, async (it) => {
  const guest = await it.open(`#${HOME_ROW}`);
  await guest.board();
  await guest.slide("Up");
  while (!(await guest.sees("No moves left"))) await guest.slideAround();
  assert.equal(it.site.count("judges"), 0);
  await guest.press("Review");
  await guest.waitFor("move 1, when you went up and pulled your 1024 out of its corner");
  await guest.press("Learn from your mistakes");
  await guest.slide("Up");
  await guest.waitFor("Not up. Try another move.");
  await guest.press("Show the answer");
  await guest.press("Show why");
  await guest.waitFor("Up, and a new ");
  await guest.press("Done");
  await guest.press(/^(Next mistake|Finish)$/);
  while (await guest.sees("Skip")) await guest.press("Skip");

  await guest.press("Go on to puzzles");
  await guest.press("Show the answer");
  await guest.waitFor("Solved: 0 / 1");
  const rating = (await guest.texts()).find((text) => text.startsWith("Puzzle rating: ")) ?? "";
  await guest.page.reload();
  await guest.press("Play as guest");
  await guest.press("Play 2048");
  await guest.press("Puzzles");
  await guest.waitFor("Find the best move.");
  assert.ok(rating.startsWith(`Puzzle rating: ${await guest.stat("Puzzle rating")} (`), rating);
  assert.equal(it.site.count("judges"), 1);
});
