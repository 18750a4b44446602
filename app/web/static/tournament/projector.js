// The tournament's screen for the whole room: no controls, and names as large as fit.

import { byId } from "../dom.js";
import { go } from "../navigation.js";
import { state } from "../state.js";
import { measureWords, widthInEms } from "./names.js";

const SMALLEST_PX = 17; // below this nobody could read it, so the tables scroll
const LINES_AT_LARGEST = 12;
const UNBROKEN_SHARE = 0.9; // of the names; the few longer ones take two lines
const BESIDE_NAME_EMS = 3.9; // the table's number, the seat's mark and the padding

const isProjected = () => state.place.view === "tournament" && Boolean(state.place.isZoomed);

/** @param {boolean} isZoomed */
function project(isZoomed) {
  go({ isZoomed }, { replace: true });
  byId(isZoomed ? "cup-leave" : "cup-project").focus();
  // Where the browser refuses, it still fills the window.
  if (isZoomed) byId("tournament-view").requestFullscreen?.().catch(Boolean);
}

export function showProjector() {
  const view = byId("tournament-view");
  if (!isProjected() && document.fullscreenElement === view) document.exitFullscreen();
  view.classList.toggle("projected", isProjected());
}

export function fitNames() {
  const wall = byId("cup-wall");
  wall.style.fontSize = "";
  for (const name of wall.querySelectorAll("span")) measureWords(name); // the font may have come since
  wall.style.setProperty("--card", `${nameEms(wall) + BESIDE_NAME_EMS}em`);
  if (!isProjected()) return;
  for (let size = innerHeight / LINES_AT_LARGEST; size >= SMALLEST_PX; size *= 0.96) {
    wall.style.fontSize = `${size}px`;
    if (wall.scrollHeight <= wall.clientHeight && wall.scrollWidth <= wall.clientWidth) break;
  }
}

/** @param {HTMLElement} wall */
function nameEms(wall) {
  const widths = [...wall.querySelectorAll(".cup-table bdi")].map((name) => widthInEms(name.textContent, 700));
  return widths.sort((one, other) => one - other)[Math.floor(UNBROKEN_SHARE * widths.length)] ?? 0;
}

export function startProjector() {
  byId("cup-project").onclick = () => project(true);
  byId("cup-leave").onclick = () => project(false);
  addEventListener("keydown", ({ key }) => key === "Escape" && isProjected() && project(false));
  addEventListener("fullscreenchange", () => !document.fullscreenElement && isProjected() && project(false));
  addEventListener("resize", fitNames);
  document.fonts.addEventListener("loadingdone", fitNames);
}
