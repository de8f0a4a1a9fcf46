// Text that the server has not confirmed. It waits in the browser's storage, under keys of this
// tab's own, until the server has it in solution.py or among the earlier code.

import { randomName, request } from "./api.js";
import { stored } from "./storage.js";

// The newest edit has the first claim on the file. What was set aside follows, in its order.
const rank = ({ isDisplaced, time = 0 }) => (isDisplaced ? time : -time);

export class Outbox {
  writer = randomName();
  #displaced = new Map(); // Entries by their keys, in case storage fails.
  #failed = new Set();
  #tooLarge = null; // The key and text of the newest edit that was left, and that the server has no room for.

  constructor(problem, path) {
    this.path = path;
    this.prefix = `draft:${problem.workspace.key}:${problem.project || problem.id}`;
  }

  // Whether all that waits would outlive the tab.
  get isDurable() {
    return this.#failed.size === 0;
  }

  get hasDisplaced() {
    return this.#displaced.size > 0;
  }

  #set(key, entry) {
    if (stored.set(key, entry) || entry === null) this.#failed.delete(key);
    else this.#failed.add(key);
  }

  // Hold the editor's unsaved edit, or null when there is none.
  hold(edit) {
    this.#set(`${this.prefix}/${this.writer}`, edit && { ...edit, time: Date.now() });
  }

  // `successor` took the place of `text` in the editor.
  setAside(text, reason, successor) {
    const key = `${this.prefix}/${randomName()}`;
    this.#displaced.set(key, { text, reason, successor });
    this.#set(key, { text, reason, isDisplaced: true, time: Date.now() });
  }

  #keep(body) {
    return request(`${this.path}/earlier`, { method: "POST", body }).catch((error) => {
      if (error.status !== 413) throw error;
      // A text that is too large even alone was never a draft, and must not block every later save.
      return body.successor && this.#keep({ ...body, successor: "" });
    });
  }

  async deliver() {
    for (const [key, body] of this.#displaced) {
      await this.#keep(body);
      this.#displaced.delete(key);
      this.#set(key, null);
    }
  }

  // Hand over a text that `recover` could not send, for the editor to hold until it is cut down.
  takeTooLarge() {
    const [key, text] = this.#tooLarge ?? [];
    if (key) stored.set(key, null);
    return text;
  }

  // Send what other tabs left. Say whether any edit had to be set aside.
  async recover() {
    const left = stored
      .keys()
      .filter((key) => key.split("/")[0] === this.prefix)
      .map((key) => [key, stored.get(key)])
      .filter(([, entry]) => typeof entry?.text === "string")
      .sort(([, a], [, b]) => rank(a) - rank(b));
    let hasConflict = false;
    for (const [key, { text, base, writer, number, reason, isDisplaced }] of left) {
      const body = { text, base, writer, number, reason, when: "left" };
      try {
        if (isDisplaced) await this.#keep({ text, reason });
        else await request(`${this.path}/draft`, { method: "PUT", body });
      } catch (error) {
        if (error.status === 413) {
          this.#tooLarge ??= [key, text];
          continue;
        }
        if (error.status !== 409) throw error;
        hasConflict = true;
      }
      if (stored.get(key)?.text === text) stored.set(key, null); // Its tab may still be typing.
    }
    return hasConflict;
  }
}
