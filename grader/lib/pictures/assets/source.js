// The pane of source code: its marks, its cursor, and its blocks as plain C.
"use strict";

/** @typedef {[source: number, line: number]} Place  The line is 0 at the end. */
/** @typedef {{name: string, text: string}} Source */
/** @typedef {{first: number, last: number, text: string, mode?: string}} Lowered  A block literal's lines, and its C. */

let cursor = 1; // a line: the last that was run, pointed at or chosen
/** @type {Lowered[]} */ let loweredBlocks = [];

const TOKEN = /(\/\/.*|\/\*[^]*?\*\/)|(@?"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(\^|@\w+|\b(?:__block|__weak|__strong|__unsafe_unretained|const|else|for|if|return|self|sizeof|static|struct|typedef|while)\b)|\w+|[^]/g;

/** @type {(source: Source, line: number) => string} */
const codeAt = (source, line) => source.text.split("\n")[line - 1]?.trim() ?? "";

/** @type {(number: number) => HTMLElement|undefined} */
const lineAt = (number) => $("#lines").children[number - 1];

/** @type {(text: string) => HTMLElement[]} */
function colouredLines(text) {
  const lines = [element("code", "")];
  for (const [token, comment, string, keyword] of text.trimEnd().matchAll(TOKEN)) {
    const kind = comment ? "comment" : string ? "string" : keyword && "keyword";
    token.split("\n").forEach((piece, i) => {
      if (i) lines.push(element("code", ""));
      lines.at(-1).append(kind ? element("span", kind, piece) : piece);
    });
  }
  lines.forEach((line) => line.normalize());
  return lines;
}

/** Shows the innermost block that has this line, or all that start on its line.
 * @param {number} line */
function showLowered(line) {
  setCursor(line);
  const around = loweredBlocks.filter(({ first, last }) => first <= line && line <= last);
  const start = Math.max(...around.map(({ first }) => first));
  const listings = around.filter(({ first }) => first === start).flatMap(({ mode, text }) => [
    element("h2", "", fillIn(_("Line {1}, under {2}"), start, mode)),
    element("pre", "", ...colouredLines(text).flatMap((code) => [code, "\n"]))]);
  $("#lowered > div").replaceChildren(...(around.length ? listings : [fillIn(_("Line {1} is not in a block. Choose a line that is."), line)]));
  $("#lowered").showModal();
}

/**
 * @param {Source} source
 * @param {string} whose
 * @param {Set<number>} visited  the lines that can be gone to
 * @param {number[]} blamed      those that the verdict names
 * @param {Lowered[]} lowered
 * @param {(line: number) => void} goToLine
 */
function showSource(source, whose, visited, blamed, lowered, goToLine) {
  loweredBlocks = lowered;
  $("#file").replaceChildren(whose, element("b", "", source.name));
  $("#source i.blamed").hidden = !blamed.length;
  $("#lowered-help").hidden = !lowered.length;
  // Deep indentation would wrap into empty lines.
  $("#lines").replaceChildren(...colouredLines(source.text.replace(/^ {13,}/gm, " ".repeat(12))).map((code, i) => {
    const number = i + 1, line = element("div", "line", code);
    line.classList.toggle("visited", visited.has(number));
    line.classList.toggle("blamed", blamed.includes(number));
    line.dataset.number = number;
    if (lowered.some(({ first }) => first === number))
      line.append(Object.assign(button(_("as C"), () => showLowered(number)), { title: _("Show this block as plain C (c)"), tabIndex: -1 }));
    return Object.assign(line, {
      id: `line-${number}`, role: "option",
      onclick: ({ target }) => target.matches("button") || goToLine(number),
      onpointermove: () => setCursor(number),
    });
  }));
}

/** @param {number} number */
function setCursor(number) {
  if (!lineAt(number)) return;
  cursor = number;
  $(".line.cursor")?.classList.remove("cursor");
  lineAt(number).classList.add("cursor");
  $("#lines").setAttribute("aria-activedescendant", lineAt(number).id);
}

/** Shows the first of these lines that exists, and such of the others as fit.
 * @param {number[]} numbers */
function scrollToLines(numbers) {
  setCursor(numbers.find(lineAt) ?? 1);
  reveal($("#lines"), numbers.map(lineAt), 72);
}

/** @param {{current: number, previous: number, waiting: number}} marks  0 for none */
function markLines(marks) {
  for (const [name, number] of Object.entries(marks)) {
    $(`.line.${name}`)?.classList.remove(name);
    lineAt(number)?.classList.add(name);
    $(`#source i.${name}`).hidden = !number;
  }
}

$("#lines").onkeydown = (event) => {
  const direction = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (direction) scrollToLines([cursor + direction, cursor]);
  else if (event.key === "Enter" && event.target === $("#lines")) lineAt(cursor).click();
  else return;
  event.preventDefault();
};
