// Helps the reader when a page's other files do not work. It is bundled by itself and imports
// nothing, and it must use no recent feature, so that it runs in a browser that is too old.
const STYLESHEET_WAIT_MS = 5000;
const BROWSERS = "Chrome 120, Edge 120, Firefox 128, Safari 17.4";

const storageKey = (tab: Window): string => `wordpeak/1/tab/typed${tab.location.pathname}`;

function fieldsOf(tab: Window): [id: string, field: HTMLInputElement][] {
  const fields = tab.document.querySelectorAll<HTMLInputElement>("input[name], textarea[name]");
  return Array.from(fields, (field) => [
    `${field.closest("header") ? "header" : "main"} ${field.name}`,
    field,
  ]);
}

function savedIn(tab: Window): Record<string, string | boolean> {
  return JSON.parse(tab.sessionStorage.getItem(storageKey(tab)) || "{}");
}

function saveAndReload(tab: Window): void {
  try {
    const saved = savedIn(tab);
    for (const [id, field] of fieldsOf(tab)) {
      const value = field.type === "checkbox" ? field.checked : field.value;
      if (value) saved[id] = value;
    }
    tab.sessionStorage.setItem(storageKey(tab), JSON.stringify(saved));
  } catch {}
  tab.location.reload();
}

function restoreFields(): void {
  try {
    const saved = savedIn(window);
    sessionStorage.removeItem(storageKey(window));
    for (const [id, field] of fieldsOf(window)) {
      const isBox = field.type === "checkbox";
      if (!saved[id] || saved[id] === (isBox ? field.checked : field.value)) continue;
      Object.assign(field, { [isBox ? "checked" : "value"]: saved[id] });
      field.dispatchEvent(new Event(isBox ? "change" : "input", { bubbles: true }));
    }
  } catch {}
}

/** A link that a script has added does not stop the browser from showing the page. */
function stopWaitingForStyles(): void {
  if (getComputedStyle(document.body).getPropertyValue("--background")) return;
  const [link] = document.querySelectorAll("[rel=stylesheet]");
  link.replaceWith(link.cloneNode());
}

function checkBrowser(message: string): void {
  // These came with Safari 17.4, Chrome 120 and Firefox 128.
  if ("groupBy" in Object && "canParse" in URL && "registerProperty" in CSS) return;
  const notice = document.createElement("p");
  notice.id = "old-browser";
  notice.textContent = `${message} ${BROWSERS}.`;
  document.querySelector("#script-notice, main")?.before(notice);
}

function start(oldBrowserMessage: string): void {
  restoreFields();
  checkBrowser(oldBrowserMessage);
  setTimeout(stopWaitingForStyles, STYLESHEET_WAIT_MS);
  addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".retry"))) return;
    event.preventDefault();
    saveAndReload(window);
  });
}

/** This runs on /retry/, which a page with no working script has opened in a new tab. */
function retryInOpener(): void {
  if (opener) {
    saveAndReload(opener);
    close();
  } else {
    location.replace(document.referrer || "..");
  }
}

const message = document.querySelector("[data-old-browser]")?.getAttribute("data-old-browser");
if (!message) retryInOpener();
else if (document.readyState !== "loading") start(message);
else document.addEventListener("readystatechange", () => start(message), { once: true });

export {};
