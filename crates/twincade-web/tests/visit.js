// Gives each test a server and a browser profile of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Player } from "./player.js";
import { Site } from "./site.js";

/** @import { BrowserContextOptions } from "playwright-core" */

/**
 * @typedef {object} Visit
 * @property {Site} site
 * @property {import("playwright-core").BrowserContext} profile
 * @property {(link?: string) => Promise<Player>} open Opens the site in a new tab.
 * @property {string[]} errors What scripts threw, and what the security policy stopped.
 */

/** With no graphics chip, drawing is most of what a test costs. */
const SCALE = 0.5;
const browser = await launch(SCALE);
after(() => browser.close());

/**
 * A test. It also fails if a script throws, or if any other host is asked for anything.
 * @param {string} name
 * @param {BrowserContextOptions} device
 * @param {(visit: Visit) => Promise<void>} body
 */
export function visit(name, device, body) {
  test(name, async (context) => {
    const site = await new Site().start();
    const profile = await browser.newContext({
      locale: "en-GB",
      deviceScaleFactor: SCALE,
      ...device,
    });
    context.after(() => profile.close().then(() => site.stop()));
    const errors = /** @type {string[]} */ ([]);
    const players = /** @type {Player[]} */ ([]);
    profile.on("weberror", (thrown) => errors.push(String(thrown.error().stack)));
    profile.on(
      "console",
      (line) => /Security Policy/.test(line.text()) && errors.push(line.text()),
    );
    profile.on("request", (request) => {
      if (!request.url().includes(new URL(site.address).origin)) errors.push(request.url());
    });
    const open = async (link = "") => {
      const player = await Player.of(await profile.newPage(), device);
      players.push(player);
      await player.page.goto(site.address + link);
      return player;
    };
    await body({ site, profile, open, errors }).catch(async (error) => {
      const seen = await players.at(-1)?.texts().catch(String);
      context.diagnostic(`On screen: ${JSON.stringify(seen)}. Errors: ${errors}`);
      throw error;
    });
    assert.deepEqual(errors, []);
  });
}
