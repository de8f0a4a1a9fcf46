// How each problem is going, who is stuck on what, and what judging again has changed.

import { request } from "/static/api.js";
import { $, counted, el, withCode } from "/static/dom.js";
import { titleOf } from "./feed.js";
import { acting, draw, figure, live, moment, named, points, post, table, textButton } from "./parts.js";
import { openSubmission, outcome } from "./submissions.js";

let rejudge;

export function showProblems(problems) {
  const outdated = (row) => row.outdated > 0 && el("small.medium", `${counted(row.outdated, "result")} from an older version`);
  const columns = [
    ["Problem", (row) => [row.title, outdated(row)], ".name"],
    ["Tried", (row) => String(row.tried), ".number"],
    ["Solved", (row) => String(row.solved), ".number"],
    [el("span.unseen", "Action"), (row) => textButton(row.id, rejudge({ problem: row.id }), "Judge again"), ".number"],
  ];
  draw($("#problem-list"), problems, () => table(columns, problems, "This event has no problems."));
}

function group({ problem, mistake, people }) {
  const person = ({ name, submission, attempts, time }) => {
    const options = { onclick: () => openSubmission(submission), title: moment(time), "data-key": submission };
    return el("button.chip", options, named(name), el("span.muted", counted(attempts, "attempt")));
  };
  return el(
    "div.group",
    el("span.count", String(people.length)),
    el("div", el("b", titleOf(problem)), el("p.message", withCode(mistake)), el("div.across", people.map(person))),
  );
}

function changes({ rejudging, changes: rows }) {
  const side = (name) => (row) => {
    const { verdict, points: got, measure } = row[name];
    const remarks = [got !== null && `${points(got)} points`, figure(measure)];
    return [outcome(verdict), el("small.muted", remarks.filter(Boolean).join(" · "))];
  };
  const open = (row) => textButton(row.submission, () => openSubmission(row.submission), named(row.name));
  const columns = [
    ["Name", open, ".name"],
    ["Problem", (row) => [titleOf(row.problem), row.final && el("small.muted", "on all cases")], ".name"],
    ["Before", side("before")],
    ["After", side("after")],
    ["Changed", (row) => moment(row.time), ".number.muted.optional"],
  ];
  return [
    rejudging > 0 && el("p.muted", `${counted(rejudging, "submission")} still to judge again.`),
    table(columns, rows, "No result has changed."),
  ];
}

export function setUpProgress(refresh) {
  live($("#stuck"), () => request("organiser/stuck"), (groups) =>
    groups.length ? el("div.stack", groups.map(group)) : el("p.empty", "Nobody is stuck."),
  );
  const update = live($("#changes"), () => request("organiser/changes"), changes);
  rejudge = (which) =>
    acting($("#rejudged"), async () => {
      const { queued } = await post("organiser/rejudge", which);
      await Promise.all([refresh(), update()]);
      return `The files were read again, and ${counted(queued, "submission")} went into the queue.`;
    });
  $("#rejudge-all").onclick = rejudge({});
}
