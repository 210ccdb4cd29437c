// What the grader says of an exercise, beside its run.
"use strict";

/** @typedef {{line: number, label?: string}} Site */
/** @typedef {{status: string, check?: string, what?: string, expected?: string, actual?: string,
 *             calls?: string[], compared?: string, why?: string, next?: string, printed?: string, sites?: Site[]}} Verdict */

/** @type {(run: Run) => boolean} */
const fails = (run) => Boolean(run.verdict) && run.verdict.status !== "passed";

/** Text in which `this` is code.
 * @type {(className: string, text?: string) => HTMLElement[]} */
const paragraph = (className, text) => (text
  ? [element("p", className, ...text.split("`").map((piece, i) => (i % 2 ? element("code", "", piece) : piece)))]
  : []);

/** @type {(run: Run, runs: Run[]) => HTMLElement} */
function headline(run, runs) {
  const outcome = (each, modes = each.mode) => fillIn(each.verdict?.status === "error" ? _("It was not graded under {1}")
    : fails(each) ? _("It fails under {1}") : _("It passes under {1}"), modes);
  const standing = (each) => (each.verdict?.status === "error" ? "error" : fails(each));
  const isAlike = runs.length > 1 && runs.every((each) => standing(each) === standing(run));
  const sentences = isAlike ? [outcome(run, _("MRC and ARC"))] : [...new Set([run, ...runs])].map((each) => outcome(each));
  return element("h2", "outcome", fails(run) ? "✗ " : "✓ ", sentences.reduce((first, second) => fillIn(_("{1}. {2}"), first, second)));
}

/**
 * @param {Run} run
 * @param {Run[]} runs
 * @param {(step: number) => void} goToStep  of that run
 * @param {(line: number) => void} goToSite
 */
function showVerdict(run, runs, goToStep, goToSite) {
  const pane = $("#verdict"), verdict = run.verdict;
  pane.hidden = !verdict;
  if (!verdict) return;
  pane.className = fails(run) ? "fails" : "passes";
  const jumps = [];
  if (run.focus !== undefined)
    jumps.push(button(run.evidence === undefined ? _("The line to look at") : _("Where it goes wrong"), () => goToStep(run.focus), "to-focus"));
  if (run.evidence !== undefined && run.evidence !== run.focus && run.evidence !== run.departure)
    jumps.push(button(_("Where it shows"), () => goToStep(run.evidence), "to-evidence"));
  if (run.departure !== undefined)
    jumps.push(button(_("The wrong output"), () => goToStep(run.departure), "to-departure"));
  const [expected, actual] = verdict.expected ? [verdict.expected, verdict.actual] : [run.expectedLine, run.actualLine];
  refill(pane, [
    headline(run, runs.filter(({ verdict, steps }) => verdict || steps.length)),
    ...paragraph("what", verdict.what),
    ...(verdict.calls?.length ? [element("ol", "", ...verdict.calls.map((call) => element("li", "",
      ...call.split("`").map((piece, index) => (index % 2 ? element("code", "", piece) : piece)))))] : []),
    ...paragraph("", verdict.compared),
    ...(expected ? [element("dl", "", element("dt", "", _("expected")), element("dd", "expected", expected),
      element("dt", "", _("actual")), element("dd", "actual", actual ?? _("(nothing)")))] : []),
    ...(jumps.length ? [element("p", "jumps", ...jumps)] : []),
    ...(verdict.sites ?? []).map(({ line, label }) =>
      element("p", "site", button(fillIn(_("line {1}"), line), () => goToSite(line)), " ", label ?? _("is the place to look"))),
    ...paragraph("", verdict.why),
    ...paragraph("", verdict.next),
    ...(verdict.printed ? [element("pre", "", verdict.printed)] : []),
    ...paragraph("check", verdict.check && fillIn(_("The check: {1}."), verdict.check)),
    ...(run.expected ? [element("details", "", element("summary", "", _("All of the expected output")),
      element("pre", "", run.expected))] : [])]);
  pane.scrollTop = 0;
}
