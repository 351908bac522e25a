// The scene as a PNG, with its labels, sentence and legend.

import { all, byId, colour, element } from "../base/dom.js";
import { legendEntries } from "./legend.js";
import { draw, renderer } from "./viewport.js";

/** @typedef {{text: string, quantity: string}[]} Paragraph */
/** @typedef {{word: string, x: number, y: number, fill: string}} Placed */

// Sizes in px.
const INSET = 12;
const LINE = 20;
const BETWEEN_PARAGRAPHS = 4;

/**
 * @param {import("../state/types").Shown} shown
 * @returns {Paragraph[]}
 */
function captionOf(shown) {
  const { runs, moment } = shown;
  const legend = legendEntries(shown)
    .filter(({ on }) => on)
    .map(({ symbol, label, name }) => {
      const unbroken = `${symbol} ${label}`.replaceAll(" ", "\u00a0");
      return { text: `${unbroken}   `, quantity: name };
    });
  const title = `${runs.title} (${runs.series[0].label}) · ${moment.headline}`;
  return [[{ text: title, quantity: "" }], moment.sentence, legend, [{ text: byId("scales").textContent, quantity: "faint" }]];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Paragraph[]} paragraphs
 * @param {number} top
 * @param {number} width
 */
function layOut(pen, paragraphs, top, width) {
  /** @type {Placed[]} */
  const placed = [];
  let y = top;
  for (const spans of paragraphs) {
    let x = INSET;
    y += LINE + BETWEEN_PARAGRAPHS;
    for (const { text, quantity } of spans) {
      for (const word of text.split(/(?<= )/)) {
        const size = pen.measureText(word).width;
        if (x + size > width - INSET && x > INSET && word.trim()) {
          x = INSET;
          y += LINE;
        }
        placed.push({ word, x, y, fill: colour(quantity || "ink") });
        x += size;
      }
    }
  }
  return { placed, bottom: y + INSET };
}

/** @returns {Placed[]} */
function labelsInSight() {
  return all("#labels span").map((label) => ({
    word: label.textContent,
    x: label.offsetLeft + 4,
    y: label.offsetTop + 13,
    fill: getComputedStyle(label).color,
  }));
}

/**
 * @param {import("../state/types").Shown} shown
 * @returns {Promise<Blob>}
 */
export function picture(shown) {
  if (!renderer) throw new Error("there is no scene to save without WebGL; slopelab figure draws one on the command line");
  draw(); // WebGL's picture lasts only until the browser has shown it
  const scene = byId("scene", HTMLCanvasElement);
  const { clientWidth: width, clientHeight: height } = scene;
  const canvas = element("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const font = `600 ${getComputedStyle(all("#labels span")[0] ?? scene).fontSize} system-ui, sans-serif`;

  // The caption is laid out first, as it decides the picture's height.
  pen.font = font;
  const caption = layOut(pen, captionOf(shown), height, width);
  const scale = Math.max(devicePixelRatio, 1);
  canvas.width = width * scale;
  canvas.height = caption.bottom * scale;
  pen.scale(scale, scale);
  pen.font = font; // resizing has reset it
  pen.fillStyle = colour("paper");
  pen.fillRect(0, 0, width, caption.bottom);
  pen.drawImage(scene, 0, 0, width, height);

  const labels = labelsInSight();
  pen.strokeStyle = colour("sky");
  pen.lineWidth = 4;
  pen.lineJoin = "round";
  for (const { word, x, y } of labels) pen.strokeText(word, x, y);
  for (const { word, x, y, fill } of [...labels, ...caption.placed]) {
    pen.fillStyle = fill;
    pen.fillText(word, x, y);
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture could not be made"))));
  });
}
