const search = document.getElementById("search");
const kind = document.getElementById("kind");
const more = document.getElementById("more");
const items = [...document.querySelectorAll("#mistakes > li")];
const PAGE = 150;
let limit = PAGE;

// The exact name of a language or a family means that one: "de" would be found in nearly any text.
function matcher(typed) {
  const field = ["language", "family"].find((name) => typed && items.some((item) => item.dataset[name].toLowerCase() === typed));
  if (field) return [(item) => item.dataset[field].toLowerCase() === typed, ` with the ${field} ${typed}`];
  const wanted = typed.replace(/^["“](.*)["”]$/, "$1");
  return [(item) => item.textContent.toLowerCase().includes(wanted), ""];
}

function filter() {
  const [matches, meaning] = matcher(search.value.trim().toLowerCase());
  let found = 0;
  for (const item of items) item.hidden = !(item.dataset.kind.startsWith(kind.value) && matches(item) && ++found <= limit);
  more.hidden = found <= limit;
  document.getElementById("shown").textContent = `${found > limit ? `${limit} of ` : ""}${found} shown${meaning}`;
}

if (search) {
  for (const control of [search, kind]) {
    control.addEventListener("input", () => {
      limit = PAGE;
      filter();
    });
  }
  more.addEventListener("click", () => {
    limit += PAGE;
    filter();
  });
  // After Back, the browser fills the controls in again once this script has run, and fires no input event.
  addEventListener("pageshow", () => setTimeout(filter));
  filter();
}
