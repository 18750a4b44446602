// Remembers what is entered under "Measure your printer", and shows it wherever it applies.

import { byId, element } from "../dom.js";
import { t } from "../i18n.js";
import { CORRECTIONS, calibration, rememberCalibration } from "../kit/calibration.js";
import { fieldOf } from "../kit/catalogue.js";
import { rememberedIn, settle, without } from "../kit/kit.js";
import { go } from "../navigation.js";
import { required } from "../required.js";
import { state } from "../state.js";
import { keep } from "../storage.js";

const CARD = "calibrate"; // and its product

/** @param {string} name */
const correction = (name) => required(fieldOf(CARD, name));

export function showPrinter() {
  const { place, run } = state;
  const isMeasuring = place.card === CARD;
  if (isMeasuring && run.state === "done" && run.read) remember(run.read.settings);
  const { fields, used } = settle(place);
  const remembered = isMeasuring ? calibration() : rememberedIn(place.kit);
  const names = CORRECTIONS.filter((name) => name in remembered && fields.has(name));
  /** @param {string} name */
  const line = (name) => {
    const { label, choices } = correction(name);
    const shown = choices.find(({ value }) => value === remembered[name])?.label ?? remembered[name];
    const unused = !(name in used) && element("small", {}, t("This kit doesn't need it."));
    return element("li", {}, `${label}: `, element("b", {}, shown), " ", unused);
  };
  byId("printer").hidden = !names.length;
  byId("printer-values").replaceChildren(...names.map(line));
}

/** Only what the server has read, and only what differs from a true printer. @param {Texts} settings */
function remember(settings) {
  const differing = CORRECTIONS.filter((name) => settings[name] !== correction(name).default);
  rememberCalibration(Object.fromEntries(differing.map((name) => [name, settings[name]])));
}

byId("printer-clear").onclick = () => {
  const { card, kit } = state.place;
  rememberCalibration({});
  byId("download").focus({ preventScroll: true }); // this button is about to go
  go({ kit: card === CARD ? { ...kit, values: without(kit.values, CORRECTIONS) } : kit }, { replace: true });
  keep({ kits: without(state.kept.kits, [CARD]) }); // or opening that card would bring them back
};
