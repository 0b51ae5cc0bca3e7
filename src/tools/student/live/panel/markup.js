// Makes the panel's elements. All that it shows is put in as text, never as markup.

/* global make */
/* exported holding, noteChange, prose */

/** What each part last showed, so that news of another keeps its selection and its focus. */
const lastShown = new Map();

/**
 * Notes what a part is to show, and returns whether it showed something else before.
 * @param {string} part
 * @param {unknown} content
 */
function noteChange(part, content) {
  const old = lastShown.get(part);
  lastShown.set(part, JSON.stringify(content));
  return old !== lastShown.get(part);
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function holding(tag, className, children) {
  const holder = make(tag);
  holder.className = className;
  holder.append(...children);
  return holder;
}

/** @param {string} text With its code between backticks. */
function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? make("code", part) : part));
}
