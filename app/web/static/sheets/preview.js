// The PDF's pages, and the news while they are made.

import { byId, element, setText } from "../dom.js";
import { focusField } from "../form/form.js";
import { cardNamed } from "../kit/catalogue.js";
import { fieldsOf } from "../kit/kit.js";
import { go, here, turnTo } from "../navigation.js";
import { t } from "../i18n.js";
import { statusText, pagePath } from "./jobs.js";
import { makeAgain, making } from "./making.js";
import { showPager } from "./pager.js";

const WIDTH = 1000;
const ZOOMED_WIDTH = 2400;
const sheet = byId("sheet");
let picture = {}; // its `path`, and its `state`: "loading", "shown" or "lost"
let remadeFor; // the order that was made again because a picture was missing

export const pagesOf = (run) => run.made?.result.pages ?? [];
export const pageInView = (run) => Math.max(1, Math.min(here().page, pagesOf(run).length));

export function showPreview() {
  const run = making();
  const pages = pagesOf(run);
  const number = pageInView(run);
  const name = pages[number - 1]?.name;
  if (!pages.length) picture = {};
  else if (run.state === "done") load(pagePath(run.made.id, number, WIDTH));
  sheet.hidden ||= !pages.length;
  sheet.alt = byId("zoom-sheet").alt = name ?? "";
  const isCurrent = run.state === "done" && picture.state === "shown";
  byId("stage").classList.toggle("stale", !isCurrent);
  byId("preview").setAttribute("aria-busy", run.state === "working" || picture.state === "loading");
  byId("enlarge").disabled = sheet.hidden;
  for (const id of ["pager", "zoom-pager"]) showPager(byId(id), pages, number, turnTo);
  showNews(run);
  showZoom(run, number);
}

function load(path) {
  if (path === picture.path) return;
  picture = { path, state: "loading" };
  sheet.src = path;
}

sheet.onload = () => {
  if (!picture.path) return;
  picture.state = "shown";
  sheet.hidden = false;
  remadeFor = null;
  showPreview();
};

// Most likely the server has forgotten the job, so it is made once more without asking.
sheet.onerror = () => {
  const { state, key } = making();
  sheet.hidden = true;
  if (!picture.path || here().view !== "kit") {
    picture = {};
    return;
  }
  picture.state = "lost";
  if (state !== "done" || remadeFor === key) return showPreview();
  remadeFor = key;
  makeAgain();
};

function showNews(run) {
  const isLost = run.state === "done" && picture.state === "lost";
  const isWorking = run.state === "working" || (run.state === "done" && picture.state === "loading" && sheet.hidden);
  const problems = (run.state === "failed" && run.problems) || [];
  const atFault = fieldsOf(here()).filter(({ name }) => problems.some(({ field }) => field === name));
  let text = t("Ready.");
  if (run.state === "inviting") text = invitation();
  else if (isWorking) text = statusText(run.state === "working" && run.news);
  else if (isLost) text = t("kitgen doesn't answer. Check the connection, and try again.");
  else if (run.state === "failed") text = failureText(run, atFault);
  setText(byId("status"), text);
  byId("news").classList.toggle("unseen", run.state === "done" && !sheet.hidden);
  showProgress(isWorking, run.news?.progress);
  const hadFocus = document.activeElement === byId("retry");
  byId("retry").hidden = !isLost && (run.state !== "failed" || problems.length > 0);
  if (hadFocus && byId("retry").hidden) byId("download").focus({ preventScroll: true });
  const link = ({ name, label }) => element("button", { type: "button", onclick: () => focusField(name) }, label);
  const spot = ({ picture: src, error: alt }) => (src ? [element("img", { src, alt })] : []);
  byId("faults").replaceChildren(...problems.flatMap(spot), ...atFault.map(link));
}

function invitation() {
  const [needed] = cardNamed(here().card).needs;
  if (needed === "list") return t("Add the names, and the tournament appears here.");
  if (needed === "from") return t("Draw a line that crosses itself, and your board appears here.");
  return t("Open a file, and its sheets appear here.");
}

// A problem with a field stands beside that field. The others are told here.
function failureText({ problems, error }, atFault) {
  if (!problems) return error.message;
  const others = problems.filter(({ field }) => !atFault.some(({ name }) => name === field));
  return [...others.map((problem) => problem.error), atFault.length ? t("Please check:") : ""].join(" ").trim();
}

function showProgress(isWorking, progress) {
  const bar = byId("progress");
  bar.hidden = !isWorking;
  if (progress?.total > 1) Object.assign(bar, { max: progress.total, value: progress.done });
  else bar.removeAttribute("value");
}

function showZoom(run, number) {
  const zoom = byId("zoom");
  if (!here().isZoomed || run.state === "failed") return zoom.close();
  if (run.state !== "done" || !pagesOf(run).length) return;
  const path = pagePath(run.made.id, number, ZOOMED_WIDTH);
  if (byId("zoom-sheet").dataset.path !== path) {
    // The small picture is at hand, and stands in until the sharp one has come.
    Object.assign(byId("zoom-sheet"), { src: picture.path }).dataset.path = path;
    const sharp = Object.assign(new Image(), { src: path });
    sharp.onload = () => byId("zoom-sheet").dataset.path === path && byId("zoom-sheet").setAttribute("src", path);
  }
  if (!zoom.open) zoom.showModal();
}

function toggleCloser() {
  byId("closer").setAttribute("aria-pressed", byId("zoom").classList.toggle("closer"));
}

byId("retry").onclick = makeAgain;
byId("enlarge").onclick = () => go({ isZoomed: true }); // an entry of its own, so that a phone's Back closes it
byId("closer").onclick = byId("zoom-sheet").onclick = toggleCloser;
byId("zoom-close").onclick = () => byId("zoom").close();
byId("zoom").onclose = () => {
  if (!here().isZoomed) return;
  const { page } = here();
  addEventListener("popstate", () => turnTo(page), { once: true });
  history.back();
};
