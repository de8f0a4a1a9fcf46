// What the browser remembers. Storage may be blocked or full, so `set` says whether it worked.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const store = (name) => ({
  get: (key) => attempt(() => JSON.parse(window[name].getItem(key)), null),
  keys: () => attempt(() => Object.keys(window[name]), []),
  set: (key, value) =>
    attempt(() => {
      if (value === null) window[name].removeItem(key);
      else window[name].setItem(key, JSON.stringify(value));
      return true;
    }, false),
});

export const stored = store("localStorage");
export const storedForTab = store("sessionStorage");
