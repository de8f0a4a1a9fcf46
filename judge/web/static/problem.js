// The page of one problem: ties the statement, the editor and the results together.

import { pinWorkspace, problemLink, request } from "./api.js";
import { showSolutions, showSubmissions } from "./archive.js";
import { addStep, editor, openDesk, openDraft, restoreStarter, restoreSubmitted, showGraded, showResult } from "./desk.js";
import { $, el, fill, notice, showFailure } from "./dom.js";
import { Draft } from "./draft.js";
import { ownInput } from "./own-input.js";
import { selectTab } from "./panels.js";
import { results } from "./results.js";
import { Runner } from "./runner.js";
import { showTeaching, statement } from "./statement.js";

const path = location.pathname.slice(1);
const ELSEWHERE = "This was submitted outside this page.";

let problem, draft, runner, getInput, wasSolved, heardHistory;
let newest = null; // The id of the last submission that this page knows of.

function startAgain() {
  restoreStarter(problem, path);
  request(`${path}/again`, { method: "POST" }).catch(() => {}); // The draft's notice says why.
}

// Show a submission from the terminal, Jupyter or another tab, and leave the focus where it is.
async function follow(id) {
  const { report } = await request(`${path}/submissions/${id}`);
  if (runner.isBusy || id !== newest) return;
  const options = { problem, warning: ELSEWHERE, solved: onward(), figures: figures(id) };
  fill($("#result"), results(report, options)).scrollTop = 0;
}

async function showProgress() {
  const review = (report) => showResult(results(report, { problem }));
  const restore = (code) => restoreSubmitted(problem, path, code);
  const submissions = await showSubmissions(path, { restore, review });
  const id = submissions[0]?.id ?? 0;
  const isNew = newest !== null && id > newest;
  newest = Math.max(newest, id);
  if (isNew && !runner.isBusy) follow(id).catch(() => {});
  const isSolved = submissions.some(({ verdict }) => verdict === "accepted");
  if (isSolved === wasSolved) return;
  wasSolved = isSolved;
  $("#is-solved").hidden = !isSolved;
  showTeaching(problem, isSolved);
  await showSolutions(path, problem, isSolved);
}

function onNews({ history }) {
  if (heardHistory && history !== heardHistory) showProgress();
  heardHistory = history;
}

// Ask for more once `node` is on the screen, so that the verdict does not wait for it.
function afterwards(node, address, show) {
  const ask = () => node.isConnected && request(address).then(show, () => {});
  requestAnimationFrame(() => setTimeout(ask));
  return node;
}

function onward() {
  const onclick = () => {
    selectTab($("#solutions-tab"));
    $("#solutions-tab").focus();
  };
  const buttons = el("div.buttons", el("button", { onclick }, "See other solutions"));
  const track = new URLSearchParams(location.search).get("track") ?? "";
  const offer = (next) =>
    next &&
    next.id !== problem.id &&
    buttons.append(el("a.button", { href: problemLink(next.id, track), title: next.title }, "Next problem"));
  return afterwards(buttons, `next?${new URLSearchParams({ track })}`, offer);
}

// A submission's time and figure, against the reference's and the learner's best.
function figures(id) {
  const node = el("div.figures");
  const show = (lines) => fill(node, lines.map((line) => el("p", line)));
  return afterwards(node, `${path}/submissions/${id}/remarks`, show);
}

// A run that takes a while must not leave the last verdict standing.
function showWaiting(start, cell) {
  const seconds = Math.floor((performance.now() - start) / 1000);
  const words = ["Running", seconds && ` for ${seconds} s`, cell && `, now in ${cell}`, "…"];
  fill($("#result"), el("p.empty", words));
}

async function grade(action) {
  editor.clearError();
  const input = action === "run" ? getInput() : null;
  const start = performance.now();
  try {
    const reply = await runner.start(action, input, (cell) => showWaiting(start, cell));
    if (!reply) return;
    newest = Math.max(newest, reply.id ?? 0);
    showGraded(reply, {
      problem,
      own: Boolean(input),
      milliseconds: performance.now() - start,
      solved: action === "submit" && onward(),
      figures: reply.id && figures(reply.id),
    });
    if (action === "submit") showProgress();
  } catch (error) {
    showResult(notice(error.message));
  }
}

async function show(given) {
  problem = given;
  pinWorkspace(problem.workspace);
  document.title = `${problem.title} · judge`;
  fill($("#description"), statement(problem));
  $("#python").textContent = `Python ${problem.python}`;
  $("#workspace bdi").textContent = $("#workspace").title = problem.workspace.path;
  $("#file").title = `${problem.project || problem.id}/solution.py, in the workspace`;
  for (const side of ["previous", "next"]) {
    if (problem[side]) $(`#${side}`).href = problemLink(problem[side]);
  }
  getInput = ownInput(problem);
  draft = new Draft(problem, path, editor);
  runner = new Runner(path, draft);
  await openDraft(draft, path, onNews);
  await showProgress(); // After the draft, so that no later change to the history is missed.
  $("#stop").onclick = () => {
    runner.stop();
    showResult(el("p.empty", "Stopped."));
    editor.view.focus();
  };
  $("#reset").onclick = startAgain;
  openDesk(grade);
  if (problem.project) await addStep(problem, path);
}

request(path).then(show).catch(showFailure);
