// Downloads. Each gives what the form says when the file is ready, however long that takes.

import { messageOf } from "../api.js";
import { byId, element, setText } from "../dom.js";
import { focusField } from "../form/form.js";
import { t } from "../i18n.js";
import { cardNamed } from "../kit/catalogue.js";
import { formatsOf, settingsOf } from "../kit/kit.js";
import { state } from "../state.js";
import { fetchFile, runJob, save, statusText } from "./jobs.js";
import { withSheets } from "./making.js";

const SOLID_FORMATS = ["3mf", "stl"];
const WITH_COMPANIONS = "zip";

export function showDownloads() {
  const { build, cutter } = settingsOf(state.place);
  /** @param {Format} format */
  const applies = ({ suffix }) => build === "printed" || !SOLID_FORMATS.includes(suffix);
  const [main, ...others] = formatsOf(state.place).filter(applies);
  const forCutter = hasCutterFiles(state.run.made?.result);
  setText(byId("download"), downloadLabel(state.run.made?.result));
  byId("download").onclick = () => download(main.suffix, byId("download-status"), true);
  setText(byId("actual-size"), forCutter ? cutterAdvice(cutter) : actualSize());
  byId("actual-size").hidden = main.suffix !== "pdf";
  byId("other-formats").hidden = !others.length;
  const isNew = state.display.downloadsOf !== state.run.key;
  state.display.downloadsOf = state.run.key;
  if (isNew && !state.downloads.size) for (const id of ["download-status", "formats-status"]) setText(byId(id), "");
  /** @param {Format} format */
  const button = ({ suffix, label }) =>
    element("button", { type: "button", onclick: () => download(suffix, byId("formats-status")) }, label);
  if (byId("formats").textContent !== others.map(({ label }) => label).join("")) {
    byId("formats").replaceChildren(...others.map(button));
  }
}

/** @param {Result} [result] */
const hasCutterFiles = (result) => result?.companions.some((suffix) => !SOLID_FORMATS.includes(suffix));

/** Only finished sheets tell what kind of file it is. @param {Result} [result] */
function downloadLabel(result) {
  if (result?.filename.endsWith(".zip") || result?.companions.length) return `${zipLabel(result.companions)} (ZIP)`;
  return result?.filename.endsWith(".pdf") ? t("Download PDF") : t("Download");
}

/** @param {string[]} companions */
function zipLabel(companions) {
  if (isBook()) return t("Download 2 files: book and cover");
  if (companions.includes("3mf")) return t("Download PDF and 3D files");
  return companions.length ? t("Download PDF and cutter files") : t("Download the PDFs");
}

const isBook = () => Boolean(cardNamed(state.place.card).values.book);

function actualSize() {
  if (isBook()) return t("The download holds two files, the pages and the cover. Upload both as they are.");
  return t("Print at actual size (100%), not “fit to page”.");
}

/** @param {string} cutter */
function cutterAdvice(cutter) {
  const onPictures = t("The pieces come as pictures in the download. Upload each to Design Space, 17 cm wide.");
  const untried = t("These files were tried on no cutter: test one sheet first.");
  return `${cutter === "cricut" ? onPictures : actualSize()} ${untried}`;
}

/** @param {string} suffix @param {HTMLElement} status */
async function download(suffix, status, isMain = false) {
  if (state.downloads.has(suffix)) return;
  state.downloads.add(suffix);
  setText(status, t("Your download starts in a moment…"));
  try {
    /**
     * Only the finished sheets tell whether other files come with them. A kit's zip has those already.
     * @param {Sheets} sheets
     */
    const lacksFiles = ({ order, made }) => isMain && order.product !== "kit" && made.result.companions.length;
    const file = await withSheets((sheets, signal) =>
      fileOf(sheets, lacksFiles(sheets) ? WITH_COMPANIONS : suffix, signal, status),
    );
    setText(status, file ? t("Downloaded: {name}", { name: file.name }) : "");
    if (file) save(file);
    else showWhyNot(status);
  } catch (error) {
    setText(status, messageOf(error));
  } finally {
    state.downloads.delete(suffix);
  }
}

/** @param {Sheets} sheets @param {string} suffix @param {AbortSignal} signal @param {HTMLElement} status */
async function fileOf({ order, made }, suffix, signal, status) {
  const ownJob = new AbortController();
  /** @param {JobStatus} jobStatus */
  const showStatus = (jobStatus) => setText(status, statusText(jobStatus));
  signal.addEventListener("abort", () => ownJob.abort());
  try {
    // The server makes a known cutter's files true to size, and laid out as its PDF is. Any other SVG may be cut too.
    const isPlainSvg = suffix === "svg" && !hasCutterFiles(made.result) && !order.options.registration;
    const options = isPlainSvg ? uncorrected(order) : order.options;
    const ownOrder = { ...order, options, format: suffix };
    return await fetchFile(suffix === order.format ? made : await runJob(ownOrder, ownJob.signal, showStatus), signal);
  } finally {
    ownJob.abort();
  }
}

/** An empty text also clears what a saved deck has. @param {Order} order */
function uncorrected({ options }) {
  const cleared = ["offset", "scale"].filter((name) => name in options).map((name) => [name, ""]);
  return { ...options, ...Object.fromEntries(cleared) };
}

/** @param {HTMLElement} status */
export function showWhyNot(status) {
  const { run, place } = state;
  if (place.view !== "kit") return;
  if (run.state === "incomplete") focusField(cardNamed(place.card).needs[0]);
  else if (run.error && !run.problems?.some(({ field }) => focusField(field))) setText(status, run.error.message);
}
