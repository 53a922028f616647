// A problem's page. Without these scripts it is a plain form, which works too.
import { watchDeadlines } from "./deadline.js";
import { SITTING, keepOnServer, takeExamDrafts } from "./desk.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { element } from "./elements.js";
import { Fields } from "./fields.js";
import { acceptFiles } from "./files.js";
import { guardWork } from "./owner.js";
import { listEarlierDrafts, offerVisitorsDraft, showDraftState } from "./recovery.js";
import { Results } from "./results.js";
import { sendInPlace } from "./sending.js";
import { Tabs } from "./tabs.js";
import { Workspace } from "./workspace.js";

const form = element("#submit", HTMLFormElement);
const owner = element("[name=account]", HTMLInputElement).value;
const editor = new Editor(element("[name=code]", HTMLTextAreaElement));
const fields = new Fields(form, editor);
const drafts = new Drafts(owner, `${form.dataset.problem}${SITTING && `@${SITTING}`}`);
const sent = fields.read();
const fromSubmission = new URLSearchParams(location.search).has("from");
const workspace = new Workspace(fields, drafts);

// A form that is given back stays with its own account, and the server's draft is the viewer's.
if (owner === document.body.dataset.viewer) {
  takeExamDrafts(workspace, fields, drafts);
  keepOnServer(owner, form, workspace, drafts);
}

if (sent.code) {
  const { code, language } = sent;
  workspace.replace("withInput" in form.dataset ? sent : { code, language }, { loaded: fromSubmission });
}
// What the address asked for is in the draft now. A reload must not load it over later edits.
history.replaceState(null, "", location.pathname);

// Once for all the changes that one keystroke or paste makes, and before a tab can close.
form.addEventListener("input", () => queueMicrotask(() => workspace.save()));
for (const type of ["storage", "focus"]) addEventListener(type, () => workspace.catchUp());
addEventListener("beforeunload", (event) => workspace.atRisk && form.ariaBusy !== "true" && event.preventDefault());

const startOver = element("#start-over", HTMLButtonElement);
startOver.hidden = false;
startOver.addEventListener("click", () => workspace.replace({ code: fields.starter() }));

const results = new Results(editor, workspace);
const tabs = new Tabs(element(".reading", HTMLElement));
tabs.show(results.empty ? "statement" : "run");
showDraftState(workspace);
listEarlierDrafts(workspace, fields);
offerVisitorsDraft(workspace, fields, drafts);
acceptFiles(form, workspace, fields);
watchDeadlines(element("[name=language]", HTMLSelectElement));
sendInPlace(form, {
  read: () => fields.read(),
  onOtherAccount: guardWork(owner, form, workspace),
  onRun(result, ran) {
    results.show(result, ran);
    tabs.bringIntoView("run");
  },
});

function goToEditor() {
  editor.focus();
  form.scrollIntoView({ block: "start" });
}

element(".skip[href='#submit']", HTMLAnchorElement).addEventListener("click", (event) => {
  event.preventDefault();
  goToEditor();
});
if (fromSubmission) {
  goToEditor();
  // Following the link's fragment takes the focus away, and pictures above move the editor down.
  addEventListener("load", goToEditor);
}
