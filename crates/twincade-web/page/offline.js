// Keeps the site for use offline, and changes to a new version only before play begins.

const SCRIPT = new URL("../service-worker.js", import.meta.url);

/**
 * Reloads into a new version if one is ready, and then never answers. Only the tab that writes may
 * call this, since then no other has a game to interrupt.
 */
export async function takeUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!registration?.waiting || registration.active?.scriptURL !== SCRIPT.href) return;
  registration.waiting.postMessage("take over");
  await new Promise((changed) => {
    navigator.serviceWorker.addEventListener("controllerchange", changed);
    // A page that was loaded past the service worker hears of no change.
    registration.waiting?.addEventListener("statechange", changed);
  });
  location.reload();
  await new Promise(() => {});
}

export function keepForOffline() {
  // Without a service worker, Twincade simply needs the network.
  navigator.serviceWorker?.register(SCRIPT).catch(() => undefined);
}
