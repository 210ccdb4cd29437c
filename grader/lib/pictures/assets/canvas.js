// Shows a picture at one scale for the whole run, and scrolls to what changed.
// Pictures are the only markup that is inserted, and svg.c has escaped their text.
"use strict";

const SMALLEST_SCALE = 0.92; // which makes 12 px text 11 px
const LARGEST_SCALE = 1.2, MARGIN = 8, SCROLL_STEP = 60;
const CHANGES = ".changed, .box.new .outline";

/** @type {"readable" | "fit" | number} */
let zoom = "readable";

/** @type {(canvas: HTMLElement, run: Run) => void} */
function scalePicture(canvas, run) {
  const svg = $("svg", canvas), width = run.width + 2 * MARGIN, height = run.height + 2 * MARGIN;
  const fit = Math.min((canvas.offsetWidth - 2) / width, (canvas.offsetHeight - 2) / height, LARGEST_SCALE);
  const scale = zoom === "fit" ? fit : zoom === "readable" ? Math.max(fit, SMALLEST_SCALE) : zoom;
  svg.dataset.scale = scale;
  svg.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  svg.setAttribute("width", width * scale);
  svg.setAttribute("height", height * scale);
}

/** Offers a way to the changes that the window has no room for.
 * @param {HTMLElement} canvas */
function offerTheRest(canvas) {
  const unseen = [...canvas.querySelectorAll(CHANGES)].filter((part) => !isInView(canvas, part));
  const offer = $(".beyond", canvas.parentNode);
  if (!unseen.length && offer === document.activeElement) canvas.focus();
  Object.assign(offer, {
    hidden: !unseen.length,
    textContent: fillIn(_("Show the other changes ({1})"), unseen.length),
    onclick: () => reveal(canvas, unseen),
  });
}

/** `subjects` are the ids of the boxes that the story tells of.
 * @type {(canvas: HTMLElement, markup: string, subjects: number[], isNews: boolean) => void} */
function showPicture(canvas, markup, subjects, isNews) {
  const svg = $("svg", canvas);
  svg.innerHTML = markup;
  const all = (selector) => [...svg.querySelectorAll(selector)];
  if (!isNews) {
    all(".changed").forEach((mark) => mark.remove());
    all(".new").forEach((box) => box.classList.remove("new"));
  }
  const changes = all(CHANGES);
  reveal(canvas, [...all(".misused"), ...changes, ...changes.map((mark) => mark.closest(".box")),
                  ...subjects.toReversed().map((id) => $(`[data-box="${id}"]`, svg)),
                  ...all(".leaked, .arrow.cycle, .arrow.dangling, .box.dead"),
                  ...all(".box.stack").reverse(), ...all(".box")]);
  offerTheRest(canvas);
  canvas.onscroll = () => offerTheRest(canvas);
  canvas.onpointerup = () => canvas.blur(); // so that ← and → still step after a click
  canvas.onkeydown = (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction || event.altKey || canvas.scrollWidth <= canvas.clientWidth) return;
    event.preventDefault();
    canvas.scrollBy(direction * SCROLL_STEP, 0);
  };
}

// Help shows a sample of each kind of mark.
for (const { dataset: { arrow, box }, firstElementChild: name } of document.querySelectorAll("#help [data-mark]")) {
  const length = arrow?.endsWith("outside") ? 10 : 24, shape = "x='1' y='1' width='22' height='12' rx='3'";
  name.insertAdjacentHTML("afterbegin", arrow
    ? `<svg width='${length + 8}' height='12' class='key ${arrow}'><path class='shaft' d='M0 6h${length}'/><path d='M${length + 7} 6l-8-4v8z'/></svg>`
    : `<svg width='24' height='14' class='${box}'><rect class='cap' ${shape}/><rect class='outline' ${shape}/></svg>`);
}

/** The footer names each kind of mark that is in a picture now. */
function showKey() {
  const used = [...document.querySelectorAll("#help [data-mark]")]
    .filter((entry) => $(`.canvas ${entry.dataset.mark}`));
  $("#key").replaceChildren(...used.map((entry) => entry.firstElementChild.cloneNode(true)));
}
