// The large files: fetched when first needed, checked, and kept for the next visit.

/** @import { Asset } from "./build.js" */
/** @import { Progress } from "./messages.js" */

/** The service worker fills and prunes this cache too. */
const CACHE = `twincade-assets ${new URL("..", import.meta.url).pathname}`;

/** What arrived is not what was published. */
export class Damaged extends Error {}

/**
 * The contents of `asset`.
 * @param {Asset} asset
 * @param {Progress} [progress]
 */
export async function load(asset, progress) {
  const url = new URL(`../${asset.path}`, import.meta.url);
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url).then((response) => response?.blob());
  const unpacked = kept && (await unpack(kept, asset).catch(() => undefined));
  if (unpacked) return unpacked;

  const packed = await download(url, asset.bytes, progress);
  const contents = await unpack(packed, asset);
  // With no room to keep it, it is fetched again next time.
  await cache?.put(url, new Response(packed)).catch(() => undefined);
  return contents;
}

/**
 * @param {URL} url
 * @param {number} bytes
 * @param {Progress} [progress]
 */
async function download(url, bytes, progress) {
  // The browser's own cache would hand back a damaged copy on every try.
  const response = await fetch(url, { cache: "no-store" });
  if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let received = 0; received <= bytes; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    received += value.length;
    progress?.(received / bytes);
  }
  await reader.cancel();
  throw new Damaged(`${url} is too long`);
}

/**
 * Assets are gzipped files, so that they are small whatever the host does.
 * @param {Blob} packed
 * @param {Asset} asset
 */
async function unpack(packed, asset) {
  // A page on plain HTTP is given no digests, and is left with gzip's own checksum.
  const digest = await crypto.subtle?.digest("SHA-256", await packed.arrayBuffer());
  if (digest && hexadecimal(digest) !== asset.sha256) throw new Damaged(asset.path);
  const unzipped = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/** @param {ArrayBuffer} bytes */
function hexadecimal(bytes) {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
