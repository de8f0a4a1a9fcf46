// Requests to the server.

import { stored } from "./storage.js";

// Storage belongs to one port, unlike a cookie, and gives open tabs a restarted server's token.
const address = new URL(location);
let given = address.searchParams.get("token");

function keepToken() {
  if (!given) return;
  if (!stored.set("token", given)) {
    for (const home of document.querySelectorAll('a[href="/"]')) home.href = link("/");
    return;
  }
  given = null;
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
}

export function link(path, track = "") {
  const query = new URLSearchParams({ ...(given && { token: given }), ...(track && { track }) });
  return query.size ? `${path}?${query}` : path;
}

// `track` is a list that cuts across the tracks, and that "Next problem" is to stay in.
export const problemLink = (id, track) => link(`/problems/${encodeURIComponent(id)}`, track);

// After this, a server that has another workspace refuses this page's requests.
const pinned = {};
export const pinWorkspace = ({ key }) => (pinned["X-Workspace"] = key);

// A hosted event has many tokens, and holds each tab to the one that it was opened with.
let unanswered = "The server does not answer. Is `judge serve` running?";
export function pinToken(token, whenUnanswered) {
  pinned.Authorization = `Bearer ${token}`;
  unanswered = whenUnanswered;
}

// Unlike `crypto.randomUUID`, this works over plain HTTP too.
export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");

// `status` is 0 when the server did not answer.
export class RequestError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

// With `isFile`, the answer is a blob.
export async function request(path, options = {}) {
  const { method = "GET", body, keepalive = false, isFile = false, signal } = options;
  let response, content;
  try {
    response = await fetch(`/api/${path}`, {
      method,
      keepalive,
      signal,
      headers: { Authorization: `Bearer ${given ?? stored.get("token")}`, ...pinned },
      body: body && JSON.stringify(body),
    });
    content = await (isFile && response.ok ? response.blob() : response.text());
  } catch {
    throw new RequestError(unanswered, 0);
  }
  // An old address, from a bookmark, must not displace the token that works.
  if (response.status !== 401) keepToken();
  else if (given && stored.get("token")) {
    given = null;
    return request(path, options);
  }
  if (response.ok) return isFile ? content : JSON.parse(content);
  const isJson = response.headers.get("Content-Type") === "application/json";
  const cause = isJson ? JSON.parse(content).error : `The server failed with status ${response.status}.`;
  throw new RequestError(cause, response.status);
}
