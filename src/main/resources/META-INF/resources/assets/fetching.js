/**
 * The present page as the server would send it now.
 * @returns {Promise<{status: number, page: Document}>} the status is 0 if there is no such answer
 */
export async function fetchThisPage() {
  try {
    const reply = await fetch(location.pathname + location.search);
    return { status: reply.redirected ? 0 : reply.status, page: new DOMParser().parseFromString(await reply.text(), "text/html") };
  } catch {
    return { status: 0, page: new Document() };
  }
}
