// Playing on the screen. The server knows the rules; this only lists the moves made and shows its answers.

import { ask, byId, element, say, work } from "./shared.js";

const SHAPES = ["circle", "square", "diamond", "star"];
const THINKING_MS = 350; // long enough to follow the computer's moves

let options;
let state;

const SEPARATOR_OUTSIDE_QUOTES = /[,;](?=(?:[^"]*"[^"]*")*[^"]*$)/;

const isComputer = (seat) => byId(`seat-${seat}`).value === "computer";
const codes = (history) => history.map(({ code }) => code);

function seatName(seat) {
  const typed = options.names?.split(SEPARATOR_OUTSIDE_QUOTES)[seat]?.trim();
  const name = typed?.replace(/^"(.*)"$/, "$1");
  return `${name || `Player ${seat + 1}`} (${SHAPES[seat]} ${seat + 1})`;
}

export function startGame(values) {
  options = values;
  const seats = Array.from({ length: Number(options.players) }, (_, seat) => {
    const choice = element("select", { id: `seat-${seat}` }, element("option", {}, "person"), element("option", {}, "computer"));
    choice.value = seat ? "computer" : "person";
    choice.onchange = () => goTo(codes(state.history));
    return element("div", { class: "field" }, element("label", { for: choice.id }, seatName(seat)), choice);
  });
  byId("seats").replaceChildren(...seats);
  byId("play-heading").focus();
  goTo([]);
}

function goTo(moves) {
  const playing = [byId("play-heading"), document.body, ...byId("offers").children].includes(document.activeElement);
  byId("offers").replaceChildren();
  return work(async (signal) => {
    say("");
    state = await ask("play/state", { ...options, moves }, signal);
    while (state.winner === null && isComputer(state.to_move)) {
      show();
      const answer = ask("play/computer", { ...options, moves: codes(state.history) }, signal);
      const [next] = await Promise.all([answer, new Promise((wake) => setTimeout(wake, THINKING_MS))]);
      signal.throwIfAborted();
      state = next;
    }
    show();
    if (playing) (byId("offers").firstChild ?? byId("restart")).focus({ preventScroll: true });
  });
}

function show() {
  const { to_move: seat, winner, history, splits } = state;
  const last = history.at(-1);
  const news = [
    last && `${seatName(last.seat)} traced ${last.segment}.`,
    ...state.out.map((other) => `${seatName(other)} is out.`),
    winner === null && splits && `Splits left: ${splits[seat]}.`,
  ];
  byId("position").src = `data:image/svg+xml,${encodeURIComponent(state.picture)}`;
  byId("rules").textContent = state.rules;
  byId("advice").textContent = news.filter(Boolean).join(" ");
  const doing = isComputer(seat) ? "is thinking…" : "is to move: choose a gold number.";
  byId("turn").textContent = winner === null ? `${seatName(seat)} ${doing}` : `${seatName(winner)} wins!`;
  byId("undo").disabled = !history.some((move) => !isComputer(move.seat));
  byId("hint").hidden = !state.has_solver;
  byId("hint").disabled = winner !== null || isComputer(seat);
  byId("split-choice").hidden = isComputer(seat) || !state.moves.some(({ split }) => split);
  byId("split").checked = byId("split").disabled = state.moves.every(({ split }) => split);
  showOffers();
}

function showOffers() {
  const moves = isComputer(state.to_move) ? [] : state.moves.filter(({ split }) => split === byId("split").checked);
  const buttons = moves.map(({ code, segment, split, x, y }) => {
    const name = `${split ? "Split and trace" : "Trace"} segment ${segment}`;
    const button = element("button", { type: "button", "data-code": code, "aria-label": name }, String(segment));
    Object.assign(button.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    button.onclick = () => goTo([...codes(state.history), code]);
    return button;
  });
  byId("offers").replaceChildren(...buttons);
}

function hint() {
  return work(async (signal) => {
    say("Solving…");
    const { winning } = await ask("play/hint", { ...options, moves: codes(state.history) }, signal);
    const best = [...byId("offers").children].filter((button) => winning?.includes(button.dataset.code));
    for (const button of best) button.classList.add("winning");
    const verdict = best.length
      ? `You can force a win by ${best.map((button) => button.textContent).join(" or ")}.`
      : "Against perfect play every move loses, but your rival may slip.";
    byId("advice").textContent = winning ? verdict : "Undecided: this position is too large to solve. Ask again later.";
    say("");
  });
}

byId("undo").onclick = () => goTo(codes(state.history.slice(0, state.history.findLastIndex(({ seat }) => !isComputer(seat)))));
byId("restart").onclick = () => goTo([]);
byId("hint").onclick = hint;
byId("split").onchange = showOffers;
