// A new course begins in the time zone of the browser, which the server cannot know.
const field = document.querySelector("#create [name=zone]");
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const refused = document.querySelector("main :is([role=alert], [role=status])");
if (field instanceof HTMLInputElement && zone && !refused) field.value = zone;
