// Elements and requests. Text reaches the page only through append() and textContent, which never parse markup.
export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function button(label, action) {
  const node = element("button", "small", label);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}

// A long text scrolls, so the keyboard must reach it.
export function quoted(...children) {
  const node = element("pre", "", ...children);
  if (node.textContent.length > 200 || node.textContent.split("\n").length > 5) node.tabIndex = 0;
  return node;
}

export const visible = (text) =>
  text.replace(/[^\P{C}\n]/gu, (char) => `<U+${char.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}>`);
export const muted = (text) => element("p", "muted", text);
export const alarm = (text) => element("p", "alarm", text);

export class Refusal extends Error {}
export const reason = (error) =>
  error instanceof Refusal ? error.message : "The server can't be reached. Check that it is still running, and try again.";

export const server = { max_request_bytes: Infinity, about: {} };

export async function request(path, body, signal) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal };
  // The server hangs up on a long request, and the browser then never sees its reason.
  if (options && new Blob([options.body]).size > server.max_request_bytes) {
    throw new Refusal(`That text is too long. This server takes up to ${Math.floor(server.max_request_bytes / 1000)} KB.`);
  }
  const response = await fetch(path, options);
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({ detail: `The server failed, with status ${response.status}. Try again.` }));
  throw new Refusal(Array.isArray(detail) ? detail[0].msg : detail);
}

export const json = async (path, body, signal) => (await request(path, body, signal)).json();

// One piece of work at a time for a part of the page. What a cancelled one finds later is never shown.
export function exclusive(place) {
  let running;
  const cancel = () => {
    running?.abort();
    place.removeAttribute("aria-busy");
  };
  async function start(work, fail) {
    cancel();
    const { signal } = (running = new AbortController());
    place.setAttribute("aria-busy", "true");
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) fail(reason(error));
    }
    if (!signal.aborted) place.removeAttribute("aria-busy");
  }
  return { start, cancel };
}
