// Text that the server has not confirmed. It waits in the browser's storage, under keys of this
// tab's own, until the server has it in solution.py or among the earlier code.

import { request } from "./api.js";
import { stored } from "./storage.js";

export class Outbox {
  writer = crypto.randomUUID();
  #displaced = new Map(); // Texts by their keys, in case storage fails.
  #failed = new Set();

  constructor(problem, path) {
    this.path = path;
    this.prefix = `draft:${problem.workspace.key}:${problem.id}`;
  }

  // Whether all that waits would outlive the tab.
  get isDurable() {
    return this.#failed.size === 0;
  }

  #set(key, entry) {
    if (stored.set(key, entry) || entry === null) this.#failed.delete(key);
    else this.#failed.add(key);
  }

  // Hold the editor's unsaved edit, or null when there is none.
  hold(edit) {
    this.#set(`${this.prefix}/${this.writer}`, edit && { ...edit, time: Date.now() });
  }

  setAside(text) {
    const key = `${this.prefix}/${crypto.randomUUID()}`;
    this.#displaced.set(key, text);
    this.#set(key, { text, isDisplaced: true });
  }

  #shelve(text) {
    return request(`${this.path}/earlier`, { method: "POST", body: { text } });
  }

  // Send what was set aside, and say whether there was any.
  async deliver() {
    const waiting = [...this.#displaced];
    for (const [key, text] of waiting) {
      await this.#shelve(text);
      this.#displaced.delete(key);
      this.#set(key, null);
    }
    return waiting.length > 0;
  }

  // Send what other tabs left, the newest first. Say whether any edit had to be set aside.
  async recover() {
    const left = stored
      .keys()
      .filter((key) => key.split("/")[0] === this.prefix)
      .map((key) => [key, stored.get(key)])
      .filter(([, entry]) => typeof entry?.text === "string")
      .sort(([, a], [, b]) => (b.time ?? 0) - (a.time ?? 0));
    let hasShelved = false;
    for (const [key, { text, base, writer, number, isDisplaced }] of left) {
      const body = { text, base, writer, number, when: "left" };
      try {
        if (isDisplaced) await this.#shelve(text);
        else await request(`${this.path}/draft`, { method: "PUT", body });
      } catch (error) {
        if (error.status !== 409) throw error;
        hasShelved = true;
      }
      if (stored.get(key)?.text === text) stored.set(key, null); // Its tab may still be typing.
    }
    return hasShelved;
  }
}
