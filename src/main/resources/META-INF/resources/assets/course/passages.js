// Two sources side by side: a passage's link brings it into view in both.
for (const link of document.querySelectorAll("a")) {
  const other = link.dataset.other;
  if (!other) continue;
  link.addEventListener("click", (event) => {
    event.preventDefault();
    for (const id of [link.hash.slice(1), other]) {
      const line = document.getElementById(id);
      line?.closest("pre")?.scrollTo({ top: line.offsetTop });
    }
  });
}
