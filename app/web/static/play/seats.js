// Who sits where: each seat's mark, name, player and Splits.

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { state } from "../state.js";
import { seatSample } from "./marks.js";
import { nameOf } from "./messages.js";
import { game, setPlayer } from "./session.js";

export function seatsView() {
  const seats = game().computers.map((isComputer, seat) => seatView(seat, isComputer));
  const list = element("ul", { class: "play-seats", "aria-label": t("Players") }, ...seats.map(({ item }) => item));

  function show() {
    for (const seat of seats) seat.show();
  }

  return { list, show };
}

/** @param {number} seat @param {boolean} isComputer */
function seatView(seat, isComputer) {
  const name = nameOf(seat);
  const choice = element(
    "select",
    { "aria-label": t("Who plays for {name}?", { name }) },
    element("option", { value: "person" }, t("Person")),
    element("option", { value: "computer" }, t("Computer")),
  );
  choice.value = isComputer ? "computer" : "person";
  choice.onchange = () => setPlayer(seat, choice.value === "computer");
  const standing = element("span", { class: "standing" });
  const label = element("b", { dir: "auto" }, name);
  const item = element("li", { class: `seat-${seat}` }, seatSample(seat), label, choice, standing);

  function show() {
    const { position, layout } = state.play;
    if (!position || !layout) return;
    const isOut = position.out.includes(seat);
    const splits = layout.splits ? t("Splits: {count}", { count: position.splits[seat] }) : "";
    setText(standing, isOut ? t("Out") : splits);
    item.classList.toggle("out", isOut);
    item.setAttribute("aria-current", String(position.to_move === seat));
  }

  return { item, show };
}
