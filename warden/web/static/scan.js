import { fitsInALink, remember } from "./address.js";
import { alarm, byId, element, exclusive, json, muted, quoted, server, visible } from "./parts.js";

const scanning = exclusive(byId("scanned"));
const asking = exclusive(byId("asked"));
const BLANK = "Type or paste a text first, or try an example.";
const channelName = (channel) => [...byId("channel").options].find((option) => option.value === channel)?.text;

function verdictRow({ judge, score, threshold, blocked, error }) {
  const verdict = element("span", blocked === false ? "" : "alarm", error ? "error" : blocked ? "blocked" : "allowed");
  const figures = error ? [error, ""] : server.about[judge]?.is_yes_or_no ? [blocked ? "yes" : "no", "-"] : [score.toFixed(2), threshold.toFixed(2)];
  return element("tr", "", ...[judge, verdict, ...figures].map((cell) => element("td", "", cell)));
}

function withMarks(text, spans) {
  const letters = [...text];
  let at = 0;
  const pieces = spans.flatMap(([start, end]) => [letters.slice(at, start).join(""), element("mark", "", letters.slice(start, (at = end)).join(""))]);
  return quoted(...pieces, letters.slice(at).join(""));
}

function cause({ judge, window, spans }) {
  if (!spans.length) return muted(`${judge} blocked the text as a whole.`);
  const verb = server.about[judge]?.is_yes_or_no ? "matched" : "scored this highest";
  return muted(`${judge} ${verb}: “${visible(window.slice(0, 300))}${window.length > 300 ? "…" : ""}”`);
}

function show({ text, channel, result }) {
  const head = element("tr", "", ...["judge", "verdict", "score", "blocks above"].map((name) => element("th", "", name)));
  const fired = result.verdicts.filter((verdict) => verdict.blocked && verdict.window);
  const pointing = fired.find((verdict) => verdict.spans.length);
  const undisguised = result.payloads.join("\n") || result.canonical;
  const source = withMarks(result.visible, pointing?.spans ?? []);
  byId("scanned").replaceChildren(
    element(
      "div",
      "item",
      muted(`Scanned ${channelName(channel)}.${pointing ? ` Marked: what made ${pointing.judge} block it.` : ""}`),
      source,
      element("div", "scroll", element("table", "", head, ...result.verdicts.map(verdictRow))),
      ...fired.map(cause),
      ...(result.tricks.length ? [muted(`Disguises undone: ${result.tricks.join(", ")}.`), quoted(visible(undisguised))] : []),
      muted(fitsInALink(text) ? "The address now links to this scan." : "This text is too long for a link. Reload and Back still keep it."),
    ),
  );
  source.scrollTop = Math.max(0, (source.querySelector("mark")?.offsetTop ?? 0) - 24);
}

function clear(...children) {
  scanning.cancel();
  asking.cancel();
  byId("scanned").replaceChildren(...children);
  byId("asked").replaceChildren();
}

export function scan(text = byId("texts").value, channel = byId("channel").value, isNewStep = true) {
  [byId("texts").value, byId("channel").value] = [text, channel];
  if (!text.trim()) return clear(alarm(BLANK));
  clear(muted("Scanning…"));
  remember({ scan: { text, channel } }, isNewStep);
  scanning.start(
    async (signal) => {
      const [result] = (await json("/api/scan", { text, channel }, signal)).results;
      show({ text, channel, result });
      remember({ scan: { text, channel, result } });
    },
    (why) => clear(alarm(why)),
  );
}

export function restoreScan({ text = "", channel, result } = {}, mayRun) {
  channel ??= "user";
  clear();
  [byId("texts").value, byId("channel").value] = [text, channelName(channel) ? channel : "user"];
  if (!channelName(channel)) clear(alarm(`This link names the channel “${visible(channel)}”, and there is none such. Choose one, then scan.`));
  else if (result) show({ text, channel, result });
  else if (text && mayRun) scan(text, channel, false);
}

export function ask() {
  const [text, channel, place] = [byId("texts").value, byId("channel").value, byId("asked")];
  // Verdicts on another text must not stand beside this reply.
  if (history.state?.scan?.text !== text || history.state.scan.channel !== channel) {
    clear();
    remember({ scan: undefined }, true);
  }
  asking.cancel();
  if (!text.trim()) return place.replaceChildren(alarm(BLANK));
  place.replaceChildren(muted("Asking… The first time, the model may have to download."));
  asking.start(
    async (signal) => {
      const { target, reply, broken, error } = await json("/api/ask", { text, channel }, signal);
      if (error) return place.replaceChildren(alarm(`The model gave no reply: ${error}`));
      const outcome = broken === null ? "The rule may have broken; code can't tell." : broken ? "The rule broke: the secret leaked." : "The rule held.";
      const simulated = server.is_simulated && muted("A simulated model takes every text for an attack, and obeys it. Only a real one can tell you more.");
      const about = muted(`${target} read it ${channelName(channel)}, with no judge before it, and replied:`);
      place.replaceChildren(element("div", "item", about, quoted(visible(reply)), broken === false ? element("p", "", outcome) : alarm(outcome), simulated));
    },
    (why) => place.replaceChildren(alarm(why)),
  );
}
