// The browser's Back, and links. The history has an entry for each screen above the first.

/** @import { Twincade } from "./twincade_web.js" */

export class Navigation {
  /** Whether the page itself is stepping through the history. */
  #isStepping = false;
  #wanted = 0;
  #depth = Number(history.state?.depth ?? 0);

  /** Opens the link that the page was opened with, and any that follow. @param {Twincade} app */
  follow(app) {
    addEventListener("popstate", ({ state }) => {
      const [before, wasStepping] = [this.#depth, this.#isStepping];
      this.#isStepping = false;
      // An entry without a state is a link that the player has just opened.
      this.#depth = Number(state?.depth ?? before + 1);
      if (!state) this.#openLink(app);
      else if (!wasStepping && this.#depth < before) app.goBack();
      else this.showDepth(this.#wanted);
    });
    this.#openLink(app);
  }

  /** @param {Twincade} app */
  #openLink(app) {
    const link = location.hash.slice(1);
    // The link is taken off, so that a reload goes on with the game instead of starting it again.
    history.replaceState({ depth: this.#depth }, "", location.pathname + location.search);
    if (link) app.openLink(link);
  }

  /** Makes the history as deep as the app. @param {number} depth */
  showDepth(depth) {
    this.#wanted = depth;
    if (this.#isStepping) return;
    while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, "");
    this.#isStepping = this.#depth > depth;
    if (this.#isStepping) history.go(depth - this.#depth);
  }
}
