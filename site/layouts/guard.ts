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

function checkBrowser(): void {
  // These came with Safari 17.4, Chrome 120 and Firefox 128.
  if ("groupBy" in Object && "canParse" in URL && "registerProperty" in CSS) return;
  const [script] = document.querySelectorAll<HTMLElement>("[data-old-browser]");
  const notice = document.createElement("p");
  notice.id = "old-browser";
  notice.textContent = `${script.dataset.oldBrowser} ${BROWSERS}.`;
  document.querySelectorAll("#script-notice, main")[0].before(notice);
}

function start(): void {
  restoreFields();
  checkBrowser();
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

if (location.pathname.endsWith("/retry/")) retryInOpener();
else if (document.readyState !== "loading") start();
else document.addEventListener("readystatechange", start, { once: true });

export {};
