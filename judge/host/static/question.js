// One problem of an event, on the desk of `judge serve`.

import { request } from "/static/api.js";
import { addStep, editor, openDesk, openDraft, restoreStarter, restoreSubmitted, showBusy, showGraded, showResult } from "/static/desk.js";
import { $, counted, el, fill, notice, showFailure } from "/static/dom.js";
import { Draft } from "/static/draft.js";
import { selectTab } from "/static/panels.js";
import { results } from "/static/results.js";
import { statement } from "/static/statement.js";
import { event, follow, showUnread } from "./feed.js";
import { named, onFile, points, post } from "./parts.js";
import { scoreboard } from "./scoreboard.js";
import { questionLink, signIn } from "./session.js";
import { earned, submissionList } from "./submissions.js";
import { judged, submit, upload, UPLOADS } from "./submitting.js";

// One server saves for a whole room, so it is asked less often. The browser holds each keystroke.
const ON_HOST = {
  saveDelayMs: 1500,
  watchMs: 20_000,
  conflict: "This draft was changed in another tab or device, and you have edits here too.",
  takeTheirs: "Use the other",
};
const LIST_MS = 60_000;
const SLOW_MS = 300;

const path = location.pathname.slice(1);
const updates = [];
let problem, draft;
let current = null; // The run or submission that the results panel waits for.
let isSending = false;

const standing = () => event.problems.find(({ id }) => id === problem.id) ?? { attempts_left: 0, points: 0 };

function whyClosed() {
  if (event.state !== "open") return "Submissions are closed. You can still run the examples.";
  return standing().attempts_left === 0 ? "You have no attempts left. You can still run the examples." : "";
}

// Show what `work` comes to, unless another task has taken the panel by then.
async function perform(action, text, work) {
  const task = (current = { action, text });
  const isWanted = () => task === current;
  const show = (content) => isWanted() && fill($("#result"), content);
  const slow = setTimeout(() => task.hasNews || show(el("p.empty", action === "run" ? "Running…" : "Sending…")), SLOW_MS);
  editor.clearError();
  selectTab($("#result-tab"));
  showBusy(action);
  try {
    const reply = await work((content) => (task.hasNews = true) && show(content), isWanted);
    const figures = reply?.id && earned(reply);
    // A file's lines are not the editor's.
    if (isWanted() && text === null) showResult(results(reply.report, { problem, pictures: reply.pictures, figures }));
    else if (isWanted()) showGraded({ ...reply, text }, { problem, figures });
  } catch (error) {
    if (isWanted()) showResult(notice(error.message));
  }
  clearTimeout(slow);
  if (!isWanted()) return;
  current = null;
  showBusy(null);
}

// `gather` gives the code or the file. `text` is the editor's, or null for a file.
function handIn(text, gather) {
  if (whyClosed()) return showResult(notice(whyClosed()));
  if (standing().attempts_left === 1 && !confirm("This is your last attempt at this problem. Submit?")) return;
  perform("submit", text, async (show, isWanted) => {
    isSending = true; // Until the server has it, nothing may hide that it does not.
    const sent = async () => submit({ problem: problem.id, ...(await gather()) }, show);
    const { id } = await sent().finally(() => (isSending = false));
    for (const update of updates) update();
    return judged(id, show, isWanted);
  });
}

function grade(action) {
  const code = editor.text;
  if (isSending || (current?.action === action && current.text === code)) return;
  draft.sync();
  if (action === "submit") handIn(code, () => ({ code }));
  else perform("run", code, () => post("runs", { problem: problem.id, code }));
}

// After a reload, go on waiting for a submission that is still in the queue.
async function resume() {
  if (!standing().waiting) return;
  const [latest] = await request(`submissions?${new URLSearchParams({ problem: problem.id })}`);
  if (latest && !current) perform("submit", null, (show, isWanted) => judged(latest.id, show, isWanted));
}

function showStanding() {
  const { points: got, verdict, attempts_left: left } = standing();
  $("#is-solved").hidden = verdict !== "accepted";
  $("#worth").textContent = `${points(got)} of ${points(problem.points)} points`;
  $("#attempts").textContent = left === null ? "" : `${counted(left, "attempt")} left`;
  for (const button of [$("#submit"), $("#upload")]) button.disabled = Boolean(whyClosed());
  showUnread();
  for (const update of updates) update();
}

async function start({ event: first }) {
  if (!first) return location.replace("/");
  problem = await request(path);
  document.title = `${problem.title} · ${first.title}`;
  fill($("#description"), statement(problem));
  $("#is-solved").before(el("span", { id: "worth" }));
  fill($("#me"), named(first.me.name));
  $("#python").textContent = `Python ${problem.python}`;
  for (const side of ["previous", "next"]) {
    if (problem[side]) $(`#${side}`).href = questionLink(problem[side]);
  }
  draft = new Draft(problem, path, editor, ON_HOST);
  await openDraft(draft, path);
  follow(first, showStanding);
  const restore = (code) => restoreSubmitted(problem, path, code);
  const list = { filter: () => ({ problem: problem.id }), restore, milliseconds: LIST_MS };
  updates.push(submissionList($("#submissions"), list), scoreboard(), () => draft.sync());
  $("#reset").onclick = () => restoreStarter(problem, path);
  onFile($("#upload"), UPLOADS, ({ file }) => isSending || handIn(null, () => upload(file)));
  openDesk(grade);
  resume().catch(() => {}); // It is in the list of submissions all the same.
  if (problem.project) await addStep(problem, path);
}

signIn("participant").then(start).catch(showFailure);
