// Serves one whole version of the site from a cache. A new version is fetched beside it, and waits
// until the page says that no game is in play. `web-pack` puts `SITE` before this.

/** @typedef {{ path: string, integrity: string }} SiteFile */
/** @typedef {{ version: string, files: SiteFile[], app: SiteFile, assets: string[] }} Site */

const worker = /** @type {ServiceWorkerGlobalScope & { SITE: Site }} */ (
  /** @type {unknown} */ (self)
);
const { version, files, app, assets } = worker.SITE;
const ROOT = new URL(".", location.href);
const PREFIX = `twincade-site ${ROOT.pathname} `;
const SITE_CACHE = PREFIX + version;
/** The page reads this cache itself, and adds the model and the font when it needs them. */
const ASSET_CACHE = `twincade-assets ${ROOT.pathname}`;

/** A file of another version fails its check, and the install with it. @param {SiteFile} file */
function checked({ path, integrity }) {
  return new Request(path, { integrity, cache: "no-cache" });
}

async function install() {
  await (await caches.open(SITE_CACHE)).addAll(files.map(checked));
  const kept = await caches.open(ASSET_CACHE);
  if (!(await kept.match(app.path))) await kept.add(checked(app));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== SITE_CACHE) await caches.delete(name);
  }
  const kept = await caches.open(ASSET_CACHE);
  for (const request of await kept.keys()) {
    if (!assets.some((path) => request.url === ROOT + path)) await kept.delete(request);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const options = { cacheName: SITE_CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(request.url.split("#")[0] ?? "", options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (!event.request.url.startsWith(`${ROOT}assets/`)) event.respondWith(respond(event.request));
});
