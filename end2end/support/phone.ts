import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { chromium, expect, type Page } from "@playwright/test";

// biome-ignore lint/suspicious/noExplicitAny: each command of the protocol has an answer of its own
type Answer = any;

/** A browser whose tab can really be frozen. Playwright keeps its own pages awake. */
export class Phone {
  private readonly folder = mkdtempSync(join(tmpdir(), "zen2play-phone-"));
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private readonly process: ChildProcess;
  private lastId = 0;
  private session?: string;

  constructor() {
    const args = [
      "--headless",
      "--remote-debugging-pipe",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      `--user-data-dir=${this.folder}`,
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ];
    this.process = spawn(process.env.CHROMIUM || chromium.executablePath(), args, {
      stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    });
    let unread = "";
    (this.process.stdio[4] as Readable).setEncoding("utf8").on("data", (chunk) => {
      const messages = (unread + chunk).split("\0");
      unread = messages.pop() ?? "";
      for (const message of messages.map((text) => JSON.parse(text))) this.waiting.get(message.id)?.(message.result);
    });
  }

  private send(method: string, params: object = {}): Promise<Answer> {
    const id = ++this.lastId;
    (this.process.stdio[3] as Writable).write(`${JSON.stringify({ id, method, params, sessionId: this.session })}\0`);
    return new Promise((answered) => this.waiting.set(id, answered));
  }

  /** Opens the page's address, signed in as the page is, and closes that page. */
  async takeOver(page: Page): Promise<void> {
    const url = page.url();
    await this.send("Storage.setCookies", { cookies: await page.context().cookies() });
    await page.close();
    const { targetId } = await this.send("Target.createTarget", { url });
    this.session = (await this.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
  }

  private async evaluate(expression: string): Promise<unknown> {
    return (await this.send("Runtime.evaluate", { expression }))?.result?.value;
  }

  async shows(text: string): Promise<void> {
    await expect.poll(() => this.evaluate("document.body?.innerText ?? ''"), { timeout: 20_000 }).toContain(text);
  }

  async press(label: string): Promise<void> {
    await this.shows(label);
    const buttons = "[...document.querySelectorAll('button')]";
    await this.evaluate(`${buttons}.find((it) => it.innerText === ${JSON.stringify(label)}).click()`);
  }

  async freeze(): Promise<void> {
    await this.send("Page.setWebLifecycleState", { state: "frozen" });
  }

  async wake(): Promise<void> {
    await this.send("Page.setWebLifecycleState", { state: "active" });
  }

  async close(): Promise<void> {
    this.session = undefined;
    void this.send("Browser.close");
    await once(this.process, "exit");
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
