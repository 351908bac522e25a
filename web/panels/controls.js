// The controls that are always in sight. Each module starts itself.

import { all } from "../base/dom.js";
import { pause } from "../state/changes.js";
import { runJob } from "../state/jobs.js";
import { showDialog } from "./dialogs.js";
import { showShare } from "./share.js";
import "../scene/legend.js";
import "./capture.js";
import "./files.js";
import "./header.js";
import "./keys.js";
import "./numbers.js";
import "./place.js";
import "./save.js";
import "./timeline.js";
import "./transport.js";
import "./typing.js";

/** @type {Record<string, () => void>} The dialogs that have to be filled when they open. */
const openers = {
  share: showShare,
  lessons() {
    showDialog("lessons");
    runJob({ slot: "dialog" }, () => import("./lessons.js"));
  },
  game() {
    pause();
    runJob({ slot: "dialog" }, async () => (await import("./game-files.js")).showGameFiles());
  },
};

for (const each of all("[data-dialog]")) {
  const id = each.dataset.dialog ?? "";
  each.onclick = openers[id] ?? (() => showDialog(id));
}
