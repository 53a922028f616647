const MAX_UPLOAD_BYTES = 512 * 1024 * 1024;

/**
 * Lets files be dropped on the form, and sends it with a progress bar. A refusal or an ended
 * sign-in is shown in place, so the form keeps its files and its text.
 * @param {HTMLFormElement} form
 */
export function sendWithProgress(form) {
  const zone = /** @type {HTMLElement} */ (form.querySelector(".drop"));
  const picker = /** @type {HTMLInputElement} */ (zone.querySelector("input"));

  form.addEventListener("dragover", (event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  form.addEventListener("dragleave", () => zone.classList.remove("over"));
  form.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    if (event.dataTransfer?.files.length) {
      picker.files = event.dataTransfer.files;
      if (form.dataset.upload !== "on-submit") form.requestSubmit();
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form, [...(picker.files ?? [])]);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {File[]} files
 */
function send(form, files) {
  const progress = /** @type {HTMLProgressElement} */ (form.querySelector("progress"));
  const alert = /** @type {HTMLElement} */ (form.querySelector("[data-failure]"));
  const signedOut = /** @type {HTMLElement} */ (form.querySelector("[data-signed-out]"));
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));

  /** @param {string | null | undefined} reason */
  const fail = (reason) => {
    alert.textContent = reason ?? alert.dataset.failure ?? "";
    stayWith(alert);
  };

  /** @param {HTMLElement} notice */
  const stayWith = (notice) => {
    notice.hidden = false;
    progress.hidden = true;
    button.disabled = false;
  };

  if (files.reduce((sum, file) => sum + file.size, 0) > MAX_UPLOAD_BYTES) {
    fail(alert.dataset.tooLarge);
    return;
  }

  // Unlike fetch, XMLHttpRequest reports how much it has sent.
  const request = new XMLHttpRequest();
  request.upload.addEventListener("progress", (sent) => {
    progress.max = sent.total;
    progress.value = sent.loaded;
  });
  request.addEventListener("load", () => {
    if (new URL(request.responseURL).pathname === "/signin") stayWith(signedOut);
    else if (request.status === 200) location.assign(request.responseURL);
    else fail(request.responseXML?.querySelector("main > [role=alert]")?.textContent);
  });
  request.addEventListener("error", () => fail(null));
  request.open("POST", form.getAttribute("action") ?? location.pathname);
  request.responseType = "document";
  request.send(new FormData(form));
  alert.hidden = signedOut.hidden = true;
  progress.hidden = false;
  button.disabled = true;
}
