// The page of one problem: ties the statement, the editor and the results together.

import { pinWorkspace, problemLink, request } from "./api.js";
import { showEarlier, showSolutions, showSubmissions } from "./archive.js";
import { $, el, fill, notice, showFailure } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { ownInput } from "./own-input.js";
import { selectTab } from "./panels.js";
import { errorPlace, results } from "./results.js";
import { Runner } from "./runner.js";
import { showTeaching, statement } from "./statement.js";

const path = location.pathname.slice(1);
const MODIFIER = navigator.platform.startsWith("Mac") ? "⌘" : "Ctrl";
const KEYS = { run: [MODIFIER, "Enter"], submit: [MODIFIER, "Shift", "Enter"] };
const STALE = "You edited the code while this ran. The result is for the code as it was.";

const editor = new Editor($("#editor"));
let problem, draft, runner, getInput, wasSolved;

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

function restore(code) {
  draft.replace(code);
  editor.goTo(1);
}

async function showProgress() {
  const review = (report) => showResult(results(report, { problem }));
  const isSolved = await showSubmissions(path, { restore, review });
  if (isSolved === wasSolved) return;
  wasSolved = isSolved;
  $("#is-solved").hidden = !isSolved;
  showTeaching(problem, isSolved);
  await showSolutions(path, problem, isSolved);
}

function onward() {
  const onclick = () => {
    selectTab($("#solutions-tab"));
    $("#solutions-tab").focus();
  };
  return el(
    "div.buttons",
    el("button", { onclick }, "See other solutions"),
    problem.next && el("a.button", { href: problemLink(problem.next) }, "Next problem"),
  );
}

async function grade(action) {
  editor.clearError();
  const input = action === "run" ? getInput() : null;
  const start = performance.now();
  try {
    const reply = await runner.start(action, input);
    if (!reply) return;
    const { text, report, pictures } = reply;
    const isCurrent = editor.text === text;
    const place = errorPlace(report);
    if (place && isCurrent) editor.markError(place.line, place.text);
    const options = {
      problem,
      pictures,
      own: Boolean(input),
      warning: [reply.warning, !isCurrent && STALE].filter(Boolean).join(" "),
      milliseconds: performance.now() - start,
      solved: action === "submit" && onward(),
      goTo: (line) => editor.goTo(line),
    };
    showResult(results(report, options));
    if (action === "submit") showProgress();
  } catch (error) {
    showResult(notice(error.message));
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

async function show(given) {
  problem = given;
  pinWorkspace(problem.workspace);
  document.title = `${problem.title} · judge`;
  fill($("#description"), statement(problem));
  fill($("#result"), welcome());
  $("#python").textContent = `Python ${problem.python}`;
  $("#workspace bdi").textContent = $("#workspace").title = problem.workspace.path;
  $("#file").title = `${problem.id}/solution.py, in the workspace`;
  for (const side of ["previous", "next"]) {
    if (problem[side]) $(`#${side}`).href = problemLink(problem[side]);
  }
  getInput = ownInput(problem);
  draft = new Draft(problem, path, editor);
  draft.onSetAside = () => showEarlier(path, restore);
  runner = new Runner(path, draft);
  await Promise.all([draft.start(), showProgress()]);
  for (const [action, keys] of Object.entries(KEYS)) {
    $(`#${action}`).onclick = ({ detail }) => detail > 1 || grade(action); // Not a double click.
    $(`#${action}`).title = keys.join("+");
  }
  $("#stop").onclick = () => {
    runner.stop();
    showResult(el("p.empty", "Stopped."));
    editor.view.focus();
  };
  $("#reset").onclick = () => restore(problem.starter);
  addEventListener("keydown", onKey, { capture: true });
  $("main").hidden = $("#actions").hidden = false;
}

request(path).then(show).catch(showFailure);
