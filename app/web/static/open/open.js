// "Open a file" on the first screen. What the file holds decides where it leads.

import { Refusal } from "../api.js";
import { byId, setText } from "../dom.js";
import { t } from "../i18n.js";
import { freshKit, withValue } from "../kit/kit.js";
import { go } from "../navigation.js";
import { on, state } from "../state.js";
import { openTournament } from "../tournament/tournament.js";
import { openedAmong } from "./reading.js";

const PLACES = { saved: { card: "print", field: "saved" }, kit: { card: "kit-file", field: "file" } };

export function offerOpening() {
  const input = byId("open-file");
  let reading = new AbortController();
  const startAfresh = () => {
    reading.abort();
    reading = new AbortController();
    for (const id of ["open-status", "open-error"]) setText(byId(id), "");
    return reading.signal;
  };
  input.onchange = async () => {
    const files = [...(input.files ?? [])];
    if (!files.length) return;
    input.value = ""; // so that the same file can be opened again, once it is mended
    const signal = startAfresh();
    setText(byId("open-status"), t("Reading the file…"));
    try {
      await follow(await openedAmong(files, "", signal), signal);
    } catch (error) {
      if (!signal.aborted)
        setText(byId("open-error"), error instanceof Refusal ? error.message : t("That didn't work."));
    }
    if (signal.aborted) return;
    setText(byId("open-status"), "");
    byId("opening").scrollIntoView({ block: "nearest" }); // a file may be dropped far from it
  };
  for (const move of /** @type {const} */ (["place", "arrival"])) {
    on(move, () => state.place.view !== "home" && startAfresh());
  }
}

/** @param {Opened} opened @param {AbortSignal} signal */
async function follow({ kind, upload }, signal) {
  signal.throwIfAborted();
  if (kind === "tournament") return openTournament(upload);
  const { card, field } = PLACES[kind];
  go({ view: "kit", card, kit: withValue(freshKit(), field, { upload }), page: 1 });
}
