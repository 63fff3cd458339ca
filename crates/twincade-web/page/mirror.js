// A canvas says nothing to a screen reader. The mirror is an unseen element for each thing that the
// app draws, in the same place, and it hands back what is done to them.

import { element } from "./messages.js";

/**
 * One thing on screen, as `src/mirror.rs` describes it.
 * @typedef {object} Item
 * @property {string} id
 * @property {string} text
 * @property {[left: number, top: number, width: number, height: number]} place In CSS pixels.
 * @property {Record<string, string>} attributes
 * @typedef {"click" | "focus" | "increment" | "decrement"} Action
 */

/** Screen readers on phones move a slider by sending it keys. @type {Record<string, Action>} */
const STEPS = {
  ArrowRight: "increment",
  ArrowUp: "increment",
  ArrowLeft: "decrement",
  ArrowDown: "decrement",
};
/** Kept between a field and the on-screen keyboard, in CSS pixels. */
const KEYBOARD_GAP = 16;

export class Mirror {
  #root = element("mirror");
  #canvas = element("canvas");
  /** @type {Map<string, { node: HTMLElement, item: Item | undefined }>} */
  #shown = new Map();
  /** The text field that has the focus. @type {Item | undefined} */
  #field;
  /** @type {(id: string, action: Action) => void} */
  act = () => {};

  constructor() {
    this.#root.addEventListener("click", ({ target }) => {
      const { id, role } = /** @type {HTMLElement} */ (target);
      this.act(id, role === "textbox" || role === "slider" ? "focus" : "click");
    });
    this.#root.addEventListener("focusin", ({ target }) => {
      this.act(/** @type {HTMLElement} */ (target).id, "focus");
      // The app hears keys only through the canvas.
      this.#canvas.focus();
    });
    this.#root.addEventListener("keydown", ({ target, key }) => {
      const step = STEPS[key];
      if (step) this.act(/** @type {HTMLElement} */ (target).id, step);
    });
    visualViewport?.addEventListener("resize", () => this.#clearKeyboard());
    visualViewport?.addEventListener("scroll", () => this.#clearKeyboard());
  }

  /**
   * @param {string} json The items, in reading order.
   * @param {string} focus The id of the one that has the keyboard focus.
   */
  show(json, focus) {
    const items = /** @type {Item[]} */ (JSON.parse(json));
    const ids = new Set(items.map(({ id }) => id));
    for (const [id, { node }] of this.#shown) {
      if (ids.has(id)) continue;
      node.remove();
      this.#shown.delete(id);
    }
    // An element that stays is left where it is, or a screen reader would lose its place.
    let next = this.#root.firstChild;
    for (const item of items) {
      const node = this.#update(item);
      if (node === next) next = node.nextSibling;
      else this.#root.insertBefore(node, next);
    }
    this.#showFocus(this.#shown.get(focus)?.item);
  }

  /** @param {Item} item */
  #update(item) {
    const { node, item: old } = this.#shown.get(item.id) ?? {
      node: Object.assign(document.createElement("div"), { id: item.id }),
    };
    this.#shown.set(item.id, { node, item });
    if (item.text !== old?.text) node.textContent = item.text;
    for (const name in old?.attributes) if (!(name in item.attributes)) node.removeAttribute(name);
    for (const [name, value] of Object.entries(item.attributes)) {
      if (value !== old?.attributes[name]) node.setAttribute(name, value);
    }
    if (item.place.some((length, index) => length !== old?.place[index])) {
      const [left, top, width, height] = item.place.map((length) => `${length}px`);
      Object.assign(node.style, { left, top, width, height });
    }
    return node;
  }

  /** @param {Item | undefined} item */
  #showFocus(item) {
    if (this.#canvas.getAttribute("aria-activedescendant") !== (item?.id ?? "")) {
      this.#canvas.setAttribute("aria-activedescendant", item?.id ?? "");
    }
    const field = item?.attributes.role === "textbox" ? item : undefined;
    if (!field && !this.#field) return;
    this.#field = field;
    // Typing goes to a hidden input of eframe's, which would otherwise have no name.
    const name = field?.attributes["aria-label"] ?? "";
    element("stage").querySelector("input")?.setAttribute("aria-label", name);
    this.#clearKeyboard();
  }

  /** Lifts the app until its focused field is above the on-screen keyboard. */
  #clearKeyboard() {
    const stage = element("stage");
    const [, top = 0, , height = 0] = this.#field?.place ?? [];
    const seen = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    const hasKeyboard = this.#field && seen < innerHeight - 1;
    const lift = hasKeyboard ? stage.offsetTop + top + height + KEYBOARD_GAP - seen : 0;
    stage.style.translate = lift > 0 ? `0 ${-lift}px` : "";
  }
}
