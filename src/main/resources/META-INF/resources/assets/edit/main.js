// The problem editor. Its form works without scripts too; these save it as it is typed.
import { element } from "../solve/elements.js";
import { Autosave } from "./autosave.js";
import { offerCodeEditors } from "./code.js";
import { refreshPanels } from "./panels.js";
import { sendChosenFiles, takePictures } from "./files.js";

const form = element("#edit", HTMLFormElement);
const autosave = new Autosave(form, refreshPanels);
offerCodeEditors(form);
takePictures(form, autosave);
sendChosenFiles(form);
