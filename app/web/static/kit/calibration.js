// What was measured of the visitor's printer. It is in the browser's own storage, and so outlives the tab.

const KEY = "kitgen:printer";
export const CORRECTIONS = ["flip", "offset", "scale"];

/** As it is now, since another tab may have changed it. @returns {Texts} */
export function calibration() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {}; // storage is switched off
  }
}

/** @param {Texts} corrections */
export function rememberCalibration(corrections) {
  try {
    if (Object.keys(corrections).length) localStorage.setItem(KEY, JSON.stringify(corrections));
    else localStorage.removeItem(KEY);
  } catch {
    // Storage is full, or switched off. The page then doesn't say that it remembers.
  }
}
