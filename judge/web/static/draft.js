// Keep the editor and solution.py in step, without losing an edit made to either.
// The server keeps every text that it has seen give way. This only makes sure that it sees each.

import { request } from "./api.js";
import { $, el, fill, withCode } from "./dom.js";
import { Outbox } from "./outbox.js";

const ON_DISK = {
  saveDelayMs: 300,
  watchMs: 1500,
  conflict: "solution.py was changed outside this page, and you have edits here too.",
  takeTheirs: "Use the file",
};
const REFUSED = "Edits from a closed tab did not fit the file. They are under Earlier code.";
const DELETED = "solution.py is gone, so this is the starter. Your code is under Earlier code.";

export class Draft {
  onNews = () => {}; // Gets the count of earlier texts, and the state of the history.
  #edits = 0;
  #file = null; // The text and version last seen on disk, and any remark on them.
  #rival = null; // The file, when both it and the editor have changed.
  #error = null;
  #reason = "typing"; // Why the saved text gave way to the editor's.
  #replacing = null; // The reason for a change that the page itself is making.
  #pointer = ""; // A notice that points to the earlier code.
  #shown = null;
  #queue = Promise.resolve();
  #timer;

  // `setting` says how often the server is asked, and how to speak of a rival text.
  constructor(problem, path, editor, setting = ON_DISK) {
    this.setting = setting;
    this.problem = problem;
    this.path = `${path}/draft`;
    this.editor = editor;
    this.outbox = new Outbox(problem, path);
  }

  async start() {
    this.editor.locked = true;
    await this.sync();
    this.editor.onChange = (lost) => {
      this.#edits++;
      const isUnseen = this.#file && lost !== null && lost !== this.#file.text;
      if (isUnseen) this.outbox.setAside(lost, this.#replacing ?? "typing", this.editor.text);
      if (this.#replacing) this.#reason = this.#replacing;
      this.#hold();
      this.#show();
      this.#timer ??= setTimeout(() => this.sync(), this.setting.saveDelayMs);
    };
    setInterval(() => document.hidden || this.sync(), this.setting.watchMs);
    addEventListener("focus", () => this.sync());
    addEventListener("pagehide", () => this.#saveAndLeave());
    document.addEventListener("visibilitychange", () => document.hidden && this.#saveAndLeave());
    addEventListener("beforeunload", (event) => this.outbox.isDurable || event.preventDefault());
  }

  get #isDirty() {
    return this.#file !== null && this.editor.text !== this.#file.text;
  }

  // An edit that a run may take along, so that it need not wait for the save.
  get unsaved() {
    const isNew = this.#isDirty || this.#file?.version === "";
    return isNew && !this.#rival && !this.#error ? this.edit() : null;
  }

  // Save the editor's changes or, if it has none, take in the file's.
  sync({ create = false } = {}) {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#queue = this.#queue.then(async () => {
      try {
        if (!this.#file) await this.#open();
        const mustSave = this.#isDirty || (create && !this.#file.version);
        let hasNews = this.#reason !== "typing" || this.outbox.hasDisplaced;
        try {
          if (!mustSave || this.#rival || !(await this.#save())) hasNews = true;
        } finally {
          await this.outbox.deliver(); // After the save, as the file's text gave way before these.
        }
        if (hasNews) await this.#look(); // Plain typing is spared this, as a run may be waiting.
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

  replace(text, reason) {
    if (!this.#file || text === this.editor.text) return;
    if (this.#pointer === DELETED) this.#pointer = "";
    this.#put(text, reason);
    this.sync();
  }

  #put(text, reason) {
    this.#replacing = reason;
    this.editor.replace(text);
    this.#replacing = null;
  }

  async #read() {
    const file = await request(this.path);
    this.onNews(file);
    return { ...file, text: file.text ?? this.problem.starter };
  }

  async #open() {
    if (await this.outbox.recover()) this.#pointer = REFUSED;
    const file = await this.#read();
    if (!file.version && file.earlier) this.#pointer ||= DELETED;
    this.editor.replace(file.text, { undoable: false });
    const tooLarge = this.outbox.takeTooLarge();
    if (tooLarge) this.editor.replace(tooLarge);
    this.editor.locked = false;
    this.#adopt(file);
  }

  async #look() {
    const file = await this.#read();
    if (file.version === this.#file.version) this.#adopt({ ...this.#file, remark: file.remark });
    else if (file.text === this.editor.text) this.#adopt(file);
    else if (!file.version) this.#adopt({ ...this.#file, version: "" }); // Deleted: keep the text.
    else if (this.#isDirty || this.#rival) this.#rival = file;
    else this.#follow(file);
  }

  #follow(file) {
    this.#put(file.text, this.#rival ? "conflict" : "outside");
    this.#adopt(file);
  }

  edit() {
    const { writer } = this.outbox;
    const [number, reason] = [this.#edits, this.#reason];
    return { text: this.editor.text, base: this.#file?.version, writer, number, reason };
  }

  // Say whether the server took the edit.
  async #save() {
    const body = this.edit();
    try {
      this.#adopt({ text: body.text, ...(await request(this.path, { method: "PUT", body })) });
      return true;
    } catch (error) {
      if (error.status !== 409) throw error;
      return false;
    }
  }

  #saveAndLeave() {
    if (!this.#isDirty || this.#rival) return;
    const body = { ...this.edit(), when: "leaving" };
    // If this fails, the next visit sends the text from the outbox.
    request(this.path, { method: "PUT", body, keepalive: true }).catch(() => {});
  }

  #adopt(file) {
    this.#file = file;
    this.#rival = null;
    if (!this.#isDirty) this.#reason = "typing";
    this.#hold();
  }

  #hold() {
    this.outbox.hold(this.#isDirty ? this.edit() : null);
  }

  #resolve(keepMine) {
    if (keepMine) {
      this.#edits++;
      this.#reason = "conflict";
      this.#adopt(this.#rival);
    } else this.#follow(this.#rival);
    this.editor.view.focus();
    this.sync();
  }

  #notice() {
    const button = (name, onclick) => el("button", { onclick }, name);
    if (this.#error) {
      const isKept = this.#isDirty && this.outbox.isDurable;
      const message = this.#error.message + (isKept ? " Your edits are kept in this browser." : "");
      if (this.#error.status !== 412) return [message];
      const advice = `Start it in ${this.problem.workspace.path} to go on here.`;
      return [`${message} ${advice}`, button("Open the other workspace", () => location.reload())];
    }
    if (this.#rival) {
      const choose = (keepMine) => () => this.#resolve(keepMine);
      const { conflict, takeTheirs } = this.setting;
      return [conflict, button(takeTheirs, choose(false)), button("Keep mine", choose(true))];
    }
    if (this.#file.remark || !this.#pointer) return [this.#file.remark ?? ""];
    const look = () => {
      this.#pointer = "";
      this.#show();
      $("#earlier-tab").click();
      $("#earlier-tab").focus();
    };
    return [this.#pointer, button(this.#pointer === REFUSED ? "Show them" : "Show it", look)];
  }

  #show() {
    const pending = this.#error || this.#rival ? "Not saved" : "Saving…";
    $("#saved").textContent = this.#isDirty ? pending : this.#file?.version ? "Saved" : "";
    const [message, ...buttons] = this.#notice();
    if (message === this.#shown) return; // Drawing it again would take the focus away.
    this.#shown = message;
    fill($("#trouble"), el("span", withCode(message)), buttons).hidden = !message;
  }
}
