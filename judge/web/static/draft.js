// Keep the editor and solution.py in step, without losing an edit made to either.
// Text that the server has not confirmed is also held in the browser's storage.

import { request, stored } from "./api.js";
import { $, el, fill, withCode } from "./dom.js";

const SAVE_DELAY_MS = 300;
const WATCH_MS = 1500;

export class Draft {
  #writer = crypto.randomUUID();
  #edits = 0;
  #file = null; // The text and version last seen on disk.
  #rival = null; // The file, when both it and the editor have changed.
  #error = null;
  #isHeld = false;
  #shown = null;
  #queue = Promise.resolve();
  #timer;

  constructor(problem, path, editor) {
    this.problem = problem;
    this.path = `${path}/draft`;
    this.editor = editor;
    this.key = `draft:${problem.workspace}:${problem.id}`;
  }

  async start() {
    this.editor.locked = true;
    await this.sync();
    this.editor.onChange = () => {
      this.#hold();
      this.#show();
      this.#timer ??= setTimeout(() => this.sync(), SAVE_DELAY_MS);
    };
    setInterval(() => document.hidden || this.sync(), WATCH_MS);
    addEventListener("focus", () => this.sync());
    addEventListener("pagehide", () => this.#saveAndLeave());
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveAndLeave());
    addEventListener("beforeunload", (event) => {
      if (this.#isDirty && !this.#isHeld) event.preventDefault();
    });
  }

  get #isDirty() {
    return this.#file !== null && this.editor.text !== this.#file.text;
  }

  // Save the editor's changes or, if it has none, take in the file's.
  sync({ create = false } = {}) {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#queue = this.#queue.then(async () => {
      try {
        if (!this.#file) await this.#open();
        const mustSave = this.#isDirty || (create && !this.#file.version);
        await (mustSave && !this.#rival ? this.#save() : this.#look());
        this.#error = null;
      } catch (error) {
        this.#error = error;
      }
      this.#show();
    });
    return this.#queue;
  }

  // The file as it stands once the editor's text is in it.
  async saved() {
    if (!this.#file?.version || this.#isDirty || this.#error) await this.sync({ create: true });
    if (this.#error) throw this.#error;
    if (this.#rival) throw new Error("First choose, above the editor, which version to keep.");
    return this.#file;
  }

  async #read() {
    const { text, version } = await request(this.path);
    return { text: text ?? this.problem.starter, version };
  }

  async #open() {
    const file = await this.#read();
    const held = stored.get(this.key);
    this.editor.replace(held?.text ?? file.text, { undoable: false });
    this.editor.locked = false;
    this.#file = file;
    if (this.#isDirty && file.version && held.base !== file.version) {
      this.#file = { text: null, version: held.base };
      this.#rival = file;
    }
    this.#hold();
  }

  async #look() {
    const file = await this.#read();
    if (file.version === this.#file.version) this.#rival = null;
    else if (file.text === this.editor.text) this.#adopt(file);
    else if (!file.version) this.#adopt({ ...this.#file, version: "" }); // Deleted: keep the text.
    else if (this.#isDirty || this.#rival) this.#rival = file;
    else {
      this.#adopt(file);
      this.editor.replace(file.text);
    }
  }

  #put(text, keepalive) {
    const body = { text, base: this.#file.version, writer: this.#writer, number: ++this.#edits };
    return request(this.path, { method: "PUT", body, keepalive });
  }

  async #save() {
    const text = this.editor.text;
    try {
      this.#adopt({ text, version: (await this.#put(text, false)).version });
    } catch (error) {
      if (error.status !== 409) throw error;
      await this.#look();
    }
  }

  #saveAndLeave() {
    // If this fails, the text held in storage is saved on the next visit.
    if (this.#isDirty && !this.#rival) this.#put(this.editor.text, true).catch(() => {});
  }

  #adopt(file) {
    this.#file = file;
    this.#rival = null;
    this.#hold();
  }

  #hold() {
    const text = this.editor.text;
    const held = stored.get(this.key);
    if (this.#isDirty) {
      this.#isHeld = stored.set(this.key, { text, base: this.#file.version, by: this.#writer });
    } else if (held?.by === this.#writer || held?.text === text) stored.set(this.key, null);
  }

  // Whichever version loses stays one step of undo away.
  #resolve(keepMine) {
    const mine = this.editor.text;
    this.#adopt(this.#rival);
    this.editor.replace(this.#file.text);
    if (keepMine) this.editor.replace(mine);
    this.editor.view.focus();
    this.sync();
  }

  #show() {
    const pending = this.#error || this.#rival ? "Not saved" : "Saving…";
    $("#saved").textContent = this.#isDirty ? pending : this.#file?.version ? "Saved" : "";
    const comfort = this.#isDirty && this.#isHeld ? " Your edits are kept in this browser." : "";
    const conflict = "solution.py was changed outside this page, and you have edits here too.";
    const message = this.#error ? this.#error.message + comfort : this.#rival ? conflict : "";
    if (message === this.#shown) return; // Drawing it again would take the focus away.
    this.#shown = message;
    $("#trouble").hidden = !message;
    fill(
      $("#trouble"),
      el("span", withCode(message)),
      message === conflict && [
        el("button", { onclick: () => this.#resolve(false) }, "Use the file"),
        el("button", { onclick: () => this.#resolve(true) }, "Keep mine"),
      ],
    );
  }
}
