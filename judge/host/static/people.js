// The roster, and what the organiser can do for one person.

import { request } from "/static/api.js";
import { $, counted, el } from "/static/dom.js";
import { acting, copyable, dialog, live, named, onFile, outcomeNode, points, post, put, save, table, textButton } from "./parts.js";

const unsaved = new Set(); // Batches of links that have not been downloaded.
let update;

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

function manage(person, showSubmissions) {
  const path = `organiser/people/${person.id}`;
  const said = outcomeNode();
  const button = (name, action) => el("button", { onclick: acting(said, action) }, name);
  const minutes = el("input", { type: "number", min: 0, step: "any", required: "", value: person.extension / 60 });
  const extend = async () => {
    await put(path, { extension: Math.round(minutes.value * 60) });
    update();
    return "Saved.";
  };
  const renew = async () => {
    if (!confirm("Their present link will stop working. Their work stays. Make a new link?")) return;
    const { link } = await post(`${path}/link`);
    return [el("p", "Give them this link. It is shown only once."), copyable("The new link", link)];
  };
  const toggle = async () => {
    await put(path, { removed: !person.removed });
    node.close();
    update();
  };
  const look = () => {
    node.close();
    showSubmissions(person);
  };
  const node = dialog(
    named(person.name),
    el(
      "form.across.ends",
      { onsubmit: acting(said, extend) },
      el("label.entry", "Extension, in minutes", minutes),
      el("button", "Save"),
    ),
    el(
      "div.across",
      button("Submissions", look),
      button("New link", renew),
      button(person.removed ? "Bring back" : "Remove", toggle),
    ),
    el("p.muted", "Someone who is removed cannot sign in, and has no rank or mark until you bring them back."),
    said,
  );
}

// The links cannot be asked for again, so each batch stays until the page is left.
function showAdded({ added, known, csv }) {
  const onclick = () => {
    unsaved.delete(csv);
    save("links.csv", new Blob([csv], { type: "text/csv" }));
  };
  if (added.length) unsaved.add(csv);
  const columns = [
    ["Name", (row) => named(row.name), ".name"],
    ["Link", (row) => copyable(`Link of ${row.name}`, row.link)],
  ];
  const lead = el("b", `${counted(added.length, "link")}, shown only this once`);
  const heading = el("div.across", lead, el("button.primary", { onclick }, "Download links.csv"));
  if (added.length) $("#added").prepend(el("div.spaced", heading, table(columns, added)));
  return `Added ${added.length}.${known.length ? ` Already here, and unchanged: ${known.join(", ")}.` : ""}`;
}

async function rosterText(file) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as "CSV UTF-8", or paste the names.`);
  }
}

export function setUpPeople(showSubmissions) {
  const [form, search] = [$("#roster"), $("#people-search")];
  const columns = [
    ["Name", (row) => textButton(row.id, () => manage(row, showSubmissions), named(row.name)), ".name"],
    ["Id", (row) => row.student_id, ".muted.optional"],
    ["Extension", (row) => row.extension > 0 && `${points(row.extension / 60)} min`, ".number"],
    ["Points", (row) => (row.removed ? "Removed" : points(row.points)), ".number"],
  ];
  const load = async () => {
    const people = await request("organiser/people");
    const words = search.value.trim().toLowerCase();
    return people.filter(({ name, student_id: id }) => `${name} ${id ?? ""}`.toLowerCase().includes(words));
  };
  search.oninput = update = live($("#people-list"), load, (rows) => table(columns, rows, "Nobody is listed."));
  const add = async (roster) => {
    const answer = await post("organiser/people", { roster });
    update();
    return showAdded(answer);
  };
  form.onsubmit = acting($("#roster .said"), async () => {
    const said = await add(form.elements.names.value);
    form.reset();
    return said;
  });
  onFile($("#roster-file"), ".csv,.txt", acting($("#roster .said"), async ({ file }) => add(await rosterText(file))));
}
