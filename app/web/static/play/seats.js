// Who sits where: each seat's mark, name, player and Splits.

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { seatSample } from "./marks.js";
import { nameOf } from "./messages.js";
import { keptGame } from "./session.js";

export function seatsView(session) {
  const seats = keptGame().computers.map((isComputer, seat) => seatView(session, seat, isComputer));
  const list = element("ul", { class: "play-seats", "aria-label": t("Players") }, ...seats.map(({ item }) => item));

  function show() {
    for (const seat of seats) seat.show();
  }

  return { list, show };
}

function seatView(session, seat, isComputer) {
  const name = nameOf(seat);
  const choice = element(
    "select",
    { "aria-label": t("Who plays for {name}?", { name }) },
    element("option", { value: "person" }, t("Person")),
    element("option", { value: "computer" }, t("Computer")),
  );
  choice.value = isComputer ? "computer" : "person";
  choice.onchange = () => session.seat(seat, choice.value === "computer");
  const standing = element("span", { class: "standing" });
  const label = element("b", { dir: "auto" }, name);
  const item = element("li", { class: `seat-${seat}` }, seatSample(seat), label, choice, standing);

  function show() {
    const { position, layout } = session;
    if (!position) return;
    const isOut = position.out.includes(seat);
    const splits = layout.splits ? t("Splits: {count}", { count: position.splits[seat] }) : "";
    setText(standing, isOut ? t("Out") : splits);
    item.classList.toggle("out", isOut);
    item.setAttribute("aria-current", position.to_move === seat);
  }

  return { item, show };
}
