// The pictured choices that the page opens on.

import { byId, element } from "./dom.js";
import { catalogue } from "./kit/catalogue.js";
import { openCard } from "./navigation.js";

export function buildHome() {
  for (const card of catalogue().cards) byId(card.first ? "first-cards" : "other-cards").append(tile(card));
}

/** @param {Card} card */
function tile({ id, label, tagline, picture, first }) {
  const link = element(
    "a",
    { href: `/?${new URLSearchParams({ card: id })}`, "data-card": id },
    element("img", { src: picture ?? "/static/icon.svg", alt: "", loading: first ? null : "lazy" }),
    element("span", {}, element("b", {}, label), " ", element("small", {}, tagline)),
  );
  leadsTo(link, () => openCard(id));
  return element("li", {}, link);
}

/**
 * A plain click stays in this page. Opening the link in a new tab is left to the browser.
 * @param {HTMLElement} link @param {() => void} follow
 */
export function leadsTo(link, follow) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  });
}
