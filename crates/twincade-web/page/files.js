// The player's own files: choosing one, dropping one, and downloads.

/**
 * @param {File | undefined} file
 * @param {number} limit
 * @returns {Promise<Uint8Array | "too-large" | undefined>}
 */
async function read(file, limit) {
  if (!file) return undefined;
  return file.size > limit ? "too-large" : new Uint8Array(await file.arrayBuffer());
}

export class PlayersFiles {
  /** @type {File | undefined} */
  #dropped;

  constructor() {
    const keep = (/** @type {DragEvent} */ event) => {
      this.#dropped = event.dataTransfer?.files[0];
    };
    addEventListener("drop", keep, { capture: true });
  }

  /** Asks for a file of at most `limit` bytes. @param {number} limit */
  async pick(limit) {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    // Safari forgets an input that is not in the document before the player has chosen.
    document.body.append(input);
    await new Promise((chosen) => {
      input.onchange = input.oncancel = chosen;
      input.click();
    });
    input.remove();
    return read(input.files?.[0], limit);
  }

  /** @param {number} limit */
  readDropped(limit) {
    return read(this.#dropped, limit);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  download(name, bytes) {
    const file = new Blob([bytes.slice()], { type: "application/octet-stream" });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // Nothing tells when the browser has read it, and it may be asking the player where to put it.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }
}
