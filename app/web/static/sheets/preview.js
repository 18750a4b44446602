// The PDF's pages, and the job's status while they are made.

import { messageOf } from "../api.js";
import { byId, element, setText } from "../dom.js";
import { focusField } from "../form/form.js";
import { t } from "../i18n.js";
import { cardNamed } from "../kit/catalogue.js";
import { fieldsOf } from "../kit/kit.js";
import { go, turnTo } from "../navigation.js";
import { state } from "../state.js";
import { pagePath, showProgress, statusText } from "./jobs.js";
import { makeAgain } from "./making.js";
import { showPager } from "./pager.js";

const WIDTH = 1000;
const ZOOMED_WIDTH = 2400;
const sheet = byId("sheet");

/** @param {Run} run */
export const pagesOf = (run) => run.made?.result.pages ?? [];

/** @param {Run} run */
export const pageInView = (run) => Math.max(1, Math.min(state.place.page, pagesOf(run).length));

export function showPreview() {
  const { run } = state;
  const pages = pagesOf(run);
  const number = pageInView(run);
  const name = pages[number - 1]?.name;
  if (!pages.length) state.picture = {};
  else if (run.made && run.state === "done") load(pagePath(run.made.id, number, WIDTH));
  sheet.hidden ||= !pages.length;
  sheet.alt = byId("zoom-sheet").alt = name ?? "";
  const isCurrent = run.state === "done" && state.picture.state === "shown";
  byId("stage").classList.toggle("stale", !isCurrent);
  byId("preview").setAttribute("aria-busy", String(run.state === "working" || state.picture.state === "loading"));
  byId("enlarge").disabled = sheet.hidden;
  for (const id of ["pager", "zoom-pager"]) showPager(byId(id), pages, number, turnTo);
  showStatus(run);
  showZoom(run, number);
}

/** @param {string} path */
function load(path) {
  if (path === state.picture.path) return;
  state.picture = { path, state: "loading" };
  sheet.src = path;
}

sheet.onload = () => {
  if (!state.picture.path) return;
  state.picture.state = "shown";
  sheet.hidden = false;
  state.remadeFor = undefined;
  if (state.place.view === "kit") showPreview();
};

// Most likely the server has forgotten the job, so it is made once more without asking.
sheet.onerror = () => {
  const { run } = state;
  sheet.hidden = true;
  if (!state.picture.path || state.place.view !== "kit") {
    state.picture = {};
    return;
  }
  state.picture.state = "lost";
  if (run.state !== "done" || state.remadeFor === run.key) return showPreview();
  state.remadeFor = run.key;
  makeAgain();
};

/** @param {Run} run */
function showStatus(run) {
  const isLost = run.state === "done" && state.picture.state === "lost";
  const isWorking =
    run.state === "working" || (run.state === "done" && state.picture.state === "loading" && sheet.hidden);
  const problems = (run.state === "failed" && run.problems) || [];
  const atFault = fieldsOf(state.place).filter(({ name }) => problems.some(({ field }) => field === name));
  let text = t("Ready.");
  if (run.state === "incomplete") text = invitation();
  else if (isWorking) text = statusText(run.state === "working" ? run.status : undefined);
  else if (isLost) text = t("kitgen doesn't answer. Check the connection, and try again.");
  else if (run.state === "failed") text = failureText(run, atFault);
  setText(byId("status"), text);
  byId("news").classList.toggle("unseen", run.state === "done" && !sheet.hidden);
  byId("progress").hidden = !isWorking;
  showProgress(byId("progress"), run.status?.progress);
  const hadFocus = document.activeElement === byId("retry");
  byId("retry").hidden = !isLost && (run.state !== "failed" || problems.length > 0);
  if (hadFocus && byId("retry").hidden) byId("download").focus({ preventScroll: true });
  /** @param {Field} field */
  const link = ({ name, label }) => element("button", { type: "button", onclick: () => focusField(name) }, label);
  /** @param {Problem} problem */
  const spot = ({ picture: src, error: alt }) => (src ? [element("img", { src, alt })] : []);
  byId("faults").replaceChildren(...problems.flatMap(spot), ...atFault.map(link));
}

function invitation() {
  const [needed] = cardNamed(state.place.card).needs;
  if (needed === "list") return t("Add the names, and the tournament appears here.");
  if (needed === "from") return t("Draw a line that crosses itself, and your board appears here.");
  if (state.place.kit.values.file) return t("Add what the kit file needs, and its sheets appear here.");
  return t("Open a file, and its sheets appear here.");
}

/**
 * A problem with a field stands beside that field. The others are told here.
 * @param {Run} run @param {Field[]} atFault
 */
function failureText({ problems, error }, atFault) {
  if (!problems) return messageOf(error);
  const others = problems.filter(({ field }) => !atFault.some(({ name }) => name === field));
  return [...others.map((problem) => problem.error), atFault.length ? t("Please check:") : ""].join(" ").trim();
}

/** @param {Run} run @param {number} number */
function showZoom(run, number) {
  const zoom = byId("zoom");
  if (!state.place.isZoomed || run.state === "failed") return zoom.close();
  if (run.state !== "done" || !run.made || !pagesOf(run).length) return;
  const path = pagePath(run.made.id, number, ZOOMED_WIDTH);
  if (byId("zoom-sheet").dataset.path !== path) {
    // The small picture is at hand, and stands in until the sharp one has come.
    Object.assign(byId("zoom-sheet"), { src: state.picture.path }).dataset.path = path;
    const sharp = Object.assign(new Image(), { src: path });
    sharp.onload = () => byId("zoom-sheet").dataset.path === path && byId("zoom-sheet").setAttribute("src", path);
  }
  if (!zoom.open) zoom.showModal();
}

function toggleCloser() {
  byId("closer").setAttribute("aria-pressed", String(byId("zoom").classList.toggle("closer")));
}

byId("retry").onclick = makeAgain;
byId("enlarge").onclick = () => go({ isZoomed: true }); // an entry of its own, so that a phone's Back closes it
byId("closer").onclick = byId("zoom-sheet").onclick = toggleCloser;
byId("zoom-close").onclick = () => byId("zoom").close();
byId("zoom").onclose = () => {
  if (!state.place.isZoomed) return;
  const { page } = state.place;
  addEventListener("popstate", () => turnTo(page), { once: true });
  history.back();
};
