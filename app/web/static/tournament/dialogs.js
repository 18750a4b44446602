// The questions about a tournament: who is here, who really won, and whether it may go.

import { messageOf } from "../api.js";
import { element, setText } from "../dom.js";
import { answers, openDialog } from "../game/dialog.js";
import { t } from "../i18n.js";
import { kept } from "./keeping.js";
import { shrinking } from "./names.js";
import { attend, correctResults, rename, saveFile } from "./session.js";
import { showWinners, tableCards } from "./tables.js";

/**
 * It stays open until one of its `actions` has worked, so that a refusal loses nothing that was entered.
 * @param {string} title @param {Node[]} content @param {[string, () => Promise<void>][]} actions
 */
function openForm(title, content, actions) {
  const heading = element("h2", { id: "cup-question" }, title);
  const error = element("p", { class: "error", role: "alert" });
  const row = answers({ cancel: t("Cancel") });
  const buttons = actions.map(([label, action]) => {
    const button = element("button", { type: "button", class: "primary" }, label);
    button.onclick = async (event) => {
      event.stopPropagation();
      if (row.ariaBusy) return;
      row.ariaBusy = "true";
      await action().then(
        () => row.closest("dialog")?.close(),
        (refusal) => setText(error, messageOf(refusal)),
      );
      row.ariaBusy = null;
    };
    return button;
  });
  row.prepend(error, ...buttons);
  openDialog(heading.id, [heading, ...content, row]);
}

/** @param {Cup} cup */
export function askWhoIsHere(cup) {
  const { entrants, absent, champion } = cup.facts;
  const { absent: leaving = [], join: joining = [] } = cup.later;
  const boxes = [...entrants].sort(new Intl.Collator().compare).map((name) => {
    const checked = absent.includes(name) ? joining.includes(name) : !leaving.includes(name);
    return Object.assign(element("input", { type: "checkbox", value: name }), { checked });
  });
  const newcomers = element("textarea", { id: "cup-newcomers", dir: "auto", autocomplete: "off", spellcheck: "false" });
  newcomers.value = joining.filter((name) => !entrants.includes(name)).join("\n");
  /** @param {boolean} isHere */
  const changedTo = (isHere) =>
    boxes.filter((box) => box.checked === isHere && absent.includes(box.value) === isHere).map((box) => box.value);
  /** @param {boolean} isNow */
  const apply = (isNow) => () => {
    const typed = newcomers.value.split("\n").filter((line) => line.trim());
    return attend(cup, { absent: changedTo(false), join: [...changedTo(true), ...typed] }, { isNow });
  };
  const isBegun = Object.values(cup.winners).some(Boolean);
  /** @type {Parameters<typeof openForm>[2]} */
  const actions = [];
  if (!isBegun) actions.push([t("From this round on"), apply(true)]);
  if (!champion) actions.push([t("From the next round on"), apply(false)]);
  const rows = boxes.map((box) => {
    const title = t("Rename {name}", { name: box.value });
    const pencil = element("button", { type: "button", title, "aria-label": title }, "✎");
    pencil.onclick = (event) => {
      event.stopPropagation();
      pencil.closest("dialog")?.close();
      askName(cup, box.value, title);
    };
    return element("div", {}, element("label", {}, box, shrinking(box.value)), pencil);
  });
  const hint = isBegun
    ? t("This round has results, so its tables stay. If a child is missing, tap another as the winner.")
    : t("Untick whoever is absent. Their points stay.");
  const label = element("label", { for: newcomers.id }, t("New players, one on each line"));
  const content = [
    element("p", {}, hint),
    element("div", { class: "cup-roll" }, ...rows),
    element("div", { class: "field" }, label, newcomers),
  ];
  openForm(t("Who is here?"), content, actions);
}

/** @param {Cup} cup @param {string} old @param {string} title */
function askName(cup, old, title) {
  const input = element("input", { id: "cup-new-name", type: "text", value: old, dir: "auto", autocomplete: "off" });
  const field = element("div", { class: "field" }, element("label", { for: input.id }, t("Name")), input);
  input.onkeydown = ({ key }) => key === "Enter" && field.parentElement?.querySelector("button")?.click();
  openForm(title, [field], [[t("Save the correction"), () => rename(cup, old, input.value)]]);
  input.select();
}

/** @param {Cup} cup */
export function askWhoWon(cup) {
  const rounds = cup.facts.played.map(({ tables }, index, all) => {
    const number = index + 1;
    const winners = Object.fromEntries(tables.map(({ table, winner }) => [table, winner]));
    const cards = tableCards(tables, (table, name) => showWinners(cards, Object.assign(winners, { [table]: name })));
    showWinners(cards, winners);
    const summary = element("summary", {}, t("Round {number}", { number }));
    /** @returns {[number, string][]} */
    const corrections = () =>
      tables.filter(({ table, winner }) => winners[table] !== winner).map(({ table }) => [number, `${winners[table]}`]);
    return { node: element("details", { open: number === all.length && "" }, summary, cards), corrections };
  });
  const apply = () => {
    const corrections = rounds.flatMap((round) => round.corrections());
    return correctResults(cup, corrections);
  };
  const content = [element("p", {}, t("Tap who really won.")), ...rounds.map(({ node }) => node)];
  openForm(t("Correct a result"), content, [[t("Save the correction"), apply]]);
}

/**
 * Runs `proceed` at once if no tournament is kept, and else only with consent. The harmless answer has the focus.
 * @param {string} consent @param {() => void} proceed
 */
export function unlessKept(consent, proceed) {
  if (!kept()) return proceed();
  const text = t("This browser will forget its tournament, with all names and results. Save the file to keep a copy.");
  const question = element("p", { id: "game-question" }, text);
  const row = answers({ keep: t("Keep the tournament"), proceed: consent });
  const saving = element("button", { type: "button" }, t("Save the file"));
  saving.onclick = (event) => {
    event.stopPropagation();
    saveFile();
  };
  row.firstChild?.after(saving);
  openDialog(question.id, [question, row], (answer) => answer === "proceed" && proceed());
}
