const search = document.getElementById("search");
const kind = document.getElementById("kind");

function filter() {
  const wanted = search.value.toLowerCase();
  let shown = 0;
  for (const item of document.querySelectorAll("#mistakes > li")) {
    item.hidden = !item.dataset.kind.startsWith(kind.value) || !item.textContent.toLowerCase().includes(wanted);
    shown += !item.hidden;
  }
  document.getElementById("shown").textContent = `${shown} shown`;
}

if (search) {
  search.addEventListener("input", filter);
  kind.addEventListener("input", filter);
  filter();
}
