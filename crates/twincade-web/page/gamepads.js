// A browser only lets gamepads be polled. This polls them for as long as one is plugged in.

/** @import { Twincade } from "./twincade_web.js" */

/** @param {Twincade} app */
export function followGamepads(app) {
  /** What each pad did last. @type {Map<number, { buttons: boolean[], axes: number[] }>} */
  const known = new Map();
  let isPolling = false;

  const read = (/** @type {Gamepad} */ pad) => {
    const before = known.get(pad.index);
    const now = { buttons: pad.buttons.map(({ pressed }) => pressed), axes: pad.axes.slice(0, 2) };
    now.buttons.forEach((isDown, index) => {
      if (isDown !== (before?.buttons[index] ?? false)) app.padButton(pad.index, index, isDown);
    });
    const [x = 0, y = 0] = now.axes;
    if (x !== before?.axes[0] || y !== before?.axes[1]) app.padStick(pad.index, x, y);
    known.set(pad.index, now);
  };

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    pads.forEach(read);
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  };

  addEventListener("gamepadconnected", () => isPolling || poll());
  addEventListener("gamepaddisconnected", (event) => {
    known.delete(event.gamepad.index);
    app.padDisconnected(event.gamepad.index);
  });
}
