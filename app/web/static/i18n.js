// The page's words in the visitor's language.

const ATTRIBUTES = ["aria-label", "alt", "title", "placeholder"];
const englishOf = new WeakMap();
let words = {};

export function t(english, fields = {}) {
  const text = Object.hasOwn(words, english) ? words[english] : english;
  return text.replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);
}

// Translates the static HTML: the text of what has `data-t`, and the attributes named by `data-t-alt` and the like.
export function translatePage(lang, translations) {
  words = translations;
  document.documentElement.lang = lang;
  for (const node of document.querySelectorAll("[data-t]")) {
    if (!englishOf.has(node)) englishOf.set(node, node.textContent.trim().replace(/\s+/g, " "));
    node.textContent = t(englishOf.get(node));
  }
  for (const name of ATTRIBUTES) {
    const marker = `data-t-${name}`;
    for (const node of document.querySelectorAll(`[${marker}]`)) node.setAttribute(name, t(node.getAttribute(marker)));
  }
}
