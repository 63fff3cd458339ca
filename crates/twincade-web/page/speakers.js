// Plays the app's mixer through Web Audio, a short block at a time.

/** The mixer's rate. A context of the same rate joins blocks without a click. */
const SAMPLE_RATE = 48_000;
const BLOCK = 1024;
/** How far ahead blocks are queued, in seconds. It outlasts a slow frame. */
const LEAD = 0.07;
/** How long to run on after the last cue began, in milliseconds. No cue is as long. */
const LINGER = 8000;

export class Speakers {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {number | undefined} */
  #timer;
  #quietAt = 0;
  /** The sample at which the next block starts. */
  #next = 0;
  /** Gives so many samples of the left side, and then of the right. @type {(count: number) => Float32Array} */
  render = (count) => new Float32Array(2 * count);

  constructor() {
    // A browser lets sound begin only in answer to the player.
    for (const type of ["touchend", "mousedown", "keydown"]) {
      addEventListener(type, () => this.#unlock(), { capture: true });
    }
  }

  /** The mixer has something to hear. */
  wake() {
    this.#quietAt = performance.now() + LINGER;
    this.#timer ??= window.setInterval(() => this.#fill(), 15);
    if (this.#context?.state === "suspended") this.#context.resume();
  }

  #unlock() {
    if (!globalThis.AudioContext) return;
    this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    if (this.#context.state !== "running") this.wake();
  }

  #fill() {
    const context = this.#context;
    if (performance.now() > this.#quietAt) {
      clearInterval(this.#timer);
      this.#timer = undefined;
      context?.suspend();
    } else if (context?.state === "running") {
      this.#next = Math.max(this.#next, Math.ceil(context.currentTime * SAMPLE_RATE) + BLOCK / 2);
      while (this.#next < (context.currentTime + LEAD) * SAMPLE_RATE) this.#queueBlock(context);
    }
  }

  /** @param {AudioContext} context */
  #queueBlock(context) {
    const samples = this.render(BLOCK);
    const buffer = context.createBuffer(2, BLOCK, SAMPLE_RATE);
    buffer.getChannelData(0).set(samples.subarray(0, BLOCK));
    buffer.getChannelData(1).set(samples.subarray(BLOCK));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#next / SAMPLE_RATE);
    this.#next += BLOCK;
  }
}
