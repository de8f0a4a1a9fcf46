// Small pieces that an event's pages share.

import { request } from "/static/api.js";
import { $, el, fill, icon, notice } from "/static/dom.js";

const REFRESH_MS = 3000;

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
export const points = (number) => number.toLocaleString(undefined, { maximumFractionDigits: 2 });
export const figure = (measure) => (typeof measure === "number" ? String(+measure.toPrecision(5)) : "");
export const post = (path, body = {}) => request(path, { method: "POST", body });
export const put = (path, body) => request(path, { method: "PUT", body });

const TODAY = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const OTHER_DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function moment(seconds) {
  const date = new Date(seconds * 1000);
  return (date.toDateString() === new Date().toDateString() ? TODAY : OTHER_DAY).format(date);
}

// A name in a right-to-left script must not turn the words around it.
export const named = (name) => el("bdi", name);

// `key` lets the focus find this button again after `draw`.
export const textButton = (key, onclick, ...words) => el("button.text", { onclick, "data-key": key }, words);

// Each column is a heading, a function from a row to its cell, and perhaps classes such as ".number".
export function table(columns, rows, otherwise, rowClass = () => "") {
  if (!rows.length) return el("p.empty", otherwise);
  const heads = columns.map(([heading, , kind = ""]) => el(`th${kind}`, { scope: "col" }, heading));
  const line = (row) =>
    el(`tr${rowClass(row)}`, columns.map(([, cell, kind = ""]) => el(`td${kind}`, cell(row))));
  const whole = el("table", el("thead", el("tr", heads)), el("tbody", rows.map(line)));
  return el("div.sheet", { tabindex: 0, "data-key": "sheet" }, whole);
}

const drawn = new WeakMap();

// Fill `node` with `make(data)` if the data have changed, and keep the focus and the scroll.
export function draw(node, data, make) {
  const text = JSON.stringify(data);
  if (drawn.get(node) === text) return;
  drawn.set(node, text);
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.key;
  const left = node.querySelector(".sheet")?.scrollLeft;
  fill(node, make(data));
  if (left) node.querySelector(".sheet")?.scrollTo(left, 0);
  if (focused) node.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
}

// Keep `node` up to date while it can be seen. Return a function that updates it at once.
export function live(node, load, make, milliseconds = REFRESH_MS) {
  let [asked, waiting] = [0, 0];
  async function update() {
    if (document.hidden || node.closest("[hidden]")) return;
    const turn = ++asked;
    waiting++;
    try {
      const data = await load();
      if (turn === asked) draw(node, data, make);
    } catch (error) {
      // While the server is away, the page says so once, and what was shown stays.
      if (turn === asked && !(isPassing(error) && drawn.has(node))) draw(node, error.message, notice);
    }
    waiting--;
  }
  setInterval(() => waiting || update(), milliseconds);
  document.addEventListener("visibilitychange", update);
  const panel = node.closest("[role=tabpanel]");
  if (panel) $(`#${panel.id}-tab`).addEventListener("chosen", update);
  update();
  return update;
}

// The server, or a proxy in front of it, may answer the same request later.
export const isPassing = ({ status }) => [0, 502, 503, 504, 507].includes(status);

// A handler that runs `action` once at a time, and shows in `outcome` what it returns or throws.
export function acting(outcome, action) {
  let isBusy = false;
  return async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    outcome.setAttribute("aria-busy", true);
    try {
      const said = await action(event);
      fill(outcome, typeof said === "string" ? el("p.good", said) : said);
    } catch (error) {
      fill(outcome, notice(error.message));
    }
    outcome.removeAttribute("aria-busy");
    isBusy = false;
  };
}

export const outcomeNode = () => el("div.said", { role: "status" });

export function dialog(title, ...content) {
  const close = el("button.quiet", { "aria-label": "Close", onclick: () => node.close() }, icon("cross"));
  const heading = el("h2", title);
  const options = { "aria-label": heading.textContent, onclose: () => node.remove() };
  const node = el("dialog", options, el("header", heading, close), el("div.spaced", content));
  $("main").append(node);
  node.showModal();
  return node;
}

export function copyable(label, text) {
  const field = el("input", { readonly: "", value: text, "aria-label": label, onfocus: () => field.select() });
  const copy = ({ target }) => {
    field.select();
    // Unlike `navigator.clipboard`, this works over plain HTTP too.
    if (document.execCommand("copy")) target.textContent = "Copied";
  };
  return el("div.across.copyable", field, el("button", { type: "button", onclick: copy }, "Copy"));
}

export function save(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// A plain link would have to hold the token.
export const download = async (name, path) => save(name, await request(path, { isFile: true }));

// Have `button` ask for a file. `use` gets an event whose `file` it is.
export function onFile(button, accept, use) {
  const input = el("input", { type: "file", accept, hidden: "" });
  input.onchange = (event) => {
    const [file] = input.files;
    input.value = ""; // So that the same file can be chosen again, once it is mended.
    if (file) use(Object.assign(event, { file }));
  };
  button.after(input);
  button.onclick = () => input.click();
}
