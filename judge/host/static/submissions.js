// Lists of submissions, and one submission with its report and code.

import { request } from "/static/api.js";
import { restorable } from "/static/archive.js";
import { capitalised, el, fill, icon, notice } from "/static/dom.js";
import { listing } from "/static/editor.js";
import { results, tone, verdictIcon } from "/static/results.js";
import { event, titleOf } from "./feed.js";
import { acting, dialog, download, figure, live, moment, named, outcomeNode, points, table, textButton } from "./parts.js";
import { judged } from "./submitting.js";

const PAGE = 200;

export const outcome = (verdict) =>
  verdict
    ? el(`span.outcome.${tone(verdict)}`, verdictIcon(verdict), capitalised(verdict))
    : el("span.outcome.muted", icon("clock"), "Waiting");

// What a submission earned, to stand in its report.
export function earned({ problem, points: got, counts }) {
  const { out_of: outOf, lab } = event.problems.find(({ id }) => id === problem) ?? {};
  const worth = got !== null && outOf !== undefined && `It earns ${points(got)} of ${points(outOf)} points.`;
  const sealed = lab?.sealed > 0 && !event.final && " Some cases are scored only when the event ends.";
  return el("p.muted", (counts || got > 0) && [worth, sealed, " "], !counts && "It does not count as an attempt.");
}

// `restore`, if given, puts the code into the editor.
export async function openSubmission(id, restore) {
  const body = el("div.report", el("p.empty", "Loading…"));
  const node = dialog(`Submission ${id}`, body);
  node.classList.add("wide");
  try {
    const submission = await judged(id, (content) => fill(body, content), () => node.open);
    if (!submission) return;
    const { name, file, time, code, report, final, pictures } = submission;
    // The report can be read without the problem, which may be closed or gone.
    const problem = await request(`problems/${encodeURIComponent(submission.problem)}`).catch(() => ({}));
    const said = outcomeNode();
    const onclick = acting(said, () => download(file, `submissions/${id}/file`));
    const getFile = el("button", { onclick }, "Download");
    const putBack = (text) => {
      node.close();
      restore(text);
    };
    fill(
      body,
      el("p.muted", named(name), ` · ${titleOf(submission.problem)} · `, named(file), ` · ${moment(time)}`),
      final && [el("h3", "On all cases, after the end"), results(final, { problem }), el("h3", "During the event")],
      results(report, { problem, pictures, figures: earned(submission) }),
      restore && code !== null
        ? restorable(code, putBack, getFile)
        : [el("div.buttons", getFile), code !== null && listing(code)],
      said,
    );
  } catch (error) {
    fill(body, notice(error.message));
  }
}

// Keep a list in `node`, a page at a time. `filter` gives the query, and a column that it fixes is
// left out. Return a function that updates the list.
export function submissionList(node, { path = "submissions", filter = () => ({}), restore, milliseconds }) {
  let [pages, pagesOf] = [[], ""]; // The id that each page turned so far ends with, and their filter.
  const load = async () => {
    const query = filter();
    if (JSON.stringify(query) !== pagesOf) [pages, pagesOf] = [[], JSON.stringify(query)];
    const asked = new URLSearchParams({ ...query, ...(pages.length > 0 && { before: pages.at(-1) }) });
    return { rows: await request(`${path}?${asked}`), query, isFirst: !pages.length };
  };
  const turn = (name, to) => {
    const onclick = () => {
      pages = to;
      update();
    };
    return el("button", { onclick, "data-key": name }, name);
  };
  const result = ({ id, verdict, file, counts }) => [
    textButton(id, () => openSubmission(id, restore), outcome(verdict)),
    file !== "solution.py" && el("small.muted.file", named(file)),
    verdict && !counts && el("small.muted", "No attempt used"),
  ];
  const make = ({ rows, query, isFirst }) => {
    const columns = [
      ["Result", result],
      !event.me && !query.person && ["Name", (row) => named(row.name), ".name"],
      !query.problem && ["Problem", (row) => titleOf(row.problem), ".name"],
      ["Points", (row) => row.points !== null && [points(row.points), el("small.muted", figure(row.measure))], ".number"],
      ["Cases", (row) => row.verdict && `${row.passed} / ${row.total}`, ".number.muted.optional"],
      ["Time", (row) => moment(row.time), ".number.muted"],
    ];
    return [
      table(columns.filter(Boolean), rows, "No submissions yet."),
      el(
        "div.across",
        !isFirst && turn("Newer", pages.slice(0, -1)),
        rows.length >= PAGE && turn("Older", [...pages, rows.at(-1).id]),
      ),
    ];
  };
  const update = live(node, load, make, milliseconds);
  return update;
}
