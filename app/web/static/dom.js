// Building elements.

export const byId = (id) => document.getElementById(id);

// Strings among the children become text nodes, so that nothing a user types is read as markup.
// An attribute that is a function listens ("onclick"). What is false, null or undefined is left out.
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
    else if (isGiven(value)) node.setAttribute(name, value);
  }
  node.append(...children.filter(isGiven));
  return node;
}

const isGiven = (value) => value !== false && value !== null && value !== undefined;

// A screen reader says a live text again whenever it is set, so the same text is left alone.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
