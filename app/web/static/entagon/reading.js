// What there is to read besides the table: the rules, and the log.

import { ask, messageOf } from "../api.js";
import { element } from "../dom.js";
import { answers, openDialog } from "../game/dialog.js";
import { t } from "../i18n.js";
import { catalogue } from "../kit/catalogue.js";
import { state } from "../state.js";

/** It fills itself when the server answers. @param {string} rules */
export function rulesText(rules) {
  const text = element("div", { class: "entagon-rules" });
  ask(`/api/entagon/rules/${rules}?lang=${catalogue().lang}`).then(
    ({ sections }) => text.append(...sections.flatMap(section)),
    (error) => text.append(element("p", { class: "error", role: "alert" }, messageOf(error))),
  );
  return text;
}

/** Every second run of a paragraph is bold. @param {{title: string, paragraphs: string[][]}} section */
function section({ title, paragraphs }) {
  const run = (/** @type {string} */ words, /** @type {number} */ index) =>
    index % 2 ? element("b", {}, words) : words;
  return [element("h3", {}, title), ...paragraphs.map((runs) => element("p", {}, ...runs.map(run)))];
}

/** The latest move comes first. @param {LogEntry[]} log */
export function logList(log) {
  const items = log.map(({ seat, text }) => element("li", { class: `seat-${seat}` }, text));
  return element("ol", { class: "entagon-log", reversed: "" }, ...items.reverse());
}

export function openLog() {
  const heading = element("h2", { id: "entagon-log-heading", tabindex: -1, autofocus: "" }, t("Moves so far"));
  openDialog(heading.id, [heading, logList(state.entagon.log ?? []), answers({ close: t("Close") })]);
}
