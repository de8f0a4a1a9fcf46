// The page of one problem: ties the statement, the editor and the results together.

import { problemLink, request } from "./api.js";
import { $, el, fill, showFailure, withCode } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { ownInput } from "./own-input.js";
import { selectTab } from "./panels.js";
import { errorPlace, results } from "./results.js";
import { statement } from "./statement.js";
import { showSubmissions } from "./submissions.js";

const path = location.pathname.slice(1);
const MODIFIER = navigator.platform.startsWith("Mac") ? "⌘" : "Ctrl";
const KEYS = { run: [MODIFIER, "Enter"], submit: [MODIFIER, "Shift", "Enter"] };

const editor = new Editor($("#editor"));
let draft, getInput;
let isBusy = false;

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

function showResult(content) {
  fill($("#result"), content).scrollTop = 0;
  selectTab($("#result-tab"));
  $("#announcer").textContent = $("#result").firstChild.innerText;
  $("#console").scrollIntoView({ block: "nearest" });
}

const listSubmissions = () =>
  showSubmissions(path, {
    review: (report) => showResult(results(report)),
    restore(code) {
      editor.replace(code);
      editor.goTo(1);
    },
  });

function setBusy(action) {
  isBusy = Boolean(action);
  $("#result").setAttribute("aria-busy", isBusy);
  for (const name of Object.keys(KEYS)) {
    $(`#${name}`).setAttribute("aria-disabled", isBusy);
    $(`#${name}`).classList.toggle("working", name === action);
  }
}

async function send(action, input, mayRetry = true) {
  const { text, version } = await draft.saved();
  try {
    const body = { version, input };
    return { text, ...(await request(`${path}/${action}`, { method: "POST", body })) };
  } catch (error) {
    if (error.status !== 409 || !mayRetry) throw error;
    await draft.sync(); // The file has just been changed outside, and the editor follows it.
    return send(action, input, false);
  }
}

async function grade(action) {
  if (isBusy) return;
  setBusy(action);
  editor.clearError();
  const input = action === "run" ? getInput() : null;
  const start = performance.now();
  try {
    const { text, report, warning } = await send(action, input);
    const milliseconds = performance.now() - start;
    const goTo = (line) => editor.goTo(line);
    const place = errorPlace(report);
    if (place && editor.text === text) editor.markError(place.line, place.text);
    showResult(results(report, { own: Boolean(input), warning, milliseconds, goTo }));
    if (action === "submit") listSubmissions();
  } catch (error) {
    showResult(el("p.notice", el("span", withCode(error.message))));
  } finally {
    setBusy(null);
  }
}

function onKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  if (event.key === "Enter") event.repeat || grade(event.shiftKey ? "submit" : "run");
  else if (event.key === "s") draft.sync({ create: true });
  else return;
  event.preventDefault();
  event.stopPropagation();
}

async function show(problem) {
  document.title = `${problem.title} · judge`;
  fill($("#description"), statement(problem));
  fill($("#result"), welcome());
  $("#python").textContent = `Python ${problem.python}`;
  $("#file").title = `${problem.id}/solution.py, in the workspace`;
  for (const side of ["previous", "next"]) {
    if (problem[side]) $(`#${side}`).href = problemLink(problem[side]);
  }
  getInput = ownInput(problem);
  draft = new Draft(problem, path, editor);
  await Promise.all([draft.start(), listSubmissions()]);
  for (const [action, keys] of Object.entries(KEYS)) {
    $(`#${action}`).onclick = () => grade(action);
    $(`#${action}`).title = keys.join("+");
  }
  $("#reset").onclick = () => {
    editor.replace(problem.starter);
    editor.view.focus();
  };
  addEventListener("keydown", onKey, { capture: true });
  $("main").hidden = $("#actions").hidden = false;
}

request(path).then(show).catch(showFailure);
