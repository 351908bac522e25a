// The scene as a PNG, with its labels, sentence and legend.

import { all, byId, colour, element } from "../base/dom.js";
import { store } from "../state/store.js";
import { legendEntries } from "./legend.js";
import { draw, renderer } from "./viewport.js";

const INSET = 12;
const LINE = 20;

/** @returns {Promise<Blob>} */
export function picture() {
  if (!renderer) throw new Error("there is no scene to save without WebGL; slopelab figure draws one on the command line");
  const scene = byId("scene", HTMLCanvasElement);
  const { clientWidth: width, clientHeight: height } = scene;
  const canvas = element("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const font = `600 ${getComputedStyle(all("#labels span")[0] ?? scene).fontSize} system-ui, sans-serif`;

  // The caption is laid out first, as it decides the picture's height.
  const paragraphs = [
    [{ text: `${store.loaded.title} (${store.loaded.runs[0].label}) · ${store.moment.headline}`, quantity: "" }],
    store.moment.sentence,
    legendEntries().flatMap(({ shown, symbol, label, name }) =>
      shown ? [{ text: `${`${symbol} ${label}`.replaceAll(" ", "\u00a0")}   `, quantity: name }] : [],
    ),
    [{ text: byId("scales").textContent, quantity: "faint" }],
  ];
  pen.font = font;
  let y = height;
  const placed = paragraphs.flatMap((spans) => {
    let x = INSET;
    y += LINE + 4;
    return spans.flatMap(({ text, quantity }) =>
      text.split(/(?<= )/).map((word) => {
        const size = pen.measureText(word).width;
        if (x + size > width - INSET && x > INSET && word.trim()) [x, y] = [INSET, y + LINE];
        x += size;
        return { word, x: x - size, y, fill: colour(quantity || "ink") };
      }),
    );
  });

  const scale = Math.max(devicePixelRatio, 1);
  Object.assign(canvas, { width: width * scale, height: (y + INSET) * scale });
  pen.scale(scale, scale);
  Object.assign(pen, { font, fillStyle: colour("paper"), strokeStyle: colour("sky"), lineWidth: 4, lineJoin: "round" });
  pen.fillRect(0, 0, width, y + INSET);
  draw(); // WebGL's picture lasts only until the browser has shown it
  pen.drawImage(scene, 0, 0, width, height);
  const labels = all("#labels span").map((label) => ({
    word: label.textContent,
    x: label.offsetLeft + 4,
    y: label.offsetTop + 13,
    fill: getComputedStyle(label).color,
  }));
  for (const { word, x, y } of labels) pen.strokeText(word, x, y);
  for (const { word, x, y, fill } of [...labels, ...placed]) {
    pen.fillStyle = fill;
    pen.fillText(word, x, y);
  }
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture could not be made")))),
  );
}
