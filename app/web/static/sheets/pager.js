// Previous, next, and the list of the pages by name.

import { element } from "../dom.js";
import { t } from "../i18n.js";
import { required } from "../required.js";

/**
 * @param {HTMLElement} pager @param {SheetPage[]} pages @param {number} number @param {(page: number) => void} turnTo
 */
export function showPager(pager, pages, number, turnTo) {
  if (!pager.firstChild) build(pager, turnTo);
  const list = required(pager.querySelector("select"));
  const names = pages.map(({ name }, index) => `${index + 1}/${pages.length} · ${name}`);
  if (names.join() !== [...list.options].map((option) => option.textContent).join()) {
    list.replaceChildren(...names.map((name, index) => element("option", { value: index + 1 }, name)));
  }
  list.value = String(number);
  for (const control of pager.children) control.toggleAttribute("disabled", pages.length < 2);
}

/** @param {HTMLElement} pager @param {(page: number) => void} turnTo */
function build(pager, turnTo) {
  const list = element("select", { "aria-label": t("Page"), onchange: () => turnTo(Number(list.value)) });
  /** @param {number} by @param {string} label @param {string} sign */
  const step = (by, label, sign) => {
    const onclick = () => turnTo(((list.selectedIndex + by + list.length) % list.length) + 1);
    return element("button", { type: "button", "aria-label": label, onclick }, sign);
  };
  pager.append(step(-1, t("Previous page"), "‹"), list, step(1, t("Next page"), "›"));
}
