import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export function program(name: string): string {
  return join(process.env.ZEN2PLAY_PROGRAMS ?? fileURLToPath(new URL("../../target/release", import.meta.url)), name);
}

/** The real server, on a port and a SQLite file of its own. */
export class Server {
  url = "http://127.0.0.1:0";
  private readonly folder = mkdtempSync(join(tmpdir(), "zen2play-"));
  readonly solution = process.env.ZEN2PLAY_BENCH_SOLUTION ?? join(this.folder, "solution");
  private process?: ChildProcess;

  async start(): Promise<void> {
    const args = ["serve", "--listen", new URL(this.url).host, "--database", `sqlite:${this.folder}/test.db`];
    args.push("--solution", this.solution);
    const started = spawn(program("zen2play"), args, { stdio: ["ignore", "pipe", "ignore"] });
    this.process = started;
    const [greeting] = await Promise.race([once(started.stdout, "data"), once(started, "exit")]);
    const url = /http:\S+/.exec(String(greeting));
    if (!url) throw new Error(`the server did not start: ${greeting}`);
    this.url = url[0];
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
