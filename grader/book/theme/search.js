// Searches the sections in search-index.js, which hooks.py writes. It looks for
// the letters as typed, so it finds __forwarding, and a word in a Chinese sentence.
"use strict";

/** @typedef {[url: string, page: string, heading: string, text: string]} Section */

const MOST_RESULTS = 40, BEFORE_A_MATCH = 40, EXCERPT = 170;
const dialog = $("#search"), query = $("input", dialog);

// The book has a space between Chinese and Latin letters, which a reader may not type.
const SCRIPT_CHANGE = /\p{sc=Han}(?=\w)|\w(?=\p{sc=Han})/gu;

/** @type {(text: string) => RegExp} */
const patternOf = (text) => new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(SCRIPT_CHANGE, "$& ?"), "gi");

/** @type {(tag: string, ...children: (Node|string)[]) => HTMLElement} */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @type {(text: string, patterns: RegExp[]) => (Node|string)[]} */
const marked = (text, patterns) => text.split(new RegExp(`(${patterns.map(({ source }) => source).join("|")})`, "i"))
  .map((piece, i) => (i % 2 ? element("mark", piece) : piece));

/** A match in the heading counts for more than many in the text.
 * @type {(section: Section, pattern: RegExp) => number} */
const weight = ([, , heading, text], pattern) =>
  (heading.match(pattern) ? 10 : 0) + Math.min(text.match(pattern)?.length ?? 0, 9);

/** @type {(section: Section, patterns: RegExp[]) => HTMLElement} */
function resultOf([url, page, heading, text], patterns) {
  const match = patterns.map((pattern) => text.matchAll(pattern).next().value).find(Boolean);
  const start = Math.max(0, (match?.index ?? 0) - BEFORE_A_MATCH), end = start + EXCERPT;
  const excerpt = `${start ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
  const link = element("a", element("small", page === heading ? "" : page),
    element("b", ...marked(heading, patterns)), element("span", ...marked(excerpt, patterns)));
  link.href = dialog.dataset.top + (match ? url.replace("#", `?${new URLSearchParams({ found: match[0] })}#`) : url);
  return element("li", link);
}

function search() {
  if (!window.searchIndex) return; // this is called again when it has loaded
  const terms = query.value.split(/\s+/).filter(Boolean), patterns = terms.map(patternOf), phrase = patternOf(terms.join(" "));
  const rank = (section) => patterns.reduce((sum, pattern) => sum + weight(section, pattern), 100 * weight(section, phrase));
  const found = !terms.length ? [] : searchIndex.filter((section) => patterns.every((pattern) => weight(section, pattern)))
    .map((section) => ({ section, rank: rank(section) })).sort((a, b) => b.rank - a.rank);
  $("output", dialog).value = !terms.length ? "" : found.length ? fillIn(words.search_found, { count: found.length }) : words.search_nothing;
  $("ol", dialog).replaceChildren(...found.slice(0, MOST_RESULTS).map(({ section }) => resultOf(section, [phrase, ...patterns])));
}

function openSearch() {
  if (!$("#search-index"))
    document.head.append(Object.assign(element("script"), { id: "search-index", src: `${dialog.dataset.top}search-index.js`, onload: search }));
  dialog.showModal();
  query.select();
}

/** After a result is chosen, goes on from the section's heading to the words themselves. */
function showFound() {
  const found = new URLSearchParams(location.search).get("found"), heading = $(":target");
  if (!found || !heading) return;
  const walker = document.createTreeWalker($("article"), NodeFilter.SHOW_TEXT);
  walker.currentNode = heading;
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement;
    if (heading.contains(node) || parent.closest("[data-unsearched]") || !node.data.includes(found)) continue;
    node.replaceWith(...marked(node.data, [patternOf(found)]));
    if (performance.getEntriesByType("navigation")[0]?.type === "navigate") $("mark", parent).scrollIntoView({ block: "center" });
    return;
  }
}

$("#open-search").onclick = openSearch;
query.oninput = search;
dialog.onclick = ({ target }) => { if (target === dialog || target.closest("a, button")) dialog.close(); };
dialog.onkeydown = (event) => {
  const stops = [query, ...$$("a", dialog)], move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  event.stopPropagation(); // Material turns the page on n and p
  if (event.isComposing) return;
  if (move) stops[stops.indexOf(document.activeElement) + move]?.focus();
  else if (event.key === "Enter" && event.target === query) stops[1]?.click();
  else return;
  event.preventDefault();
};
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea")) return;
  event.preventDefault();
  openSearch();
});
addEventListener("load", showFound);
