// One tab writes. Another may ask it to save and step aside.

import { askOnCover, showLoading } from "./messages.js";

const NAME = "twincade";
const REPLACED = "twincade-replaced";
/** How long a tab is given to save, in milliseconds. A frozen one never answers. */
const PATIENCE = 10_000;
/** How long a page that is being reloaded may take to let go, in milliseconds. */
const RELOAD = 500;

/**
 * Waits until this tab is the one that writes.
 * @param {() => Promise<void>} save Called when another tab asks to take over.
 * @param {() => void} stop Called when this tab may write no more.
 */
export async function becomeWriter(save, stop) {
  const channel = new BroadcastChannel(NAME);
  // A tab that was replaced is reloaded by its own Play here, and need not ask a second time.
  const wasReplaced = sessionStorage.getItem(REPLACED) !== null;
  sessionStorage.removeItem(REPLACED);
  const giveUp = () => {
    stop();
    sessionStorage.setItem(REPLACED, "");
  };
  /** @param {LockOptions} options @returns {Promise<boolean>} */
  const take = (options) =>
    new Promise((answer) => {
      let wasHeld = false;
      const hold = async () => {
        wasHeld = true;
        answer(true);
        await new Promise((asked) => channel.addEventListener("message", asked, { once: true }));
        await save();
        giveUp();
      };
      // This fails if the wait is too long, or if the lock is stolen later.
      navigator.locks
        .request(NAME, options, hold)
        .catch(() => (wasHeld ? giveUp() : answer(false)));
    });

  // Where the browser denies all storage, this throws rather than looking like another tab.
  await navigator.locks.query();
  if (await take({ signal: AbortSignal.timeout(RELOAD) })) return;
  if ((await navigator.locks.query()).held?.some((lock) => lock.name === NAME)) {
    if (!wasReplaced) await askOnCover("other-tab", "play-here");
    showLoading();
    channel.postMessage("step aside");
  }
  if (!(await take({ signal: AbortSignal.timeout(PATIENCE) }))) await take({ steal: true });
}
