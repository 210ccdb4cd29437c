// Making elements, keeping the focus, and scrolling: what all of the page's scripts use.
// page_words.h says how their words are translated.
"use strict";

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const $ = (selector, within = document) => within.querySelector(selector);

/** Puts the values in place of {1}, {2}…
 * @type {(sentence: string, ...values: (string|number)[]) => string} */
const fillIn = (sentence, ...values) => sentence.replace(/\{(\d)\}/g, (_, number) => values[number - 1]);

/** @type {(tag: string, className: string, ...children: (Node|string)[]) => HTMLElement} */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @type {(text: string, onclick: (event: Event) => void, className?: string) => HTMLElement} */
const button = (text, onclick, className = "") => Object.assign(element("button", className, text), { onclick });

/** If the focus was among the old children, it goes to the same place among the new.
 * @type {(parent: HTMLElement, children: Node[]) => void} */
function refill(parent, children) {
  const controls = () => [...parent.querySelectorAll("button, summary, [tabindex]")].filter((each) => each.checkVisibility());
  const focused = controls().indexOf(document.activeElement);
  parent.replaceChildren(...children);
  if (focused >= 0) (controls()[focused] ?? controls()[0] ?? parent).focus({ preventScroll: true });
}

/** Scrolls as little as it can to show the parts, taking each in turn that still fits.
 * @type {(pane: HTMLElement, parts: (Element|undefined)[], margin?: number) => void} */
function reveal(pane, parts, margin = 28) {
  const frame = pane.getBoundingClientRect();
  let wanted;
  for (const part of parts.filter(Boolean)) {
    const area = part.getBoundingClientRect(), { left, top, right, bottom } = wanted ?? area;
    const both = {
      left: Math.min(left, area.left), right: Math.max(right, area.right),
      top: Math.min(top, area.top), bottom: Math.max(bottom, area.bottom),
    };
    if (!wanted || (both.right - both.left < pane.clientWidth + 1 && both.bottom - both.top < pane.clientHeight + 1))
      wanted = both;
  }
  if (!wanted) return;
  const shift = (low, high, size) => {
    const room = Math.max(0, Math.min(margin, (size - (high - low)) / 2));
    return Math.min(low - room, Math.max(0, high + room - size));
  };
  pane.scrollBy(shift(wanted.left - frame.left, wanted.right - frame.left, pane.clientWidth),
                shift(wanted.top - frame.top, wanted.bottom - frame.top, pane.clientHeight));
}

/** @type {(pane: HTMLElement, part: Element) => boolean} */
function isInView(pane, part) {
  const frame = pane.getBoundingClientRect(), area = part.getBoundingClientRect();
  return area.left > frame.left - 1 && area.right < frame.left + pane.clientWidth + 1 &&
    area.top > frame.top - 1 && area.bottom < frame.top + pane.clientHeight + 1;
}
