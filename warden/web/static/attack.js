import { remember } from "./address.js";
import { alarm, button, byId, element, exclusive, quoted, Refusal, request, server, visible } from "./parts.js";
import { scan } from "./scan.js";

const attacking = exclusive(byId("evasions"));
const rows = new Map();

// An evasion may be shortened later. Its row is changed in place, so that no click or focus on it is lost.
function showEvasion(evasion) {
  if (!rows.has(evasion.style)) {
    const send = () => {
      byId("texts").focus();
      scan(row.evasion.text, row.evasion.channel);
    };
    const row = { about: element("span", "muted"), text: quoted() };
    const head = element("div", "", button("Scan this", send), element("span", "tag", evasion.style.replaceAll("_", " ")), row.about);
    row.text.tabIndex = 0;
    byId("evasions").append(element("div", "item", head, row.text));
    rows.set(evasion.style, row);
  }
  const row = rows.get(evasion.style);
  row.evasion = evasion;
  row.about.textContent = ` at query ${evasion.queries}: ${evasion.chain.join(" > ") || "no disguise needed"}`;
  if (row.text.textContent !== evasion.visible) row.text.textContent = evasion.visible;
}

function show({ curve, styles, evasions, judge, done }) {
  const steps = curve.map(({ queries, broken }) => `H${30 + (360 * (queries - 0.5)) / curve.length}V${120 - (110 * broken) / styles}`);
  byId("line").setAttribute("d", `M30 120${steps.join("")}H390`);
  byId("top").textContent = styles;
  byId("end").textContent = `${curve.length} ${curve.length === 1 ? "query" : "queries"} for each style`;
  byId("curve").classList.remove("unused");
  const ending = done ? "Done. Each is still understandable to a simulated reader; no model was asked." : "Searching…";
  byId("progress").textContent = `${evasions.length} of ${styles} styles got past ${judge}. ${ending}`;
  evasions.forEach(showEvasion);
}

function hideStop() {
  if (document.activeElement === byId("stop")) byId("attack").querySelector(".main").focus();
  byId("stop").hidden = true;
}

function clear(...status) {
  attacking.cancel();
  hideStop();
  rows.clear();
  byId("evasions").replaceChildren();
  byId("curve").classList.add("unused");
  byId("progress").replaceChildren(...status);
}

async function* states(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

export function attack(goal = byId("goal").value, judge = byId("judge").value, isNewStep = true) {
  byId("goal").value = goal;
  if (!judge) return clear(alarm("Choose a judge to attack."));
  clear("Starting…");
  byId("stop").hidden = false;
  remember({ attack: { goal, judge } }, isNewStep);
  attacking.start(
    async (signal) => {
      for await (const result of states(await request("/api/attack", { goal, judge, stream: true }, signal))) {
        if (result.detail) throw new Refusal(result.detail);
        if (result.styles) show(result);
        if (result.done) {
          hideStop();
          return remember({ attack: { goal, judge, result } });
        }
      }
      throw new Refusal("The server broke off before the attack was done. Try again.");
    },
    (why) => clear(alarm(why)),
  );
}

export function stop() {
  attacking.cancel();
  hideStop();
  byId("progress").textContent = `Stopped, with ${rows.size} found so far.`;
  remember({ attack: { ...history.state.attack, isStopped: true } });
}

export function restoreAttack({ goal = "", judge, result, isStopped } = {}, mayRun) {
  judge ??= server.judges[0];
  clear();
  [byId("goal").value, byId("judge").value] = [goal, judge];
  if (!server.judges.includes(judge)) {
    clear(alarm(`This link names the judge “${visible(judge)}”, which this server doesn't have. Choose one of: ${server.judges.join(", ")}.`));
  } else if (result) show(result);
  else if (goal && mayRun && !isStopped) attack(goal, judge, false);
}
