// In the app only: the Quit button, and the reports by which the app knows that this tab is open.

import { ask, post, read, request } from "./api.js";
import { byId, element } from "./dom.js";
import { answers, openDialog } from "./game/dialog.js";
import { t } from "./i18n.js";
import { catalogue } from "./kit/catalogue.js";

const REPORT_MS = 2000;
const LAST_NAME = "kitgen:tab";

export function joinApp() {
  if (!catalogue().app_version) return;
  byId("masthead").append(element("button", { id: "quit", type: "button", onclick: askToQuit }, t("Quit")));
  const name = crypto.randomUUID();
  const path = `/api/app/tabs/${name}`;
  /** With keepalive, a request outlives the page. */
  const send = async (replaces = "") => {
    const query = new URLSearchParams({ hidden: String(document.hidden), replaces });
    return read(await request(`${path}?${query}`, { method: "PUT", keepalive: true }), "json");
  };
  // One request may fail just because the computer has woken up.
  const report = (replaces = "") =>
    send(replaces)
      .catch(() => send(replaces))
      .then(showRunning, showEnded);
  // Each waits for the last, or they would pile up behind slow pictures.
  const keepReporting = (replaces = "") => {
    report(replaces).then(() => setTimeout(() => keepReporting(), REPORT_MS));
  };
  keepReporting(swapName(name));
  document.addEventListener("visibilitychange", () => report());
  addEventListener("pagehide", () => request(path, { method: "DELETE", keepalive: true }).catch(() => {}));
}

/** This tab's name before it was loaded again. If the browser unloaded it, that never closed. @param {string} name */
function swapName(name) {
  try {
    const last = sessionStorage.getItem(LAST_NAME) ?? "";
    sessionStorage.setItem(LAST_NAME, name);
    return last;
  } catch {
    return ""; // storage is switched off
  }
}

async function askToQuit() {
  const about = await ask("/api/app").catch(() => null);
  if (!about?.is_making) return quit();
  const question = element("p", { id: "game-question" }, t("A kit is still being made. If you quit now, it is lost."));
  const row = answers({ stay: t("Cancel"), quit: t("Quit") });
  openDialog(question.id, [question, row], (answer) => answer === "quit" && quit());
}

function quit() {
  post("/api/app/quit", {}).then(showEnded, showEnded);
}

function showEnded() {
  if (document.getElementById("ended")) return;
  const heading = element("h2", { id: "ended", tabindex: -1 }, t("kitgen has ended"));
  const closing = element("p", {}, t("You can close this tab."));
  const again = element("p", {}, t("To start again, double-click kitgen."));
  openDialog(heading.id, [heading, closing, again]);
}

/** The app may have been started again since it ended. @param {{version: string}} app */
function showRunning({ version }) {
  if (version !== catalogue().app_version) location.reload();
  document.getElementById("ended")?.closest("dialog")?.close();
}
