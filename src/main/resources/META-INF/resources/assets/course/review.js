// A learner's code: a click on a line chooses it for the next comment.
import { colourSource } from "../colours.js";

const listing = document.querySelector(".source");
const line = document.querySelector("#comment [name=line]");

if (listing instanceof HTMLElement) colourSource(listing);
if (listing && line instanceof HTMLInputElement) {
  const showChosen = () => {
    listing.querySelector(".chosen")?.classList.remove("chosen");
    document.getElementById(`L${line.value}`)?.classList.add("chosen");
  };
  line.addEventListener("input", showChosen);
  listing.addEventListener("click", ({ target }) => {
    const clicked = target instanceof Element ? target.closest("code > span") : null;
    if (!clicked || getSelection()?.toString()) return;
    line.value = clicked.id.slice(1);
    showChosen();
    line.form?.querySelector("textarea")?.focus();
  });
}
