// The terminal program, which LAB names unless it is the one that `cargo build` made.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { REPOSITORY } from "./site.js";

/** @param {string[]} words */
export function lab(...words) {
  const program = process.env.LAB ?? join(REPOSITORY, "target/debug/twincade-lab");
  return JSON.parse(execFileSync(program, [...words, "--json"], { encoding: "utf8" }));
}
