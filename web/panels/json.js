// The fixture as JSON text, with a mistake marked at its place.

/** @import { Job, Shown } from "../state/types" */
import { byId } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { CoreError } from "../core/core.js";
import { commit, commitFromCore, isLatest, upToDate } from "../state/changes.js";
import { watch } from "../state/derive.js";
import { runJob } from "../state/jobs.js";
import { store } from "../state/store.js";
import { download, save } from "./save.js";

const LINE = 18; // px, as in the style sheet
const PADDING = 4; // px above the first line
const MOST = 500_000; // characters that a text area handles well
const TOO_LARGE = "This fixture is too large to edit here. Save it as a file, edit that, and open it again.";
const OUTDATED = " The fixture has changed since you typed this; mending the text replaces that change.";

const area = byId("json", HTMLTextAreaElement);
const section = byId("json-section", HTMLDetailsElement);

let gesture = {};

function applyText() {
  const text = area.value;
  commitFromCore(
    async (job, state) => {
      try {
        const { fixture } = await job.call("parse", { text });
        return { fixture, draft: { text, fixture, fault: null }, view: { step: -1 } };
      } catch (error) {
        if (!(error instanceof CoreError)) throw error;
        const fault = { message: error.message, line: error.line, column: error.column };
        const fixture = state.draft?.fault ? state.draft.fixture : state.fixture;
        return { draft: { text, fixture, fault } };
      }
    },
    { gesture },
  );
}

const shownFault = () => store.shown?.state.draft?.fault;

function placeMark() {
  byId("json-mark").style.top = `${PADDING + ((shownFault()?.line ?? 0) - 1) * LINE - area.scrollTop}px`;
}

/** @param {Shown} shown */
function showText(shown) {
  const { fixture, draft } = shown.state;
  if (!section.open || (area === document.activeElement && !isLatest(shown))) return;
  const isTyped = draft && (draft.fault || draft.fixture === fixture);
  area.readOnly = !isTyped && fixture.length > MOST;
  let text = area.readOnly ? TOO_LARGE : fixture;
  if (isTyped) text = draft.text;
  if (area.value !== text) area.value = text;
}

/** @param {Shown} shown */
function showFault({ state: { fixture, draft } }) {
  const fault = draft?.fault;
  byId("json-error").textContent = fault ? fault.message + (draft.fixture === fixture ? "" : `.${OUTDATED}`) : "";
  area.ariaInvalid = String(Boolean(fault));
  byId("json-mark").hidden = !fault?.line;
  byId("json-goto").hidden = !fault?.line;
  byId("json-discard").hidden = !fault;
  if (fault) section.open = true;
  placeMark();
}

function goToFault() {
  const fault = shownFault();
  if (!fault) return;
  const lines = area.value.split("\n");
  const start = lines.slice(0, fault.line - 1).reduce((length, line) => length + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start + fault.column - 1, start + (lines[fault.line - 1]?.length ?? 0));
  area.scrollTop = (fault.line - 4) * LINE;
}

/** @param {Job} job */
async function saveText(job) {
  const { state, runs } = await upToDate(job);
  if (!state.draft?.fault) return save("json");
  download(state.draft.text, `${runs.fileName}-draft.json`);
  notify("Saved your text as it is, with its mistake. Share saves the fixture on screen.");
}

watch(({ state }) => [state.fixture, state.draft], showFault);
section.ontoggle = watch(({ state }) => [state.fixture, state.draft, section.open], showText);
area.oninput = applyText;
area.onscroll = placeMark;
area.onfocus = () => {
  gesture = {};
};
byId("json-goto").onclick = goToFault;
byId("json-discard").onclick = () => commit(() => ({ draft: null }));
byId("json-save").onclick = () => runJob({ slot: "save text" }, saveText);
