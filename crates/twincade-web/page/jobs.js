// Jobs in Web Workers. Those that need the model share one worker, which keeps it. Any other has a
// worker to itself, whose memory is given back when it ends.

import { Damaged, load } from "./assets.js";
import { ASSETS } from "./build.js";
import { tell, withProgress } from "./messages.js";

/**
 * @typedef {{ model: Uint8Array, judges: Uint8Array }} Networks The AI's, and the coach's.
 * @typedef {{ kind: "program", program: WebAssembly.Module }
 *   | { kind: "model" } & Networks
 *   | { kind: "start", id: number, job: Uint8Array, wanted: number }
 *   | { kind: "more" | "cancel", id: number }} Order
 * @typedef {{ id: number, answer: Uint8Array | undefined }} Report No answer ends the job.
 */

/** A job under way, with the answers that it has ready. */
export class Ticket {
  /** @type {Uint8Array[]} */
  answers = [];
  hasEnded = false;
  /** @type {(kind: "more" | "cancel") => void} */
  order = () => {};

  take() {
    const answer = this.answers.shift();
    if (answer && !this.hasEnded) this.order("more");
    return answer;
  }

  cancel() {
    if (!this.hasEnded) this.order("cancel");
    this.hasEnded = true;
  }
}

/** A worker and the jobs that it has been given. */
class JobWorker {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, Ticket>} */
  #tickets = new Map();
  #lastId = 0;
  #isShared;
  #wake;
  hasStopped = false;

  /**
   * @param {WebAssembly.Module} program
   * @param {() => void} wake
   * @param {Networks} [networks]
   */
  constructor(program, wake, networks) {
    this.#wake = wake;
    this.#isShared = networks !== undefined;
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      tell("worker-failed");
      this.#stop();
    };
    this.#post({ kind: "program", program });
    if (networks) this.#post({ kind: "model", ...networks }, [networks.model.buffer]);
  }

  /**
   * @param {Ticket} ticket
   * @param {Uint8Array} job
   * @param {number} wanted
   */
  start(ticket, job, wanted) {
    const id = ++this.#lastId;
    this.#tickets.set(id, ticket);
    ticket.order = (kind) => {
      this.#post({ kind, id });
      if (kind === "cancel") this.#end(id);
    };
    this.#post({ kind: "start", id, job, wanted }, [job.buffer]);
  }

  /**
   * @param {Order} order
   * @param {Transferable[]} moved
   */
  #post(order, moved = []) {
    this.#worker.postMessage(order, moved);
  }

  /** @param {Report} report */
  #receive({ id, answer }) {
    if (answer) this.#tickets.get(id)?.answers.push(answer);
    else this.#end(id);
    this.#wake();
  }

  /** @param {number} id */
  #end(id) {
    const ticket = this.#tickets.get(id);
    if (ticket) ticket.hasEnded = true;
    this.#tickets.delete(id);
    if (!this.#isShared) this.#worker.terminate();
  }

  #stop() {
    this.hasStopped = true;
    this.#worker.terminate();
    for (const id of this.#tickets.keys()) this.#end(id);
    this.#wake();
  }
}

/** The networks, or nothing if the player gives up. @returns {Promise<Networks | undefined>} */
async function fetchModel() {
  try {
    return await withProgress("model-loading", async (progress) => ({
      model: await load(ASSETS.model, progress),
      judges: await load(ASSETS.judges),
    }));
  } catch (error) {
    const key = error instanceof Damaged ? "model-damaged" : "model-failed";
    return (await tell(key, ["try-again", "close"])) === "close" ? undefined : fetchModel();
  }
}

export class Workers {
  #program;
  /** @type {Promise<JobWorker | undefined> | undefined} */
  #shared;
  /** Called when a ticket has news. */
  wake = () => {};

  /** @param {WebAssembly.Module} program */
  constructor(program) {
    this.#program = program;
  }

  /**
   * @param {Uint8Array} job
   * @param {boolean} needsModel
   * @param {number} ahead How many answers to keep ready.
   */
  start(job, needsModel, ahead) {
    const ticket = new Ticket();
    if (needsModel) this.#startWithModel(ticket, job, ahead);
    else new JobWorker(this.#program, () => this.wake()).start(ticket, job, ahead);
    return ticket;
  }

  /**
   * @param {Ticket} ticket
   * @param {Uint8Array} job
   * @param {number} ahead
   * @returns {Promise<void>}
   */
  async #startWithModel(ticket, job, ahead) {
    this.#shared ??= fetchModel().then(
      (networks) => networks && new JobWorker(this.#program, () => this.wake(), networks),
    );
    const shared = this.#shared;
    const worker = await shared;
    if ((!worker || worker.hasStopped) && this.#shared === shared) this.#shared = undefined;
    if (worker?.hasStopped) return this.#startWithModel(ticket, job, ahead);
    if (!worker) ticket.hasEnded = true;
    else if (!ticket.hasEnded) worker.start(ticket, job, ahead);
    this.wake();
  }
}
