// The dialog before a game: who plays and, unless a sheet has settled them, the deck and the rules.

import { messageOf } from "../api.js";
import { element, setText } from "../dom.js";
import { answers, openDialog } from "../game/dialog.js";
import { t } from "../i18n.js";
import { fieldOf } from "../kit/catalogue.js";
import { freshSeed } from "../kit/kit.js";
import { required } from "../required.js";
import { state } from "../state.js";
import { freshDeck } from "./decks.js";

const LONGEST_NAME = 80;

/**
 * It opens as the last game was set up.
 * @param {(PlayableDeck & {sheet: GameSheet | null}) | null} given @param {(game: EntagonGame) => void} onStart
 */
export function askWhoPlays(given, onStart) {
  const last = state.kept.entagon;
  const named = given?.names?.length ? given.names : null;
  const players = choiceOf("players", String(given?.deck.players ?? last?.deck.players ?? 2));
  const rules = choiceOf("rules", given?.rules ?? last?.rules ?? "house");
  const decks = { starter: t("Starter kit"), entagon: t("Whole deck") };
  const deck = select(decks, last?.sheet?.card === "entagon" ? "entagon" : "starter");
  const most = Math.max(...Array.from(players.options, ({ value }) => Number(value)));
  const seats = Array.from({ length: most }, (_, seat) => {
    const usual = last?.seats[seat] ?? (seat ? "easy" : "person");
    return seatRow(seat, named?.[seat] ? "person" : usual, (named ?? last?.names)?.[seat] ?? "");
  });
  const showSeats = () => {
    for (const [seat, { row }] of seats.entries()) row.hidden = seat >= Number(players.value);
  };
  players.onchange = showSeats;
  showSeats();

  const heading = element("h2", { id: "entagon-setup-heading", tabindex: -1, autofocus: "" }, t("Who plays"));
  const problem = element("p", { class: "error", role: "alert" });
  const buttons = answers({ cancel: t("Cancel") });
  buttons.append(element("input", { type: "submit", class: "button primary", value: t("Play") }));
  const form = element(
    "form",
    { class: "entagon-setup" },
    !given && labelled(t("Players"), players),
    ...seats.map(({ row }) => row),
    !given && labelled(t("Triangles"), deck),
    !given && labelled(t("Rules"), rules),
    problem,
    buttons,
  );

  async function start() {
    const seated = seats.slice(0, Number(players.value));
    const card = deck.value === "starter" ? "starter" : "entagon";
    const dealt = given ?? (await freshDeck(card, seated.length, rules.value));
    const dialog = form.closest("dialog");
    if (!dialog?.open) return;
    dialog.close();
    const names = seated.map(({ name }) => name.value.trim());
    onStart({
      deck: dealt.deck,
      printed: dealt.printed,
      sheet: dealt.sheet,
      isFromSheet: Boolean(given),
      rules: rules.value,
      seed: Number(freshSeed()),
      seats: seated.map(({ holder }) => holder.value),
      names: names.some(Boolean) ? names : [],
      moves: [],
      isUnderWay: false,
    });
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    start().catch((error) => setText(problem, messageOf(error)));
  };
  openDialog(heading.id, [heading, form]);
}

/** @param {number} seat @param {string} heldBy @param {string} called */
function seatRow(seat, heldBy, called) {
  const player = t("Player {number}", { number: seat + 1 });
  const name = element("input", {
    type: "text",
    value: called,
    placeholder: player,
    "aria-label": player,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
  });
  const holders = {
    person: t("Person"),
    easy: t("Computer: easy"),
    medium: t("Computer: medium"),
    hard: t("Computer: hard"),
  };
  const holder = select(holders, heldBy);
  holder.ariaLabel = t("Who plays for {name}?", { name: player });
  return { name, holder, row: element("div", { class: `entagon-seat-row seat-${seat}` }, name, holder) };
}

/** The choices of one of the kit's own fields. @param {string} field @param {string} value */
function choiceOf(field, value) {
  const { choices } = required(fieldOf("entagon", field));
  return select(Object.fromEntries(choices.map((each) => [each.value, each.label])), value);
}

/** @param {Texts} labels By value. @param {string} value */
function select(labels, value) {
  const options = Object.entries(labels).map(([each, label]) => element("option", { value: each }, label));
  return Object.assign(element("select", {}, ...options), { value });
}

/** @param {string} label @param {HTMLElement} control */
const labelled = (label, control) => element("label", {}, element("b", {}, label), control);
