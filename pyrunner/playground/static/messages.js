// The page's own words. Their translations come from the runner's catalogue, and the English is the key.

let catalogue = {};

export const language = () => document.documentElement.lang;

export const gettext = (message, slots = {}) =>
  (Object.hasOwn(catalogue, message) ? catalogue[message] : message).replace(/\{(\w+)\}/g, (_, name) => slots[name]);

// What index.html says, found before anything else is put into the page.
const written = [];
for (const element of document.querySelectorAll("title, body *")) {
  const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
  const attributes = ["aria-label", "placeholder"].map((name) => element.getAttributeNode(name));
  for (const node of [...texts, ...attributes]) if (node?.nodeValue.trim()) written.push([node, node.nodeValue.trim()]);
}

export function speak(lang, messages) {
  catalogue = messages;
  document.documentElement.lang = lang;
  for (const [node, message] of written) node.nodeValue = gettext(message);
}
