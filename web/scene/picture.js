// The scene as a picture, with its labels and a caption.

/** @import { Shown } from "../state/types" */
import { byId, colour, element } from "../base/dom.js";
import { labelsInSight } from "./labels.js";
import { legendEntries } from "./legend.js";
import { draw, renderer } from "./viewport.js";

/** @typedef {{text: string, quantity: string}[]} Paragraph */
/** @typedef {{word: string, x: number, y: number, fill: string}} Placed */

// Sizes in px.
const INSET = 12;
const LINE = 20;
const BETWEEN_PARAGRAPHS = 4;
const BASELINE = 0.73; // of a label's height

/**
 * The editor's handles are controls, and no part of what happened.
 * @param {Shown} shown
 * @returns {Shown}
 */
function withoutHandles({ state, runs, moment }) {
  const view = { ...state.view, hidden: [...state.view.hidden, "handle"] };
  const items = moment.items.filter(({ quantity }) => quantity !== "handle");
  return { state: { ...state, view }, runs, moment: { ...moment, items } };
}

/**
 * @param {Shown} shown
 * @returns {Paragraph}
 */
function legendOf(shown) {
  return legendEntries(shown)
    .filter(({ on }) => on)
    .map(({ symbol, label, name }) => {
      const unbroken = `${symbol} ${label}`.replaceAll(" ", "\u00a0");
      return { text: `${unbroken}   `, quantity: name };
    });
}

/** @param {Shown} shown */
const titleOf = ({ runs }) => `${runs.title} (${runs.series[0].label})`;

const scales = () => [{ text: byId("scales").textContent, quantity: "faint" }];

/** @type {(shown: Shown) => Paragraph[]} */
function stillCaption(shown) {
  const { headline, sentence } = shown.moment;
  return [[{ text: `${titleOf(shown)} · ${headline}`, quantity: "" }], sentence, legendOf(shown), scales()];
}

/**
 * A frame passes too soon for a sentence to be read.
 * @type {(shown: Shown) => Paragraph[]}
 */
function frameCaption(shown) {
  return [[{ text: shown.moment.headline, quantity: "" }], [{ text: titleOf(shown), quantity: "faint" }], legendOf(shown), scales()];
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

/**
 * Labels are not on the scene's canvas.
 * @param {CanvasRenderingContext2D} pen
 */
function drawLabels(pen) {
  for (const { label, box, leader } of labelsInSight) {
    const { color, backgroundColor, paddingLeft } = getComputedStyle(label);
    if (leader) {
      pen.strokeStyle = color;
      pen.stroke(new Path2D(`M${leader.from.x} ${leader.from.y}L${leader.to.x} ${leader.to.y}`));
    }
    pen.fillStyle = backgroundColor;
    pen.fillRect(box.x, box.y, box.width, box.height);
    pen.fillStyle = color;
    pen.fillText(label.textContent, box.x + Number.parseFloat(paddingLeft), box.y + BASELINE * box.height, box.width);
  }
}

/**
 * @param {Shown} shown
 * @param {(shown: Shown) => Paragraph[]} captionOf
 * @param {number} scale
 */
function paint(shown, captionOf, scale) {
  if (!renderer) throw new Error("there is no scene to save without WebGL; slopelab figure draws one on the command line");
  draw(shown); // WebGL's picture lasts only until the browser has shown it
  const scene = byId("scene", HTMLCanvasElement);
  const { clientWidth: width, clientHeight: height } = scene;
  const canvas = element("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { fontSize, fontFamily } = getComputedStyle(labelsInSight[0]?.label ?? scene);
  const font = `600 ${fontSize} ${fontFamily}`;

  // The caption is laid out first, as it decides the picture's height.
  pen.font = font;
  const caption = layOut(pen, captionOf(shown), height, width);
  canvas.width = width * scale;
  canvas.height = caption.bottom * scale;
  pen.scale(scale, scale);
  pen.font = font; // resizing has reset it
  pen.fillStyle = colour("paper");
  pen.fillRect(0, 0, width, caption.bottom);
  pen.drawImage(scene, 0, 0, width, height);

  drawLabels(pen);
  for (const { word, x, y, fill } of caption.placed) {
    pen.fillStyle = fill;
    pen.fillText(word, x, y);
  }
  return canvas;
}

/**
 * @param {Shown} shown
 * @returns {Promise<Blob>}
 */
export function picture(shown) {
  const canvas = paint(withoutHandles(shown), stillCaption, Math.max(devicePixelRatio, 1));
  draw(); // the screen gets its handles back
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture could not be made"))));
  });
}

/**
 * One frame of a GIF. It stays on the screen until the scene is next drawn.
 * @param {Shown} shown
 */
export const paintFrame = (shown) => paint(withoutHandles(shown), frameCaption, 1);
