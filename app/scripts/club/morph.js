// Redraws a club's page in place.
/* exported morph */

/**
 * Makes the children of `old` like those of `fresh`, and keeps what a person is in the middle of: the focus, what
 * they have typed or chosen, and what they have unfolded. Elements are matched by id, or else by their order.
 * @param {Element} old
 * @param {ParentNode} fresh
 */
function morph(old, fresh) {
  /** @param {Node} node */
  const keyOf = (node) => `${node.nodeName}#${node instanceof Element ? node.id : ""}`;
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of old.childNodes) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);

  const wanted = [...fresh.childNodes].map((node) => {
    const kept = spare.get(keyOf(node))?.shift();
    if (kept instanceof Element && node instanceof Element) {
      for (const name of kept.getAttributeNames()) if (name !== "open" && !node.hasAttribute(name)) kept.removeAttribute(name);
      for (const { name, value } of node.attributes) if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
      morph(kept, node);
    } else if (kept && kept.nodeValue !== node.nodeValue) {
      kept.nodeValue = node.nodeValue;
    }
    return kept ?? node;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  wanted.forEach((node, place) => old.childNodes[place] === node || old.insertBefore(node, old.childNodes[place] ?? null));
}
