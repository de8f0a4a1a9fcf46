// The organiser's page.

import { request, RequestError } from "/static/api.js";
import { $, el, fill, notice, showFailure } from "/static/dom.js";
import { selectTab } from "/static/panels.js";
import { storedForTab } from "/static/storage.js";
import { announcement, event, follow } from "./feed.js";
import { acting, copyable, download, draw, live, named, post, textButton } from "./parts.js";
import { setUpPeople } from "./people.js";
import { setUpProgress, showProblems } from "./progress.js";
import { scoreboard } from "./scoreboard.js";
import { keep, signIn } from "./session.js";
import { setUpSettings, showSettings } from "./settings.js";
import { submissionList } from "./submissions.js";

const NO_TOKEN = "Open the second address that `judge host` printed.";
let refresh;

function showOverview(overview) {
  const { people, waiting, rejudging, warnings } = overview;
  const counts = [`${people.toLocaleString()} taking part`, `${waiting.toLocaleString()} in the queue`];
  if (rejudging) counts.push(`${rejudging.toLocaleString()} to judge again`);
  $("#times").textContent = counts.join(" · ");
  draw($("#address"), overview.join_link, (link) => copyable("The address to share", link));
  $("#code").textContent = overview.join_code;
  showSettings(overview.settings);
  showProblems(overview.problems);
  return warnings;
}

function showAnnouncements() {
  const withdraw = (id) =>
    acting($("#announce .said"), () => request(`organiser/announcements/${id}`, { method: "DELETE" }).then(() => null));
  draw($("#announcements"), event.announcements, (all) =>
    all.toReversed().map((each) => announcement(each, textButton(each.id, withdraw(each.id), "Withdraw"))),
  );
}

function setUpEvent() {
  const form = $("#announce");
  form.onsubmit = acting($("#announce .said"), async () => {
    await post("organiser/announcements", { text: form.elements.text.value });
    form.reset();
  });
  const said = $("#links .said");
  $("#new-code").onclick = acting(said, async () => {
    if (!confirm("The present code will stop working. Those who have joined stay. Make a new code?")) return;
    await post("organiser/code");
    await refresh();
  });
  $("#new-link").onclick = acting(said, async () => {
    if (!confirm("Every other organiser's link will stop working. Make a new link?")) return;
    const { token, link } = await post("organiser/link");
    keep(token);
    return [el("p", "Keep this link. It is shown only once."), copyable("The organiser's link", link)];
  });
  for (const button of document.querySelectorAll("[data-export]")) {
    const name = button.dataset.export;
    button.onclick = acting($("#marks .said"), () => download(`${event.id}-${name}`, `organiser/${name}`));
  }
}

// Return a function that lists one person's submissions.
function setUpSubmissions() {
  let person = null;
  const choice = $("#problem-filter");
  const filter = () => ({ ...(person && { person: person.id }), ...(choice.value && { problem: choice.value }) });
  const update = submissionList($("#submission-list"), { path: "organiser/submissions", filter });
  choice.append(...event.problems.map(({ id, title }) => el("option", { value: id }, title)));
  choice.onchange = update;
  return function showOnly(chosen) {
    person = chosen;
    const everyone = textButton("all", () => showOnly(null), "Show everyone's");
    fill($("#person-filter"), person && [el("span", "Only those of ", named(person.name)), everyone]);
    selectTab($("#submissions-tab"));
  };
}

function start({ about, event: first, refusal }) {
  if (!first) throw new RequestError(refusal ? `${refusal} ${NO_TOKEN}` : NO_TOKEN, 401);
  document.title = `Organiser · ${about.title}`;
  $("main").hidden = false;
  follow(first, () => {
    $("#title").textContent = event.title;
    showAnnouncements();
    refresh?.();
  });
  const load = async () => showOverview(await request("organiser"));
  refresh = live($("#warnings"), load, (warnings) => warnings.map(notice));
  setUpEvent();
  setUpSettings();
  setUpProgress(refresh);
  setUpPeople(setUpSubmissions());
  scoreboard();
  const last = document.getElementById(storedForTab.get("tab"));
  if (last) selectTab(last);
  for (const tab of $("[role=tablist]").children) {
    tab.addEventListener("chosen", () => storedForTab.set("tab", tab.id));
  }
}

signIn("organiser").then(start).catch(showFailure);
