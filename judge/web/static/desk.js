// The editor with its results panel and keys, for `judge serve` and `judge host` alike.

import { request } from "./api.js";
import { showEarlier } from "./archive.js";
import { $, el, fill, notice } from "./dom.js";
import { Editor } from "./editor.js";
import { makeRoom, selectTab } from "./panels.js";
import { errorPlace, results } from "./results.js";

const MODIFIER = navigator.platform.startsWith("Mac") ? "⌘" : "Ctrl";
const KEYS = { run: [MODIFIER, "Enter"], submit: [MODIFIER, "Shift", "Enter"] };
const STALE = "You edited the code while this ran. The result is for the code as it was.";

export const editor = new Editor($("#editor"));
const heard = {}; // What the server last said of the draft.
let draft;

function welcome() {
  const line = (keys, ...words) => [el("span", words), el("span", keys.map((key) => el("kbd", key)))];
  return el(
    "div.welcome",
    el("p", "Write your solution above. It is saved as you type."),
    el(
      "div.muted",
      line(KEYS.run, el("b", "Run"), " checks the examples"),
      line(KEYS.submit, el("b", "Submit"), " checks every case"),
      line(["Esc", "Tab"], el("b", "Leave"), " the editor"),
    ),
  );
}

export function showResult(content) {
  fill($("#result"), content).scrollTop = 0;
  selectTab($("#result-tab"));
  $("#announcer").textContent = $("#result").firstChild.innerText;
  $("#console").scrollIntoView({ block: "nearest" });
  makeRoom($("#result"), $("#result:not(:has(h2.good)) .pair"));
}

// Show the report on `text`, which the editor may no longer hold. `options` are for `results`.
export function showGraded({ text, report, pictures, warning }, options) {
  const isCurrent = editor.text === text;
  const place = errorPlace(report);
  if (place && isCurrent) editor.markError(place.line, place.text);
  warning = [warning, !isCurrent && STALE].filter(Boolean).join(" ");
  showResult(results(report, { pictures, warning, goTo: (line) => editor.goTo(line), ...options }));
}

function restore(code, reason = "restore") {
  draft.replace(code, reason);
  editor.goTo(1);
}

// The steps of a project share a file, so the server works a change into the text that is there.
async function changeStep(problem, path, change, reason) {
  const { text } = editor;
  const changed = await request(`${path}/step`, { method: "POST", body: { text, ...change } });
  if (editor.text !== text) return changeStep(problem, path, change, reason);
  draft.replace(changed, reason);
  const isMark = (line) => line.startsWith("# --- ") && line.trimEnd().endsWith(`: ${problem.id}`);
  editor.goTo(changed.split("\n").findIndex(isMark) + 1 || 1, "start");
}

const showTrouble = (error) => showResult(notice(error.message));

export const addStep = (problem, path) => changeStep(problem, path, {}, "typing").catch(showTrouble);

export function restoreStarter(problem, path) {
  if (problem.project) changeStep(problem, path, { again: true }, "starter").catch(showTrouble);
  else restore(problem.starter, "starter");
}

export function restoreSubmitted(problem, path, submitted) {
  if (problem.project) changeStep(problem, path, { submitted }, "restore").catch(showTrouble);
  else restore(submitted);
}

// `path` is the problem's in the API. `onNews` gets all that the server says with the draft.
export function openDraft(given, path, onNews = () => {}) {
  draft = given;
  draft.onNews = (news) => {
    const { version, earlier } = news;
    $("#earlier-count").textContent = earlier || "";
    const hasChanged = version !== heard.version || earlier !== heard.earlier;
    if (hasChanged && !$("#earlier").hidden) showEarlier(path, restore);
    Object.assign(heard, { version, earlier });
    onNews(news);
  };
  $("#earlier-tab").addEventListener("chosen", async () => {
    await showEarlier(path, restore);
    const first = $("#earlier details:has(> summary > .reason)");
    if (first && !$("#earlier details[open]")) first.open = true;
  });
  fill($("#result"), welcome());
  return draft.start();
}

// Show the desk. Its buttons and keys call `grade` with "run" or "submit".
export function openDesk(grade) {
  for (const [action, keys] of Object.entries(KEYS)) {
    $(`#${action}`).onclick = ({ detail }) => detail > 1 || grade(action); // Not a double click.
    $(`#${action}`).title = keys.join("+");
  }
  const onKey = (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.key === "Enter") event.repeat || grade(event.shiftKey ? "submit" : "run");
    else if (event.key === "s") draft.sync({ create: true });
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", onKey, { capture: true });
  $("main").hidden = $("#actions").hidden = false;
}

// `action` is the one under way, if any.
export function showBusy(action) {
  $("#result").setAttribute("aria-busy", Boolean(action));
  for (const name of Object.keys(KEYS)) $(`#${name}`).classList.toggle("working", name === action);
}
