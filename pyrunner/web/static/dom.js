// Text only ever enters the page as text nodes.

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const paragraph = (text, className = "") => make("p", { className }, text);
