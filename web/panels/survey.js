// The Survey tab: a search round the body, and the list of what it found.

/** @import { Job, Shown, SurveyFinding, SurveyReply } from "../state/types" */
import { all, asSentences, button, byId, element, onFirstClick, sentenceCase } from "../base/dom.js";
import { messageOf, notify } from "../base/notices.js";
import { commit, commitFromCore, look, upToDate } from "../state/changes.js";
import { derive, openTab, watch } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { putAside } from "../state/navigation.js";
import { ask } from "../state/runs.js";
import { redrawMoment, store } from "../state/store.js";

const LABEL = "Searching…";
const LEAST_BETWEEN_PICTURES = 250; // ms, as drawing takes time from the search

const radius = byId("survey-radius", HTMLSelectElement);

/** @param {Shown} shown */
const surveyInSight = (shown) => (openTab(shown) === "survey" ? shown.state.view.survey : null);

/** Searches round where the body is at the cursor. */
export function search() {
  commit(({ view: { tick } }) => ({
    view: { tab: "survey", survey: { radius: Number(radius.value), tick, speeds: [] }, step: -1, frame: "path", camera: null },
  }));
}

/** @param {number} number from 1 */
export function openFinding(number) {
  const listed = store.shown && surveyInSight(store.shown);
  runJob({ slot: "open" }, async (job) => {
    const shown = await upToDate(job);
    if (!surveyInSight(shown) || surveyInSight(shown)?.radius !== listed?.radius) return;
    await commitFromCore(async (turn, state) => {
      const { fixture, tick, survey } = await ask(turn, shown.runs, "openFinding", { view: shown.state.view, number });
      const view = { tick, step: -1, frame: "body", camera: null, range: null, eachTick: false };
      if (!survey) notify("Both runs start at this finding's last move, as they part on the way there. Back returns to the list.");
      return { fixture, edited: state.edited, recording: putAside(state), view: { ...view, survey, tab: survey ? "survey" : "compare" } };
    });
  });
}

/** @type {(finding: SurveyFinding, i: number) => HTMLElement} */
function row({ name, sentence, location, isOpen }, i) {
  const open = button(
    name,
    onFirstClick(() => openFinding(i + 1)),
    { ariaCurrent: isOpen ? "true" : null },
  );
  return element("li", {}, open, element("p", {}, sentence), element("code", {}, location));
}

/** @param {Partial<SurveyReply>} reply */
function show({ headline = "", findings = [], tried = "", warnings = [] }) {
  const focused = all("#findings button").findIndex((each) => each.matches(":focus"));
  byId("survey-headline").textContent = headline;
  byId("survey-warnings").textContent = asSentences(warnings);
  byId("survey-tried").textContent = tried;
  byId("findings").replaceChildren(...findings.map(row));
  all("#findings button")[focused]?.focus();
}

/**
 * The core keeps how far it has come, so the same survey goes on after Cancel, and is there at once after Back.
 * @param {Job} job
 * @param {Shown} shown
 */
async function showSurvey(job, shown) {
  if (!surveyInSight(shown)) return show({});
  const searchMore = () => ask(job, shown.runs, "survey", { view: shown.state.view });
  let reply = await searchMore();
  if (reply.progress < 1) show({ headline: LABEL });
  for (let drawnAt = Number.NEGATIVE_INFINITY; reply.progress < 1; reply = await searchMore()) {
    job.progress(reply.progress);
    if (performance.now() - drawnAt < LEAST_BETWEEN_PICTURES) continue;
    redrawMoment();
    drawnAt = performance.now();
  }
  show(reply);
  redrawMoment();
}

function cancel() {
  look({ survey: null });
  notify("The search is cancelled. The same search goes on from where it was.", "passing");
}

derive(
  {
    slot: "survey",
    label: LABEL,
    onCancel: cancel,
    onError: (error) => show({ headline: `${sentenceCase(messageOf(error))}.` }),
  },
  (shown) => (surveyInSight(shown) ? [shown.runs, surveyInSight(shown)] : [null]),
  showSurvey,
);

watch(
  (shown) => [surveyInSight(shown)],
  (shown) => {
    const chosen = String(surveyInSight(shown)?.radius ?? radius.value);
    // A link may have any radius.
    if (![...radius.options].some(({ value }) => value === chosen)) radius.add(new Option(`${chosen} m`, chosen));
    radius.value = chosen;
    byId("survey-hint").hidden = Boolean(surveyInSight(shown));
  },
);

byId("search").onclick = onFirstClick(search);
