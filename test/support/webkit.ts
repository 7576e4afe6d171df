// Drives WebKitGTK, the engine of Safari, through its own WebDriver server on a virtual screen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";
import { tempFolder } from "./folders.ts";
import { findProgram } from "./parts.ts";

const WAIT = { timeout: 60_000, interval: 100 };

export const ENTER_KEY = "\uE007";

export function findWebKit() {
  const [driver, xvfb] = [findProgram("WebKitWebDriver"), findProgram("xvfb-run")];
  return driver && xvfb ? { driver, xvfb } : undefined;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Lends a browser with one page. Elements are named by XPath, and waited for. */
export async function withWebKit({ driver, xvfb }, use) {
  const port = await freePort();
  const home = tempFolder();
  // In a group of its own, so that the screen and the browser end with it.
  const group = spawn(xvfb, ["-a", driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, XDG_CACHE_HOME: home, TMPDIR: home },
  });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const request = {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(WAIT.timeout),
    };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error} at ${path} ${request.body}`);
    return value;
  };
  try {
    await vi.waitFor(() => send("/status"), WAIT);
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const onElement = (xpath, action, body) =>
      vi.waitFor(async () => {
        const found = await send(`${session}/element`, { using: "xpath", value: xpath });
        return send(`${session}/element/${Object.values(found)[0]}/${action}`, body);
      }, WAIT);
    await use({
      goto: (url) => send(`${session}/url`, { url }),
      url: () => send(`${session}/url`),
      reload: () => send(`${session}/refresh`, {}),
      click: (xpath) => onElement(xpath, "click", {}),
      type: (xpath, text) => onElement(xpath, "value", { text }),
      text: (xpath) => onElement(xpath, "text"),
    });
    await send(session, undefined, "DELETE");
  } finally {
    process.kill(-group.pid);
  }
}
