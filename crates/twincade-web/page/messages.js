// What the page itself says: on the cover, while the app cannot run, and in banners above it.

import { WORDS } from "./build.js";

/** @typedef {(done: number) => void} Progress Told how much is done, from 0 to 1. */

const cover = element("cover");
const coverMessage = element("cover-message");
const banners = element("banners");
let hasFailed = false;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} key */
function words(key) {
  return WORDS[document.documentElement.lang]?.[key] ?? key;
}

/** Speaks the first of `tags` that Twincade has words for. @param {readonly string[]} tags */
export function speak(tags) {
  const primary = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const known = (/** @type {string} */ tag) =>
    Object.keys(WORDS).find((own) => primary(own) === primary(tag));
  document.documentElement.lang = tags.map(known).find(Boolean) ?? "en";
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Puts a message with a bar in `place`.
 * @param {HTMLElement} place
 * @param {string} key
 * @returns {Progress}
 */
function showProgress(place, key) {
  const bar = Object.assign(document.createElement("progress"), { ariaLabel: words(key) });
  place.replaceChildren(withText("p", words(key)), bar);
  return (done) => {
    bar.value = done;
  };
}

/**
 * Puts a message with buttons in `place`, and answers with the one that is pressed.
 * @param {HTMLElement} place
 * @param {string} key
 * @param {string[]} choices
 * @returns {Promise<string>}
 */
function ask(place, key, choices) {
  return new Promise((answer) => {
    const button = (/** @type {string} */ choice) =>
      Object.assign(withText("button", words(choice)), { onclick: () => answer(choice) });
    place.replaceChildren(withText("p", words(key)), ...choices.map(button));
  });
}

export function showLoading() {
  return showProgress(coverMessage, "loading");
}

export function uncover() {
  cover.hidden = !hasFailed;
  element("stage").inert = hasFailed;
}

/**
 * Covers the app until the player presses `choice`.
 * @param {string} key
 * @param {string} choice
 */
export function askOnCover(key, choice) {
  const answer = ask(coverMessage, key, [choice]);
  cover.hidden = false;
  element("stage").inert = true;
  coverMessage.querySelector("button")?.focus();
  return answer;
}

/**
 * Covers the app for good, with a button that reloads. Only the first cause is told.
 * @param {string} key
 * @param {{ choice?: string, detail?: string }} options
 */
export function fail(key, { choice = "reload", detail } = {}) {
  if (hasFailed) return;
  hasFailed = true;
  askOnCover(key, choice).then(() => location.reload());
  if (detail) coverMessage.append(withText("pre", detail));
}

/** A banner, in place of any other about `key`. @param {string} key */
function addBanner(key) {
  document.getElementById(key)?.remove();
  return banners.appendChild(Object.assign(document.createElement("div"), { id: key }));
}

/**
 * Shows a banner until the player presses one of `choices`, and answers with it.
 * @param {string} key
 */
export async function tell(key, choices = ["close"]) {
  const banner = addBanner(key);
  const choice = await ask(banner, key, choices);
  banner.remove();
  element("canvas").focus();
  return choice;
}

/**
 * Shows a banner with a bar for as long as `work` takes.
 * @template T
 * @param {string} key
 * @param {(progress: Progress) => Promise<T>} work
 */
export function withProgress(key, work) {
  const banner = addBanner(key);
  return work(showProgress(banner, key)).finally(() => banner.remove());
}
