// A Web Worker that does jobs. It works out one answer at a time, for each job in turn, and reads
// its orders in between: with no shared memory, that is its only way to hear of a cancellation.

import { initSync, JobRunner } from "./twincade_web.js";

/** @import { Order, Report } from "./jobs.js" */
/** @import { RunningJob } from "./twincade_web.js" */

/** @type {JobRunner} */
let runner;
/** The jobs, with the one that has waited longest first. @type {Map<number, { job: RunningJob, wanted: number }>} */
const jobs = new Map();
/** A message to oneself waits behind the orders, without a timer's delay. */
const turns = new MessageChannel();
let isTurnDue = false;

function askForTurn() {
  if (!isTurnDue) turns.port2.postMessage(null);
  isTurnDue = true;
}

turns.port1.onmessage = () => {
  isTurnDue = false;
  const next = [...jobs].find(([, { wanted }]) => wanted > 0);
  if (!next) return;
  const [id, { job, wanted }] = next;
  const answer = job.nextAnswer();
  jobs.delete(id);
  if (answer) jobs.set(id, { job, wanted: wanted - 1 });
  else job.free();
  postMessage(/** @satisfies {Report} */ ({ id, answer }));
  askForTurn();
};

/** @param {Order} order */
function obey(order) {
  if (order.kind === "program") {
    initSync({ module: order.program });
    runner = new JobRunner();
  } else if (order.kind === "model") {
    runner.loadModel(order.model);
    runner.loadJudges(order.judges);
  } else if (order.kind === "start") {
    jobs.set(order.id, { job: runner.start(order.job), wanted: order.wanted });
  } else if (order.kind === "more") {
    const running = jobs.get(order.id);
    if (running) running.wanted += 1;
  } else {
    jobs.get(order.id)?.job.free();
    jobs.delete(order.id);
  }
}

addEventListener("message", (event) => {
  obey(event.data);
  askForTurn();
});
