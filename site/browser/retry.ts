/**
 * Runs `load` until it succeeds. Meanwhile `status`, a live region, says that `what` is loading,
 * or that it failed, with a button to try again. It is left empty.
 */
export async function loadWithRetry<T>(
  status: Element,
  what: string,
  load: () => Promise<T>,
): Promise<T> {
  for (;;) {
    status.textContent = `Loading ${what}…`;
    try {
      const loaded = await load();
      status.textContent = "";
      return loaded;
    } catch {
      const button = Object.assign(document.createElement("button"), {
        type: "button",
        textContent: "Try again",
      });
      status.replaceChildren(`Could not load ${what}. Check your connection. `, button);
      await new Promise((resolve) => button.addEventListener("click", resolve));
    }
  }
}
