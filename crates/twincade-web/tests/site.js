// A plain web server for the built site, which a test can make misbehave.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const BUILT = process.env.SITE ?? join(REPOSITORY, "dist/web");

/** The site must work below a host's root. */
const SUB_PATH = "/some/where/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class Site {
  folder = BUILT;
  address = "";
  /** The paths that were asked for. @type {string[]} */
  requests = [];
  /**
   * Gives what is sent in place of a file, or nothing for an error.
   * @type {(path: string, bytes: Buffer) => Buffer | undefined | Promise<Buffer>}
   */
  alter = (_, bytes) => bytes;

  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.address);
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    this.requests.push(path);
    const file = await readFile(join(this.folder, path)).catch(() => undefined);
    const bytes = file && pathname.startsWith(SUB_PATH) && (await this.alter(path, file));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "content-type": type }).end(bytes || "");
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${SUB_PATH}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** How often a path with `part` in it was asked for. @param {string} part */
  count(part) {
    return this.requests.filter((path) => path.includes(part)).length;
  }
}
