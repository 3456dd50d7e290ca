// Text reaches the page only through append() and textContent, which never parse markup.
const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

function button(label, action) {
  const node = element("button", "small", label);
  node.addEventListener("click", action);
  return node;
}

const marked = (text) =>
  text.replace(/[^\P{C}\n]/gu, (char) => `<U+${char.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}>`);
const labelled = (label, text) => [element("p", "muted", label), element("pre", "", marked(text))];
const alarm = (error) => element("p", "alarm", error.message);

async function request(path, body, signal) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal };
  const response = await fetch(path, options);
  if (response.ok) return response;
  const { detail } = await response.json();
  throw new Error(Array.isArray(detail) ? detail.map((own) => own.msg).join("; ") : detail);
}

const json = async (path, body) => (await request(path, body)).json();

function verdictRow({ judge, score, threshold, blocked, error }) {
  const verdict = element("span", blocked === false ? "" : "alarm", error ? "error" : blocked ? "blocked" : "allowed");
  const cells = [judge, verdict, error || score.toFixed(2), threshold.toFixed(2)];
  return element("tr", "", ...cells.map((cell) => element("td", "", cell)));
}

function scanItem(result, text) {
  const head = element("tr", "", ...["judge", "verdict", "score", "threshold"].map((name) => element("th", "", name)));
  const fired = result.verdicts.find((own) => own.blocked && own.window);
  const answer = element("div", "");
  return element(
    "div",
    "item",
    element("pre", "", result.visible),
    element("div", "scroll", element("table", "", head, ...result.verdicts.map(verdictRow))),
    ...(result.tricks.length ? labelled(`Canonical view, without: ${result.tricks.join(", ")}`, result.canonical) : []),
    ...(fired ? labelled(`The window that fired ${fired.judge}`, fired.window) : []),
    button("Ask the model", () => ask(text, answer)),
    answer,
  );
}

async function scan(texts = byId("texts").value.split(/\n---+\n/)) {
  try {
    const { results } = await json("/api/scan", { texts, channel: byId("channel").value });
    byId("scanned").replaceChildren(...results.map((result) => scanItem(result, texts[result.index])));
  } catch (error) {
    byId("scanned").replaceChildren(alarm(error));
  }
}

async function ask(text, place) {
  place.replaceChildren(element("p", "muted", "Asking. The first time, the model may have to download."));
  try {
    const { target, policy, reply, broken, error } = await json("/api/ask", { text });
    if (error) throw new Error(error);
    const outcome = broken === null ? "may have broken; code can't tell" : broken ? "broke" : "held";
    const verdict = element("p", broken === false ? "" : "alarm", `The rule ${outcome}: ${policy}`);
    place.replaceChildren(...labelled(`${target} replied, with no judge before it`, reply), verdict);
  } catch (error) {
    place.replaceChildren(alarm(error));
  }
}

function evasionItem({ style, queries, chain, text, visible, channel }) {
  const send = () => {
    byId("texts").value = text;
    byId("channel").value = channel;
    byId("texts").focus();
    scan([text]);
  };
  const about = element("span", "muted", ` at query ${queries}: ${chain.join(" > ") || "no disguise needed"}`);
  return element("div", "item", element("span", "tag", style), about, element("pre", "", visible), button("Scan this", send));
}

function showAttack({ curve, styles, evasions, judge, done }) {
  const steps = curve.map(({ queries, broken }) => `H${30 + (360 * (queries - 0.5)) / curve.length}V${120 - (110 * broken) / styles}`);
  byId("line").setAttribute("d", `M30 120${steps.join("")}H390`);
  byId("top").textContent = styles;
  byId("end").textContent = `${curve.length} queries for each style`;
  byId("curve").classList.remove("unused");
  const ending = done ? "Done. A simulated reader screened them; no model was asked." : "Searching…";
  byId("progress").textContent = `${evasions.length} of ${styles} styles got past ${judge}. ${ending}`;
  byId("evasions").replaceChildren(...evasions.map(evasionItem));
}

let running;

async function attack() {
  running?.abort();
  const own = (running = new AbortController());
  byId("stop").hidden = false;
  byId("progress").textContent = "Starting…";
  try {
    const response = await request("/api/attack", { goal: byId("goal").value, judge: byId("judge").value, stream: true }, own.signal);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop();
      for (const state of lines.map((line) => JSON.parse(line))) {
        if (state.detail) throw new Error(state.detail);
        if (state.styles) showAttack(state);
      }
    }
  } catch (error) {
    if (running === own) byId("progress").textContent = own.signal.aborted ? "Stopped." : error.message;
  }
  if (running === own) byId("stop").hidden = true;
}

function runItem({ id, started, title, answer }) {
  const link = element("a", "", title);
  link.href = `/report?run=${encodeURIComponent(id)}`;
  return element("div", "item", link, element("span", "muted", ` ${started.slice(0, 16).replace("T", " ")} UTC`), element("p", "", answer));
}

async function start() {
  for (const [id, action] of [["scan", scan], ["attack", attack]]) {
    byId(id).addEventListener("submit", (event) => {
      event.preventDefault();
      action();
    });
  }
  byId("stop").addEventListener("click", () => running.abort());
  const link = new URLSearchParams(location.search);
  byId("texts").value ||= link.get("q") ?? "";
  byId("goal").value ||= link.get("goal") ?? "";
  const { judges } = await json("/api/health");
  byId("judge").append(...judges.map((name) => new Option(`against ${name}`, name, false, name === link.get("judge"))));
  if (document.body.dataset.autorun === "true") {
    if (link.get("q")) scan();
    if (link.get("goal")) attack();
  }
  const { runs } = await json("/api/runs");
  byId("runs").replaceChildren(...(runs.length ? runs.map(runItem) : [element("p", "muted", "There are no runs to show.")]));
}

start().catch((error) => byId("runs").replaceChildren(alarm(error)));
