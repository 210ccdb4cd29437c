// Steps through the runs in #record, which page.c writes. The place is kept in
// the address, as #program=6c_round.c&mode=MRC&step=12.
"use strict";

/** @typedef {{at: Place, ran: Place, waiting?: number, output?: string, outputLeftOut?: string, heap?: boolean,
 *             framesLeftOut?: number, boxesLeftOut?: number, events: [string, string, Place?][], picture: number[],
 *             subjects: number[]}} Step */
/** @typedef {{mode: string, label?: string, steps: Step[], verdict?: Verdict, buildErrors?: string, ending?: string, wentWrong?: boolean,
 *             focus?: number, evidence?: number, departure?: number, expected?: string, expectedLine?: string,
 *             actualLine?: string, width: number, height: number, lowered: Lowered[]}} Run */
/** @typedef {{steps: number[], has: number[]}} Moment  For each run: its step, and whether it has this line. */
/** @typedef {{name: string, sources: Source[], runs: Run[], moments?: Moment[], hidesDriver: boolean}} Program */

/** @type {{first: number, programs: Program[], pieces: string[]}} */
const record = JSON.parse($("#record").textContent);

/** @type {Program} */ let program;
/** @type {number} */ let view; // the index of a run, or the number of runs for both
/** @type {Moment[]} */ let moments; // what can be stepped to, in this view
/** @type {number} */ let now; // an index into moments
/** @type {number|undefined} */ let sharedMoment; // kept while only the mode changes
/** @type {number|undefined} */ let sourceShown;
/** @type {number|undefined} */ let addressTimer;

const comparing = () => view === program.runs.length;
const runsShown = () => (comparing() ? program.runs : [program.runs[view]]);
const viewNames = () => program.runs.map(({ mode }) => mode).concat(program.moments ? ["Both"] : []);
const judgedRun = () => runsShown().find(fails) ?? runsShown()[0];
const blamedLines = () => judgedRun().verdict?.sites?.map(({ line }) => line) ?? [];
/** @type {(moment: number) => Step} */
const stepAt = (moment) => {
  const leader = moments[moment].has.indexOf(1);
  return runsShown()[leader].steps[moments[moment].steps[leader]];
};

/** @type {(place: Place) => string} */
const nameOf = ([source, line]) => (source ? fillIn(_("line {1} of the driver ({2})"), line, program.sources[source].name)
  : fillIn(_("line {1}"), line));

/** @type {(source: number, line: number) => number[]} */
const visitsTo = (source, line) => [...moments.keys()].filter((at) => `${stepAt(at).at}` === `${source},${line}`);

/** @type {(step: number) => number} The moment of a step of the run whose verdict is shown. */
function momentOf(step) {
  const side = runsShown().indexOf(judgedRun());
  return moments.findIndex(({ steps, has }) => has[side] && steps[side] === step);
}

/** Where the program goes wrong, or else the learner's first line. */
const openingMoment = () => (judgedRun().focus !== undefined ? momentOf(judgedRun().focus)
  : [...moments.keys()].find((at) => !stepAt(at).at[0]) ?? 0);

/** @param {number} source */
function openSource(source) {
  if (source === sourceShown) return;
  sourceShown = source;
  const places = [...moments.keys()].map((at) => stepAt(at).at).filter((place) => place[0] === source);
  const lowered = runsShown().flatMap(({ mode, lowered }) => lowered.map((block) => ({ ...block, mode })));
  $("#source").className = source ? "drivers" : "";
  showSource(program.sources[source], source ? _("The grader's driver: ") : _("Your file: "),
    new Set(places.map((place) => place[1])), source ? [] : blamedLines(), source ? [] : lowered, (line) => {
      const visits = visitsTo(source, line);
      if (visits.length) go(visits.find((at) => at > now) ?? visits[0]);
    });
}

function showLines() {
  const step = stepAt(now);
  const ran = comparing() && now > 0 && !program.hidesDriver ? stepAt(now - 1).at : step.ran;
  const blamed = now === openingMoment() ? blamedLines() : [];
  openSource(program.hidesDriver || blamed.length ? 0 : (step.at[1] ? step.at : ran)[0]);
  const here = ([source, line]) => (source === sourceShown ? line : 0);
  const marks = { current: here(step.at), previous: here(ran), waiting: sourceShown ? 0 : step.waiting ?? 0 };
  markLines(marks);
  scrollToLines([...blamed, ...Object.values(marks)]);
}

/** @type {(run: Run, index: number) => string} */
function describeMoment(run, index) {
  const { at, framesLeftOut, boxesLeftOut } = run.steps[index];
  const where = !at[1] ? _("at the end")
    : index === run.steps.length - 1 ? fillIn(_("stopped at {1}"), nameOf(at))
    : at[0] && program.hidesDriver ? _("in the grader's driver") : fillIn(_("about to run {1}"), nameOf(at));
  const notDrawn = framesLeftOut && boxesLeftOut ? fillIn(_("not drawn: {1} of the frames, {2} more on the heap"), framesLeftOut, boxesLeftOut)
    : framesLeftOut ? fillIn(_("not drawn: {1} of the frames"), framesLeftOut)
    : boxesLeftOut && fillIn(_("not drawn: {1} more on the heap"), boxesLeftOut);
  return notDrawn ? `${where} · ${notDrawn}` : where;
}

/** @type {(place: Place) => HTMLElement} */
const quoteDriver = (place) => element("li", "driver",
  fillIn(_("The driver, {1}"), `${program.sources[place[0]].name}:${place[1]}`), "  ",
  element("code", "", codeAt(program.sources[place[0]], place[1])));

/** Each of the driver's events comes under its line, since its file is not shown.
 * @type {(step: Step) => HTMLElement[]} */
function listEvents(step) {
  let quoted = "";
  return step.events.flatMap(([kind, text, place]) => {
    const isNewLine = place && program.hidesDriver && `${place}` !== quoted;
    quoted = `${place ?? quoted}`;
    return [...(isNewLine ? [quoteDriver(place)] : []), element("li", kind, text)];
  });
}

/** @type {(pane: HTMLElement, run: Run, index: number) => void} */
function showOutput(pane, run, index) {
  const upTo = (last) => run.steps.slice(0, last + 1).map((step) => (step.outputLeftOut ?? "") + (step.output ?? "")).join("");
  const text = upTo(index), wrong = `${run.actualLine}\n`;
  const at = index >= run.departure && run.actualLine ? upTo(run.departure).lastIndexOf(wrong) : -1;
  const expected = element("span", "expected", run.expectedLine ?? _("(nothing)"), "\n");
  expected.dataset.title = _("expected: ");
  if (at < 0) pane.replaceChildren(text);
  else pane.replaceChildren(text.slice(0, at), element("span", "actual", wrong),
    expected, text.slice(at + wrong.length));
  pane.scrollTop = pane.scrollHeight;
}

/** @type {(pane: HTMLElement, run: Run, side: number) => void} */
function showRun(pane, run, side) {
  const index = moments[now].steps[side], step = run.steps[index], isLast = index === run.steps.length - 1;
  // Beside the other mode, a run waits at a line that it lacks.
  const hasWaited = now > 0 && moments[now - 1].steps[side] === index;
  const lacks = !moments[now].has[side] && !isLast;
  $(".moment", pane).textContent = !lacks ? describeMoment(run, index)
    : step.at[1] ? fillIn(_("has no step at {1} here, so it waits before {2}"), nameOf(stepAt(now).at), nameOf(step.at))
    : fillIn(_("has no step at {1} here, so it waits before the end"), nameOf(stepAt(now).at));
  const events = hasWaited
    ? [element("li", "other", fillIn(_("nothing new: {1} ran no code for {2}"), run.mode, nameOf(stepAt(now - 1).at)))]
    : listEvents(step);
  if (isLast && step.at[0] && program.hidesDriver) events.unshift(quoteDriver(step.at));
  $(".events", pane).replaceChildren(...events);
  $(".ending", pane).textContent = isLast ? run.ending : "";
  $(".ending", pane).classList.toggle("wrong", run.wentWrong);
  showOutput($(".printed", pane), run, index); // first, since it takes room from the story
  const told = $(".told", pane);
  told.scrollTop = 0;
  reveal(told, [$(".ending:not(:empty)", told), ...[...told.querySelectorAll(".fault")].reverse()], 4);
  showPicture($(".canvas", pane), step.picture.map((piece) => record.pieces[piece]).join(""), step.subjects, !hasWaited);
}

const address = () => `#${new URLSearchParams({ program: program.name, mode: viewNames()[view], step: now + 1 })}`;

// Browsers refuse changes that come very fast, so a refused one is tried again.
function saveAddress() {
  clearTimeout(addressTimer);
  try {
    if (location.hash !== address()) history.replaceState(null, "", address());
  } catch { /* below */ }
  if (location.hash !== address()) addressTimer = setTimeout(saveAddress, 500);
}

/** @param {number} index */
function go(index) {
  const last = moments.length - 1, wanted = Math.max(0, Math.min(index, last));
  if (wanted !== now) sharedMoment = undefined;
  now = wanted;
  Object.assign($("#slider"), { max: Math.max(last, 0), value: now, disabled: last < 0 });
  $("#position").value = last < 0 ? _("No run") : fillIn(_("Step {1} of {2}"), now + 1, last + 1);
  // A button that was really disabled would lose the focus.
  $("#back").ariaDisabled = now === 0;
  $("#next").ariaDisabled = now >= last;
  if (last >= 0) {
    showLines();
    runsShown().forEach((run, side) => showRun($("#runs").children[side], run, side));
  }
  showKey();
  saveAddress();
}

/** Goes to the visit that is nearest before the fault.
 * @param {number} line */
function goToSite(line) {
  const run = judgedRun(), side = runsShown().indexOf(run), visits = visitsTo(0, line);
  const visit = visits.findLast((at) => moments[at].steps[side] <= run.evidence) ?? visits[0];
  if (visit !== undefined) go(visit);
  openSource(0);
  scrollToLines([line]);
}

/** @param {1|-1} direction */
function goToHeapEvent(direction) {
  const touchesHeap = (at) => runsShown().some((run, side) =>
    run.steps[moments[at].steps[side]].heap && moments[at].steps[side] !== moments[at - 1]?.steps[side]);
  let at = now + direction;
  while (moments[at] && !touchesHeap(at)) at += direction;
  go(at);
}

/** @type {(run: Run) => Node} */
function paneFor(run) {
  if (!run.steps.length)
    return element("section", "unbuilt",
      element("h2", "", run.buildErrors ? fillIn(_("{1} does not build under {2}, so there is no run to draw."), program.name, run.mode)
        : fillIn(_("{1} cannot be read, so there is no run to draw."), program.name)),
      element("pre", "", run.buildErrors ?? ""));
  const pane = $("#run").content.cloneNode(true);
  $(".mode", pane).textContent = run.label ?? run.mode;
  return pane;
}

function scalePictures() {
  runsShown().forEach((run, side) => run.steps.length && scalePicture($(".canvas", $("#runs").children[side]), run));
}

/** @param {number} index */
function setView(index) {
  view = index;
  moments = comparing() ? program.moments : program.runs[view].steps.map((_, step) => ({ steps: [step], has: [1] }));
  refill($("#modes"), viewNames().map((name, i) => {
    const choice = button(i < program.runs.length ? name : _("Both"), () => changeView(i));
    choice.setAttribute("aria-pressed", i === view);
    return choice;
  }));
  refill($("#runs"), runsShown().map(paneFor));
  showVerdict(judgedRun(), program.runs, (step) => go(momentOf(step)), goToSite);
  scalePictures();
  sourceShown = undefined;
  $("#source").hidden = !program.sources.length;
  if (moments.length || !program.sources.length) return;
  openSource(0);
  markLines({ current: 0, previous: 0, waiting: 0 });
  scrollToLines(blamedLines());
}

/** Stays at the same moment of the run.
 * @param {number} index */
function changeView(index) {
  const shared = sharedMoment ?? (comparing() ? now
    : program.moments?.findIndex(({ steps, has }) => has[view] && steps[view] === now));
  setView(index);
  go(shared === undefined ? openingMoment() : comparing() ? shared : program.moments[shared].steps[view]);
  sharedMoment = shared;
}

/** With no mode or step, it opens where the program goes wrong.
 * @type {(chosen: Program, mode?: string, step?: number) => void} */
function showProgram(chosen, mode, step) {
  program = chosen;
  $("#program").selectedIndex = record.programs.indexOf(program);
  $("#driver-help").hidden = !program.hidesDriver;
  const runnable = program.runs.filter(({ steps }) => steps.length);
  const usual = program.runs.find(fails) ?? runnable.at(program.name.endsWith(".m") ? -1 : 0) ?? program.runs[0];
  setView(viewNames().indexOf(viewNames().includes(mode) ? mode : usual.mode));
  sharedMoment = undefined;
  go(step ? step - 1 : openingMoment());
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const named = record.programs.find(({ name }) => name === asked.get("program"));
  if (named) showProgram(named, asked.get("mode"), parseInt(asked.get("step"), 10));
  else showProgram(record.programs[record.first]);
}

/** @param {typeof zoom} wanted */
function setZoom(wanted) {
  zoom = wanted;
  $("#fit").setAttribute("aria-pressed", zoom === "fit");
  scalePictures();
  go(now);
}

/** @param {number} factor */
const zoomBy = (factor) => setZoom(Math.max(0.2, Math.min(3, factor * ($(".canvas svg")?.dataset.scale ?? 1))));

const KEYS = {
  ArrowLeft: () => go(now - 1),
  ArrowRight: () => go(now + 1),
  Home: () => go(0),
  End: () => go(moments.length - 1),
  p: () => goToHeapEvent(-1),
  n: () => goToHeapEvent(1),
  w: () => $(".to-focus")?.click(),
  m: () => changeView((view + 1) % viewNames().length),
  "-": () => zoomBy(0.8),
  "+": () => zoomBy(1.25),
  "=": () => zoomBy(1.25),
  f: () => setZoom(zoom === "fit" ? "readable" : "fit"),
  c: () => loweredBlocks.length && showLowered(cursor),
};

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented || $("dialog[open]") || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});
addEventListener("resize", () => setZoom(zoom));
addEventListener("hashchange", followAddress);
for (const [id, key] of Object.entries({ back: "ArrowLeft", next: "ArrowRight", smaller: "-", larger: "+", fit: "f" }))
  $(`#${id}`).onclick = KEYS[key];
$("#open-help").onclick = () => $("#help").showModal();
// A dialog is itself the target only of a click outside its contents.
for (const dialog of document.querySelectorAll("dialog")) dialog.onclick = ({ target }) => { if (target === dialog) dialog.close(); };
$("#slider").oninput = ({ target }) => go(target.valueAsNumber);
$("#program").onchange = ({ target }) => {
  history.pushState(null, "", address()); // so that Back returns to this exercise
  showProgram(record.programs[target.selectedIndex]);
};
$("#program").append(...record.programs.map(({ name, runs }) =>
  new Option(`${!runs[0].verdict ? "" : runs.some(fails) ? "✗ " : "✓ "}${name}`, name)));
$("#program").disabled = record.programs.length === 1;
followAddress();
