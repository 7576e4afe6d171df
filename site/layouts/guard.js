// Helps the reader when a page's other files do not work. It is served as it is written, in the
// syntax of 2015, so that old browsers can read it.
(() => {
  const STYLESHEET_WAIT_MS = 5000;
  const BROWSERS = "Chrome 120, Edge 120, Firefox 128, Safari 17.4";
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  /** @type {(tab: Window) => string} */
  const storageKey = (tab) => `wordpeak/1/tab/typed${tab.location.pathname}`;

  /** @type {(tab: Window) => [string, HTMLInputElement][]} */
  const fieldsOf = (tab) =>
    Array.from(tab.document.querySelectorAll("input[name], textarea[name]"), (element) => {
      const field = /** @type {HTMLInputElement} */ (element);
      return [`${field.closest("header") ? "header" : "main"} ${field.name}`, field];
    });

  /** @type {(tab: Window) => Record<string, string | boolean>} */
  const savedIn = (tab) => JSON.parse(tab.sessionStorage.getItem(storageKey(tab)) || "{}");

  /** @param {Window} tab */
  function saveAndReload(tab) {
    try {
      const saved = savedIn(tab);
      for (const [id, field] of fieldsOf(tab)) {
        const value = field.type === "checkbox" ? field.checked : field.value;
        if (value) saved[id] = value;
      }
      tab.sessionStorage.setItem(storageKey(tab), JSON.stringify(saved));
    } catch (_storageIsRefused) {}
    tab.location.reload();
  }

  function restoreFields() {
    try {
      const saved = savedIn(window);
      sessionStorage.removeItem(storageKey(window));
      for (const [id, field] of fieldsOf(window)) {
        const isBox = field.type === "checkbox";
        if (!saved[id] || saved[id] === (isBox ? field.checked : field.value)) continue;
        Object.assign(field, { [isBox ? "checked" : "value"]: saved[id] });
        field.dispatchEvent(new Event(isBox ? "change" : "input", { bubbles: true }));
      }
    } catch (_storageIsRefused) {}
  }

  /** A link that a script has added does not stop the browser from showing the page. */
  function stopWaitingForStyles() {
    if (getComputedStyle(document.body).getPropertyValue("--paper")) return;
    const [link] = document.querySelectorAll("[rel=stylesheet]");
    link.replaceWith(link.cloneNode());
  }

  function checkBrowser() {
    // These came with Safari 17.4, Chrome 120 and Firefox 128.
    if ("groupBy" in Object && "canParse" in URL && "registerProperty" in CSS) return;
    const notice = document.createElement("p");
    notice.id = "old-browser";
    notice.textContent = `${script.dataset.oldBrowser} ${BROWSERS}.`;
    document.querySelectorAll("header")[0].after(notice);
  }

  function start() {
    restoreFields();
    checkBrowser();
    setTimeout(stopWaitingForStyles, STYLESHEET_WAIT_MS);
    addEventListener("click", (event) => {
      if (!(event.target instanceof Element && event.target.closest(".retry"))) return;
      event.preventDefault();
      saveAndReload(window);
    });
  }

  if (script.src.endsWith("?retry")) {
    // This is /retry/, which a page with no working script has opened in a new tab.
    if (!opener) return location.replace(document.referrer || "..");
    saveAndReload(opener);
    close();
  } else if (document.readyState !== "loading") start();
  else document.addEventListener("readystatechange", start, { once: true });
})();
