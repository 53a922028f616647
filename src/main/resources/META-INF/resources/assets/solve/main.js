// A problem's page. Without these scripts it is a plain form, which works too.
import { Editor } from "./editor.js";
import { element } from "./elements.js";
import { acceptFiles } from "./files.js";
import { showMarks } from "./marks.js";
import { sendInPlace } from "./sending.js";
import { Tabs } from "./tabs.js";
import { Workspace } from "./workspace.js";

const form = element("#submit", HTMLFormElement);
const results = element("#run", HTMLElement);
const editor = new Editor(element("[name=code]", HTMLTextAreaElement));
const workspace = new Workspace(form, editor);
const tabs = new Tabs(element(".reading", HTMLElement));

acceptFiles(form, workspace);
sendInPlace(form, results, () => tabs.bringIntoView("run"));
showMarks(editor, results, element("#loaded-marks", HTMLElement));
tabs.show(results.querySelector("#run-result") ? "run" : "statement");

// What the address asked for is in the draft now. A reload must not load it over later edits.
history.replaceState(null, "", location.pathname);
