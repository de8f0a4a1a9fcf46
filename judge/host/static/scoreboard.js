// The scoreboard, kept up to date while it can be seen.

import { request } from "/static/api.js";
import { $, counted, el, notice } from "/static/dom.js";
import { selectTab } from "/static/panels.js";
import { event } from "./feed.js";
import { figure, live, moment, named, points, table } from "./parts.js";

const TOP = 100;
const REFRESH_MS = 4000;

function result(tried, { out_of: outOf }) {
  if (!tried) return null;
  const tone = tried.points > 0 ? (tried.points < outOf ? "medium" : "good") : "muted";
  const remark = [figure(tried.measure), counted(tried.attempts, "attempt")].filter(Boolean).join(" · ");
  return [el(`b.${tone}`, points(tried.points)), el("small.muted", remark)];
}

function remark() {
  if (!event.frozen) return "";
  const since = `The scoreboard has been frozen since ${moment(event.freeze)}.`;
  return `${since} ${event.me ? "Later submissions count, but are not shown." : "Only you see the true one."}`;
}

// Return a function to call when the event changes.
export function scoreboard() {
  const [node, tab] = [$("#scoreboard"), $("#scoreboard-tab")];
  let isWhole = false;
  const showAll = () => {
    isWhole = true;
    update();
  };
  const load = async () => ({
    rows: await request(isWhole ? "scoreboard" : `scoreboard?top=${TOP}`),
    problems: event.problems.map(({ id, title, out_of }) => ({ id, title, out_of })),
    remark: remark(),
    isWhole,
  });
  const make = ({ rows, problems, remark }) => {
    const columns = [
      ["Rank", (row) => String(row.rank), ".rank"],
      ["Name", (row) => named(row.name), ".name"],
      ["Points", (row) => [el("b", points(row.points)), row.time && el("small.muted", moment(row.time))], ".number"],
      ...problems.map((each) => [each.title, (row) => result(row.problems[each.id], each), ".number.wraps"]),
    ];
    return [
      remark && notice(remark),
      table(columns, rows, "Nobody is on the scoreboard yet.", (row) => (row.id === event.me?.id ? ".mine" : "")),
      !isWhole && rows.length >= TOP && el("button", { onclick: showAll }, "Show everyone"),
    ];
  };
  const update = live(node, load, make, REFRESH_MS);
  const follow = () => {
    tab.hidden = Boolean(event.me) && (!event.scoreboard || event.state === "before");
    if (tab.hidden && !node.hidden) selectTab(tab.parentElement.firstElementChild);
    update();
  };
  follow();
  return follow;
}
