// The card's fields. They only show the kit: what the visitor enters goes to `setValue`, and comes back from there.

import { byId, element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { cardNamed } from "../kit/catalogue.js";
import { fieldsOf, settingsOf, settle, shownValues } from "../kit/kit.js";
import { setValue } from "../navigation.js";
import { required } from "../required.js";
import { state } from "../state.js";
import { controlFor } from "./controls.js";

const { display } = state;
const { rows } = display;

export function showForm() {
  const card = cardNamed(state.place.card);
  const { problems } = state.run;
  layOut(card, fieldsOf(state.place));
  const values = shownValues(
    state.place,
    problems?.map(({ field }) => field),
  );
  const settings = settingsOf(state.place);
  const { idle } = settle(state.place);
  /** @param {string} name */
  const errorsOf = (name) => (problems ?? []).filter(({ field }) => field === name).map(({ error }) => error);
  for (const [name, row] of rows) {
    const ruledOut = state.place.kit.read?.ruled_out[name] ?? [];
    row.control.show(values[name], { setting: settings[name], ruledOut });
    showError(row, errorsOf(name).join(" "));
    row.node.classList.toggle("idle", idle.includes(name) && !errorsOf(name).length);
  }
  /** @param {Problem} problem */
  const isFoldedAway = ({ field }) => byId("more-fields").contains(rows.get(field)?.node ?? null);
  if (problems !== display.problems && problems?.some(isFoldedAway)) byId("more-options").open = true;
  display.problems = problems;
}

/** Returns whether the card has such a field. @param {string} name */
export function focusField(name) {
  const node = rows.get(name)?.node;
  if (!node) return false;
  if (byId("more-fields").contains(node)) byId("more-options").open = true;
  node.scrollIntoView({ block: "center" });
  const usable = ":is(textarea, select, input):not([hidden], :disabled)";
  const input = node.querySelector("input:checked") ?? node.querySelector(usable);
  if (input instanceof HTMLElement) input.focus({ preventScroll: true });
  return true;
}

/**
 * Opening a saved file changes the fields. Those that stay are left in place, and keep the focus.
 * @param {Card} card @param {Field[]} fields
 */
function layOut(card, fields) {
  const key = JSON.stringify([card.id, fields]);
  if (key === display.form?.key) return;
  if (card !== display.form?.card) {
    rows.clear();
    byId("main-fields").replaceChildren();
    byId("more-options").open = false;
    byId("kit-view").dataset.card = card.id;
    setText(byId("kit-heading"), card.label);
    setText(byId("kit-tagline"), card.shelf === "ready" ? "" : card.tagline); // its numbers can be changed here
  }
  display.form = { key, card };
  for (const [name, row] of rows) {
    if (name === "saved" || name === "file") continue;
    row.node.remove();
    rows.delete(name);
  }
  for (const field of fields) if (!rows.has(field.name)) rows.set(field.name, rowFor(field, card));
  const main = card.main.flatMap((name) => rows.get(name)?.node ?? []);
  byId("main-fields").append(...main.filter((node) => !node.isConnected));
  const folded = fields.filter(({ name }) => !card.main.includes(name));
  byId("more-fields").replaceChildren(
    ...group(
      t("The game"),
      folded.filter((field) => !field.about_printing),
    ),
    ...group(
      t("Paper and printing"),
      folded.filter((field) => field.about_printing),
    ),
  );
  byId("more-options").hidden = !folded.length;
}

/** @param {string} heading @param {Field[]} fields */
function group(heading, fields) {
  return fields.length ? [element("h2", {}, heading), ...fields.map(({ name }) => required(rows.get(name)).node)] : [];
}

/** @param {Field} field @param {Card} card @returns {FormRow} */
function rowFor(field, card) {
  const id = `field-${field.name}`;
  const control = controlFor({ ...field, id }, (value, how) => setValue(field.name, value, how), card);
  const hasHint = field.hint && !control.explainsItself;
  const hint = hasHint ? element("p", { class: "hint", id: `hint-${field.name}` }, field.hint) : null;
  const error = element("p", { class: "error", id: `error-${field.name}`, role: "alert" });
  const node = element(
    control.isGroup ? "fieldset" : "div",
    { class: `field ${field.kind}`, "data-field": field.name },
    control.isGroup ? element("legend", {}, field.label) : element("label", { for: id }, field.label),
    ...control.nodes,
    hint,
    ...(control.afterHint ?? []),
    error,
    ...(control.afterError ?? []),
  );
  const inputs = [...node.querySelectorAll("input, select, textarea")];
  for (const input of inputs) input.setAttribute("aria-describedby", [hint?.id, error.id].join(" ").trim());
  return { node, control, error, inputs };
}

/** @param {FormRow} row @param {string} text */
function showError({ error, inputs }, text) {
  setText(error, text);
  for (const input of inputs) input.setAttribute("aria-invalid", String(Boolean(text)));
}

byId("form").onsubmit = (event) => event.preventDefault();
