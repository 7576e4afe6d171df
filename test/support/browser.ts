import { chromium } from "playwright-core";
import { findProgram } from "./parts.ts";

/** The headless shell is the same browser without its windows, and much quicker to start. */
export function findChromium() {
  return findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
}

/** Starts the system's Chromium, unable to resolve any name but localhost. */
export function launchBrowser(executablePath: string) {
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  });
}
