// Who this tab is. A link has its token after the `#`, which a browser never sends.

import { pinToken, request, RequestError } from "/static/api.js";
import { stored } from "/static/storage.js";

const UNANSWERED = "The server does not answer.";
const STALE_LINK = "This link does not work here. If it was replaced, use the new one.";
let key, token, isKept;

export const ownLink = () => `${location.origin}/#token=${token}`;

// Where the browser keeps nothing, the token goes from page to page in the links.
export const pageLink = (path) => (isKept ? path : `${path}#token=${token}`);
export const questionLink = (id) => pageLink(`/problems/${encodeURIComponent(id)}`);

export function keep(given) {
  pinToken((token = given), UNANSWERED);
  isKept = stored.set(key, token);
  history.replaceState(null, "", pageLink(location.pathname));
  for (const home of document.querySelectorAll("a[data-home]")) home.href = pageLink("/");
}

export function signOut() {
  stored.set(key, null);
  history.replaceState(null, "", "/");
  location.reload();
}

// Return what anyone may know, and the `event` if this browser has a token for the `role`.
// A link that fails never falls back on a stored token, which may be another person's.
export async function signIn(role) {
  pinToken("", UNANSWERED);
  const about = await request("about");
  key = `${role}:${about.key}`;
  const linked = new URLSearchParams(location.hash.slice(1)).get("token");
  const offered = linked ?? stored.get(key);
  if (offered === null) return { about };
  pinToken(encodeURIComponent(offered), UNANSWERED);
  const event = await request("event").catch((error) => {
    if (error.status !== 401) throw error;
  });
  if (!event) return { about, refusal: STALE_LINK };
  if (role !== (event.me ? "participant" : "organiser")) {
    throw new RequestError(`This page is for the ${role}, and this link is not.`, 401);
  }
  keep(offered);
  return { about, event };
}

addEventListener("hashchange", () => location.reload()); // Another link was pasted into this tab.
