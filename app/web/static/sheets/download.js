// Downloads. Each gives what the form says when the file is ready, however long that takes.

import { read, request } from "../api.js";
import { byId, element, setText } from "../dom.js";
import { focusField } from "../form/form.js";
import { cardNamed } from "../kit/catalogue.js";
import { formatsOf, settingsOf } from "../kit/kit.js";
import { here } from "../navigation.js";
import { t } from "../i18n.js";
import { jobPath, statusText, runJob } from "./jobs.js";
import { making, withSheets } from "./making.js";

const KEPT_MS = 60_000; // long enough for the browser to have saved it
const SOLID_FORMATS = ["3mf", "stl"];
const WITH_COMPANIONS = "zip";
const underWay = new Set(); // suffixes, so that an impatient second click gives no second file
let shownFor;

export function showDownloads() {
  const { build, cutter } = settingsOf(here());
  const applies = ({ suffix }) => build === "printed" || !SOLID_FORMATS.includes(suffix);
  const [main, ...others] = formatsOf(here()).filter(applies);
  const companions = making().made?.result.companions ?? [];
  const forCutter = companions.some((suffix) => !SOLID_FORMATS.includes(suffix));
  setText(byId("download"), downloadLabel(main.suffix, companions));
  byId("download").onclick = () => download(main.suffix, byId("download-status"), true);
  setText(byId("actual-size"), forCutter ? cutterAdvice(cutter) : actualSize());
  byId("actual-size").hidden = main.suffix !== "pdf";
  byId("other-formats").hidden = !others.length;
  const isNew = shownFor !== making().key;
  shownFor = making().key;
  if (isNew && !underWay.size) for (const id of ["download-status", "formats-status"]) setText(byId(id), "");
  const button = ({ suffix, label }) =>
    element("button", { type: "button", onclick: () => download(suffix, byId("formats-status")) }, label);
  if (byId("formats").textContent !== others.map(({ label }) => label).join("")) {
    byId("formats").replaceChildren(...others.map(button));
  }
}

function downloadLabel(suffix, companions) {
  if (companions.includes("3mf")) return t("Download PDF and 3D files");
  if (companions.length) return t("Download PDF and cutter files");
  return suffix === "pdf" ? t("Download PDF") : t("Download");
}

function actualSize() {
  return t("Print at actual size (100%), not “fit to page”.");
}

function cutterAdvice(cutter) {
  const onPictures = t("The pieces come as pictures in the download. Upload each to Design Space, 17 cm wide.");
  const untried = t("These files were tried on no cutter: test one sheet first.");
  return `${cutter === "cricut" ? onPictures : actualSize()} ${untried}`;
}

async function download(suffix, status, isMain = false) {
  if (underWay.has(suffix)) return;
  underWay.add(suffix);
  setText(status, t("Your download starts in a moment…"));
  try {
    // Only the finished sheets tell whether other files come with them. A kit's zip has those already.
    const lacksFiles = ({ order, made }) => isMain && order.product !== "kit" && made.result.companions.length;
    const format = (run) => (lacksFiles(run) ? WITH_COMPANIONS : suffix);
    const file = await withSheets((run, signal) => fetchFile(run, format(run), signal, status));
    setText(status, file ? t("Downloaded: {name}", { name: file.name }) : "");
    if (file) save(file);
    else showWhyNot(status);
  } catch (error) {
    setText(status, error.message);
  } finally {
    underWay.delete(suffix);
  }
}

async function fetchFile({ order, made }, suffix, signal, status) {
  const ownJob = new AbortController();
  const showNews = (news) => setText(status, statusText(news));
  signal.addEventListener("abort", () => ownJob.abort());
  try {
    const ownOrder = { ...order, format: suffix };
    const { id, result } = suffix === order.format ? made : await runJob(ownOrder, ownJob.signal, showNews);
    const blob = await read(await request(jobPath(id, "/file"), { signal }), "blob", signal);
    return { name: result.filename, blob };
  } finally {
    ownJob.abort();
  }
}

function save({ name, blob }) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

function showWhyNot(status) {
  const { state, error, problems } = making();
  if (here().view !== "kit") return;
  if (state === "inviting") focusField(cardNamed(here().card).needs[0]);
  else if (state === "failed" && !problems?.some(({ field }) => focusField(field))) setText(status, error.message);
}
