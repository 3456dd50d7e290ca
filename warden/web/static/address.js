// The address follows the page. Texts stand after the #, which a browser sends to no server.
// Results, and texts too long for a link, stay in the tab's history, so reload and Back ask for nothing again.
const LONGEST_IN_A_LINK = 2000;

export const fitsInALink = (text) => new URLSearchParams({ text }).toString().length <= LONGEST_IN_A_LINK;

function address({ scan, attack }) {
  const fields = new URLSearchParams({
    ...(scan && fitsInALink(scan.text) && { q: scan.text, channel: scan.channel }),
    ...(attack && { goal: attack.goal, judge: attack.judge }),
  }).toString();
  return location.pathname + (fields && `#${fields}`);
}

export function current() {
  if (history.state) return history.state;
  const link = new URLSearchParams(location.hash.slice(1) || location.search);
  const [text, channel, goal, judge] = ["q", "channel", "goal", "judge"].map((name) => link.get(name));
  return { ...((text || channel) && { scan: { text: text ?? "", channel } }), ...((goal || judge) && { attack: { goal: goal ?? "", judge } }) };
}

export function remember(changes, isNewStep = false) {
  const state = { ...history.state, ...changes };
  const isOther = isNewStep && (address(state) !== address(history.state ?? {}) || state.scan?.text !== history.state?.scan?.text);
  history[isOther ? "pushState" : "replaceState"](state, "", address(state));
}
