// Edits kept in the browser. They are filed under the original text, so a file changed on disk starts afresh.

const keyOf = (offer) => JSON.stringify([offer.name, offer.puzzle, offer.rules]);

export function keep(offer, edits) {
  localStorage.setItem(keyOf(offer), JSON.stringify(edits));
}

export function kept(offer) {
  return JSON.parse(localStorage.getItem(keyOf(offer))) ?? fromEarlierRelease(offer);
}

// An upgrade changes the shipped rules too, and must not lose edits. A tab with no edit takes the new text.
function fromEarlierRelease(offer) {
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  const outline = (rules) => rules.map(({ name, text }) => [name, offer.released.includes(name) || text]);
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(`[${JSON.stringify(offer.name)},`))) {
    const [, puzzle, rules] = JSON.parse(key);
    const edits = JSON.parse(localStorage.getItem(key));
    if (!same(puzzle, offer.puzzle) || !same(outline(rules), outline(offer.rules))) continue;
    if (same([edits.puzzle, edits.rules, edits.without], [puzzle, rules, offer.without])) continue;
    return { ...edits, rules: edits.rules.map((file, at) => (same(file, rules[at]) ? { ...offer.rules[at] } : file)) };
  }
  return null;
}
