// A page with submitted code does not outlast the sign-in that opened it.
import { VIEWER, watchViewer } from "./viewer.js";

watchViewer((viewer) => {
  if (viewer === VIEWER || document.body.hidden) return;
  document.body.hidden = true;
  location.reload();
});
