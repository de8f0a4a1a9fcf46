// One run at a time. A new one takes the place of the last.

import { randomName, request } from "./api.js";
import { showBusy } from "./desk.js";
import { $ } from "./dom.js";

const SLOW_MS = 300;

export class Runner {
  #current = null;
  #timer;

  constructor(path, draft) {
    this.path = path;
    this.draft = draft;
    // A submission goes on without its tab, and is kept.
    addEventListener("pagehide", () => this.#current?.action === "run" && this.stop());
  }

  get isBusy() {
    return this.#current !== null;
  }

  // Return the server's reply with the text that it graded, or null if the run gave way.
  // `onSlow` is called again and again while it lasts, with any cell of a notebook that is running.
  async start(action, input, onSlow) {
    const task = JSON.stringify([action, input, this.draft.editor.text]);
    if (this.#current?.task === task) return null;
    this.stop();
    const run = { action, task, name: randomName() };
    this.#setCurrent(run);
    this.#timer = setInterval(() => {
      onSlow(run.cell);
      request(`runs/${run.name}`).then((cell) => (run.cell = cell), () => {});
    }, SLOW_MS);
    try {
      const reply = await this.#send(run, input, true);
      return run === this.#current ? reply : null;
    } catch (error) {
      if (run === this.#current) throw error;
      return null;
    } finally {
      if (run === this.#current) this.#setCurrent(null);
    }
  }

  stop() {
    if (!this.#current) return;
    request(`runs/${this.#current.name}`, { method: "DELETE", keepalive: true }).catch(() => {});
    this.#setCurrent(null);
  }

  async #send(run, input, mayRetry, edit = mayRetry ? this.draft.unsaved : null) {
    const asked = this.draft.edit();
    if (edit) this.draft.sync(); // A run may last long, or be stopped.
    const { text, version, remark } = edit ?? (await this.draft.saved());
    if (remark) throw new Error(remark);
    try {
      const body = { version, edit, input, name: run.name };
      return { text, ...(await request(`${this.path}/${run.action}`, { method: "POST", body })) };
    } catch (error) {
      if (error.status !== 409 || !mayRetry) throw error;
      // What was typed since may have been saved first.
      if (!edit && this.draft.editor.text !== text) return this.#send(run, input, true, asked);
      await this.draft.sync(); // The file has just been changed outside, and the editor follows it.
      return this.#send(run, input, false);
    }
  }

  #setCurrent(run) {
    this.#current = run;
    clearInterval(this.#timer);
    showBusy(run?.action);
    $("#stop").disabled = !run;
  }
}
