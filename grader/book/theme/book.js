// Makes the header and the parts in parts.html work: traces, questions and predictions.
"use strict";

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const $ = (selector, within = document) => within.querySelector(selector);
/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
/** @type {(sentence: string, values: Record<string, number>) => string} */
const fillIn = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => values[name]);
/** @type {(part: HTMLElement) => string} */
const keyOf = (part) => `${pageName}#${part.id}`;

/** @param {HTMLElement} part  an example or a table of predictions */
function closeTrace(part) {
  $("iframe", part)?.remove();
  $(".trace", part).hidden = true;
  $$("[data-trace]", part).forEach((button) => button.setAttribute("aria-expanded", false));
}

/** A trace is loaded only now.
 * @param {HTMLElement} button */
function toggleTrace(button) {
  const part = button.closest(".example, .predictions"), panel = $(".trace", part);
  const wasOpen = button.getAttribute("aria-expanded") === "true";
  closeTrace(part);
  if (wasOpen) return;
  const frame = Object.assign(document.createElement("iframe"), { src: button.dataset.trace, title: panel.dataset.title });
  // With the focus there, the arrow keys step.
  frame.onload = () => frame.focus({ preventScroll: true });
  $("a", panel).href = frame.src;
  $("button", panel).onclick = () => { closeTrace(part); button.focus(); };
  panel.append(frame);
  panel.hidden = false;
  button.setAttribute("aria-expanded", true);
  panel.scrollIntoView({ block: "nearest" });
}

/** As for the grader, case, spacing and full-width letters do not count. Nor do quotes.
 * @type {(text: string) => string} */
const essence = (text) => text.normalize("NFKC").toLowerCase().replace(/["“”]/g, "").trim().replace(/\s+/g, " ");

/** A guess that is a part of the output, or has more around it, may mean the same. Its reader marks that.
 * @type {(guess: string, printed: string) => "right" | "wrong" | "unmarked"} */
function markOf(guess, printed) {
  const [said, shown] = [guess, printed].map((text) => essence(text).match(/[\p{L}\p{N}]+/gu) ?? []);
  if (!shown.length) return "unmarked";
  if (`${said}` === `${shown}`) return "right";
  const isPart = said.length < shown.length && said.every((word) => shown.includes(word));
  return isPart || `,${said},`.includes(`,${shown},`) ? "unmarked" : "wrong";
}

/** @param {HTMLElement} question */
function setUpQuestion(question) {
  const field = $("textarea", question), markKey = `${keyOf(question)}/mark`;
  const show = (guess, mark) => {
    question.classList.toggle("answered", Boolean(guess));
    question.dataset.mark = mark ?? markOf(guess ?? "", question.dataset.printed);
    $("output", question).value = guess ?? "";
  };
  const commit = (guess, mark = null) => {
    remember(keyOf(question), guess);
    remember(markKey, mark);
    show(guess, mark);
    (guess ? $(".guess", question) : field).focus();
  };
  $("form", question).onsubmit = (event) => {
    event.preventDefault();
    field.value = field.value.trim();
    if (field.reportValidity()) commit(field.value);
  };
  for (const button of $$(".marking button", question)) button.onclick = () => commit($("output", question).value, button.value);
  $(".again", question).onclick = () => commit(null);
  show(recall(keyOf(question)), recall(markKey));
}

/** @param {HTMLFormElement} form */
function setUpPredictions(form) {
  const fields = $$("input", form);
  const judge = () => {
    for (const field of fields) {
      const guess = essence(field.value);
      field.parentNode.className = !guess ? "" : guess === essence(field.dataset.printed) ? "is-right" : "is-wrong";
    }
    const right = $$(".is-right", form).length, total = fields.length;
    $("output", form).value = right === total ? words.all_right : fillIn(words.score, { right, total });
  };
  form.oninput = ({ target }) => {
    target.parentNode.className = "";
    $("output", form).value = "";
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    remember(keyOf(form), Object.fromEntries(new FormData(form)));
    judge();
  };
  const saved = recall(keyOf(form));
  if (!saved) return;
  for (const field of fields) field.value = saved[field.name] ?? "";
  judge();
}

/** A heading has the same id in every language.
 * @param {HTMLAnchorElement} link */
function keepPlace(link) {
  const heading = $$("article :is(h2, h3)").findLast((each) => each.getBoundingClientRect().top < innerHeight / 3);
  link.hash = heading?.id ?? "";
}

$$("[data-trace]").forEach((button) => { button.onclick = () => toggleTrace(button); });
$$(".question").forEach(setUpQuestion);
$$(".predictions").forEach(setUpPredictions);
$$(".language").forEach((link) => { link.onclick = () => keepPlace(link); });

setDark(isDark());
$("#dark").onclick = () => {
  setDark(!isDark());
  remember("dark", isDark() === systemIsDark.matches ? null : isDark());
};

const contents = $("#contents"), thisPage = $("[aria-current]", contents) ?? $("a", contents);
const scrollToThisPage = () => { contents.scrollTop = thisPage.offsetTop - contents.clientHeight / 3; };

/** In a narrow window, the contents lie over the page.
 * @param {boolean} open */
function showContents(open) {
  contents.classList.toggle("open", open);
  $("#open-contents").setAttribute("aria-expanded", open);
  if (!open) return;
  scrollToThisPage();
  thisPage.focus({ preventScroll: true });
}

scrollToThisPage();
addEventListener("click", ({ target }) => showContents(Boolean(target.closest("#open-contents")) && !contents.matches(".open")));
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !contents.matches(".open")) return;
  showContents(false);
  $("#open-contents").focus();
});
