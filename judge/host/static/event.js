// A participant's first page: joining, and then the problems, submissions and scoreboard.

import { request } from "/static/api.js";
import { $, counted, el, fill, icon, notice, showFailure, withCode } from "/static/dom.js";
import { selectTab } from "/static/panels.js";
import { prose } from "/static/statement.js";
import { announcement, event, follow, showUnread } from "./feed.js";
import { acting, copyable, dialog, download, draw, figure, moment, named, onFile, points, post } from "./parts.js";
import { scoreboard } from "./scoreboard.js";
import { keep, ownLink, questionLink, signIn, signOut } from "./session.js";
import { outcome, submissionList } from "./submissions.js";
import { submit, upload, UPLOADS } from "./submitting.js";

const LIST_MS = 60_000; // The feed tells of each verdict, so the list seldom has to ask.
const CLOSED = "Joining with a code is closed. Open the personal link that the organiser gave you.";

// Return the event, once this person has joined it.
function join({ title, joining }, refusal) {
  const form = $("#join");
  const { code, name } = form.elements;
  $("#join h1").textContent = title;
  fill($("#join .said"), refusal && notice(refusal), !joining && notice(CLOSED));
  $("#join fieldset").hidden = !joining;
  form.hidden = false;
  code.value = new URLSearchParams(location.search).get("join") ?? "";
  (code.value ? name : code).focus();
  let hasJoined = false;
  return new Promise((resolve) => {
    form.onsubmit = acting($("#join .said"), async () => {
      if (!hasJoined) keep((await post("join", { code: code.value.trim(), name: name.value })).token);
      hasJoined = true;
      resolve(await request("event"));
      form.remove();
    });
  });
}

function problemRow({ id, title, verdict, measure, waiting, attempts, attempts_left: left, ...worth }) {
  const tries = left === null ? attempts > 0 && counted(attempts, "attempt") : `${counted(left, "attempt")} left`;
  const remarks = [figure(measure) && `${worth.lab?.measure ?? "figure"} ${figure(measure)}`, tries];
  return el(
    "a.problem",
    { href: questionLink(id), "data-key": id },
    icon(verdict === "accepted" ? "solved" : attempts ? "tried" : "open"),
    el("span.title", title, el("small.muted", remarks.filter(Boolean).join(" · "))),
    (waiting > 0 || verdict) && el("span.optional", outcome(waiting ? null : verdict)),
    el("span.worth", points(worth.points), el("span.muted", ` / ${points(worth.out_of)}`)),
  );
}

const writtenRow = ({ id, out_of: outOf, statement }) =>
  el(
    "div.written",
    el("div.across", el("b", id), el("span.muted", `${counted(outOf, "point")}, marked by hand`)),
    prose("div", statement),
    el("p.muted", "Get the starters, answer it there, and upload that file."),
  );

function problemList({ state, start, problems, written }) {
  if (state === "before") return el("p.empty", `The problems open at ${moment(start)}, on this page.`);
  return el("div.stack", problems.map(problemRow), written.map(writtenRow));
}

function showOwnLink() {
  const leave = () => confirm("You will need your link to come back. Sign out?") && signOut();
  dialog(
    "Your link",
    el("p", "Open it on another device to go on there. Keep it to yourself: whoever has it can act as you."),
    copyable("Your link", ownLink()),
    el("p.muted", withCode("In a terminal, give it to `judge join`.")),
    el("button", { onclick: leave }, "Sign out of this browser"),
  );
}

function show() {
  const { title, me, state, start, end, problems, written } = event;
  const times = [start !== null && `Start: ${moment(start)}`, end !== null && `End: ${moment(end)}`];
  $("#title").textContent = title;
  $("#times").textContent = times.filter(Boolean).join(" · ");
  $("#total").hidden = $("#files").hidden = state === "before";
  fill($("#total"), el("b", points(event.points)), ` of ${points(event.out_of)} points`);
  fill($("#me"), named(me.name)).hidden = false;
  $("#upload").disabled = state !== "open";
  showUnread();
  draw($("#description"), event.statement, (html) => html && prose("div", html));
  draw($("#list"), { state, start, problems, written }, problemList);
  draw($("#announcements"), event.announcements, (all) =>
    all.length ? all.toReversed().map((each) => announcement(each)) : el("p.muted", "There are none yet."),
  );
}

async function start({ about, event: known, refusal }) {
  document.title = `${about.title} · judge`;
  const first = known ?? (await join(about, refusal));
  const updates = [];
  follow(first, () => {
    show();
    for (const update of updates) update();
  });
  updates.push(submissionList($("#submissions"), { milliseconds: LIST_MS }), scoreboard());
  const said = $("#files .said");
  const handIn = async ({ file }) => {
    const { ids } = await submit(await upload(file), (content) => fill(said, content));
    selectTab($("#submissions-tab"));
    return `${file.name} was submitted for ${counted(Object.keys(ids).length, "problem")}.`;
  };
  onFile($("#upload"), UPLOADS, acting(said, handIn));
  $("#starters").onclick = acting(said, () => download(`${event.id}.zip`, "starters"));
  $("#me").onclick = $("#own-link").onclick = showOwnLink;
  $("main").hidden = false;
}

signIn("participant").then(start).catch(showFailure);
