// What the app asks of the tab around its canvas.

import { load } from "./assets.js";
import { ASSETS } from "./build.js";
import { element, fail, speak, tell, uncover } from "./messages.js";

/** Keys that the app uses, and for which the browser would open something of its own. */
const PLAIN_KEYS = ["F1", "F2", "F3", "F4", "F11", "/", "'"];
const COMMAND_KEYS = ["z", "y"];

export class Tab {
  /** The address that links begin with. */
  address = location.origin + location.pathname;
  languages = navigator.languages.join(" ");
  hasTouchScreen = matchMedia("(pointer: coarse)").matches;
  hasFullScreen = Boolean(document.fullscreenEnabled);
  #turns = new MessageChannel();
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#turns.port1.onmessage = () => this.#waiting.shift()?.();
    const stage = /** @type {HTMLElement} */ (canvas.parentElement);
    stage.addEventListener("keydown", keepKey, { capture: true });
    /** eframe would count a finger twice: as a pointer, and as a touch. @param {PointerEvent} event */
    const dropFinger = (event) => {
      if (event.pointerType !== "touch" || event.target !== canvas) return;
      event.stopPropagation();
      if (!stage.contains(document.activeElement)) canvas.focus();
    };
    addEventListener("pointerdown", dropFinger, { capture: true });
    addEventListener("pointerup", dropFinger, { capture: true });
  }

  /**
   * Answers once the browser has taken the frame that is being drawn. A promise alone would answer
   * within the frame, and a timer is held back in a hidden tab.
   * @returns {Promise<void>}
   */
  afterFrame() {
    this.#turns.port2.postMessage(null);
    return new Promise((answer) => this.#waiting.push(answer));
  }

  /**
   * Makes the page match the app. The first call uncovers it.
   * @param {string} language
   * @param {string} background
   */
  matchApp(language, background) {
    speak([language]);
    document.documentElement.style.background = background;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
    uncover();
  }

  /**
   * Tells input methods and screen readers whether eframe's hidden input is taking a password,
   * which they must not compose, learn or speak.
   * @param {boolean} isSecret
   */
  setTypingSecret(isSecret) {
    const typing = element("stage").querySelector("input");
    // It holds one letter at a time, which a password manager must not offer to keep.
    typing?.setAttribute("autocomplete", isSecret ? "one-time-code" : "off");
    typing?.setAttribute("type", isSecret ? "password" : "text");
  }

  /** @param {boolean} isWanted */
  setFullScreen(isWanted) {
    const change = isWanted ? document.body.requestFullscreen?.() : document.exitFullscreen?.();
    change?.catch(() => document.dispatchEvent(new Event("fullscreenchange")));
  }

  async readClipboard() {
    try {
      return await navigator.clipboard.readText();
    } catch {
      tell("clipboard-refused");
      return undefined;
    }
  }

  loadChineseFont() {
    return load(ASSETS.font).catch(() => void tell("font-failed"));
  }

  /** Asks the browser never to clear Twincade's storage, and tells whether it agrees. */
  async persistStorage() {
    return (await navigator.storage?.persist().catch(() => false)) ?? false;
  }

  /** @param {string} report */
  crashed(report) {
    fail("crashed", { detail: report });
  }
}

/** @param {KeyboardEvent} event */
function keepKey(event) {
  const isTyping = event.target instanceof HTMLInputElement && event.key.length === 1;
  const isOurs =
    event.ctrlKey || event.metaKey
      ? COMMAND_KEYS.includes(event.key.toLowerCase())
      : !isTyping && (PLAIN_KEYS.includes(event.key) || (event.altKey && event.code === "KeyN"));
  if (isOurs) event.preventDefault();
}
