// Makes the few elements that the player lays over its canvas. Their styles are inline, so a page needs no sheet for them.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  style: string,
  text = '',
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.style.cssText = style;
  made.textContent = text;
  return made;
}
