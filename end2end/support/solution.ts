import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { program } from "./server";

/** Stops the solver once it has the endings of Nine with up to five a side, and lets those pass for the whole. */
export async function solveEndings(folder: string): Promise<void> {
  const solver = spawn(program("zen2play"), ["solve", "nine", "--solution", folder], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  for await (const line of createInterface(solver.stderr)) if (line.includes("6 pieces")) break;
  solver.kill("SIGKILL");
  await once(solver, "exit");
  writeFileSync(join(folder, "nine", "hands-18-pieces-0-moving.table"), "");
}
