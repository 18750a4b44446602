// The cards that are one click from their PDF.

import { messageOf } from "./api.js";
import { byId, element, setText } from "./dom.js";
import { t } from "./i18n.js";
import { catalogue, localPaper } from "./kit/catalogue.js";
import { freshKit, orderOf } from "./kit/kit.js";
import { go } from "./navigation.js";
import { required } from "./required.js";
import { fetchFile, runJob, save, showProgress, statusText } from "./sheets/jobs.js";
import { state } from "./state.js";
import { keep } from "./storage.js";

export function buildReady() {
  const cards = catalogue().cards.filter(({ shelf }) => shelf === "ready");
  byId("ready-cards").prepend(...cards.map(tile));
  const paper = byId("ready-paper");
  paper.value = localPaper();
  paper.onchange = () => keep({ paper: paper.value });
}

/** @param {Card} card */
function tile(card) {
  const button = element(
    "button",
    { type: "button", "data-card": card.id, onclick: () => download(card, button) },
    element("img", { src: card.picture, alt: "" }),
    element(
      "span",
      {},
      element("b", {}, card.label),
      " ",
      element("small", {}, card.tagline),
      " ",
      element("span", { class: "button primary" }, t("Download PDF")),
    ),
  );
  return button;
}

/** @param {Card} card @param {HTMLElement} button */
async function download(card, button) {
  if (state.isMakingReady) return;
  const place = { card: card.id, kit: freshKit() };
  const job = new AbortController();
  const [news, status, bar] = [byId("ready-news"), byId("ready-status"), byId("ready-progress")];
  /** @param {JobStatus} [jobStatus] */
  const showStatus = (jobStatus) => {
    setText(status, statusText(jobStatus));
    showProgress(bar, jobStatus?.progress);
  };
  setBusy(true);
  button.after(news); // on a phone it then stands under the finger
  news.hidden = false;
  byId("ready-advice").hidden = true;
  showStatus();
  news.scrollIntoView({ block: "nearest" });
  try {
    const made = await runJob(required(orderOf(place)), job.signal, showStatus);
    const file = { ...(await fetchFile(made, job.signal)), name: `${card.label}.pdf` };
    save(file);
    setText(status, t("Downloaded: {name}", { name: file.name }));
    setText(byId("ready-pages"), t("Pages: {count}. The rules are at the end.", { count: made.result.pages.length }));
    byId("ready-adjust").onclick = () => go({ view: "kit", ...place, page: 1 });
    byId("ready-advice").hidden = false;
  } catch (error) {
    setText(status, messageOf(error));
  } finally {
    job.abort();
    setBusy(false);
    news.scrollIntoView({ block: "nearest" });
  }
}

/** @param {boolean} isBusy */
function setBusy(isBusy) {
  state.isMakingReady = isBusy;
  byId("ready-progress").hidden = !isBusy;
  for (const button of byId("ready-cards").querySelectorAll("[data-card]")) {
    button.setAttribute("aria-disabled", String(isBusy)); // a disabled one would lose the focus
  }
}
