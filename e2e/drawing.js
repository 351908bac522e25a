// Seeing what the page draws.

import { settle } from "./support.js";

/** Where a picture has a quantity's colour: how many pixels, and their bounds. */
export function findColour(page, png, quantity) {
  return page.evaluate(
    async ([base64, quantity]) => {
      const sample = document.body.appendChild(document.createElement("span"));
      sample.style.color = `var(--${quantity})`;
      const wanted = getComputedStyle(sample).color.match(/\d+/g).map(Number);
      sample.remove();

      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      const [xs, ys] = [new Set(), new Set()];
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        if (!wanted.every((value, channel) => Math.abs(data[i + channel] - value) < 7)) continue;
        count++;
        xs.add((i / 4) % image.width);
        ys.add(Math.floor(i / 4 / image.width));
      }
      return { count, width: Math.max(...xs) - Math.min(...xs), height: Math.max(...ys) - Math.min(...ys) };
    },
    [png.toString("base64"), quantity],
  );
}

/** A screenshot of the scene, without the labels and buttons over it. */
export async function scenePicture(page) {
  const setOpacity = (opacity) =>
    page.locator("#viewport > :not(#scene)").evaluateAll((parts, opacity) => {
      for (const part of parts) part.style.opacity = opacity;
    }, opacity);
  await settle(page);
  await setOpacity("0");
  const png = await page.screenshot({ clip: await page.locator("#scene").boundingBox() });
  await setOpacity("");
  return png;
}

/** findColour in the scene. */
export const drawn = async (page, quantity) => findColour(page, await scenePicture(page), quantity);

/**
 * Notes what the page asks of WebGL, and the last moment that the core gave it to draw.
 * window.drawing has them, and spotOf, which tells where a point of the world is on the page.
 */
export function watchDrawing(page) {
  return page.addInitScript(() => {
    const matrices = {};
    const spotOf = (point) => {
      const { x, y } = new DOMPoint(...point).matrixTransform(matrices.modelViewMatrix).matrixTransform(matrices.projectionMatrix);
      const { left, top, width, height } = document.getElementById("scene").getBoundingClientRect();
      return { x: left + (width * (1 + x)) / 2, y: top + (height * (1 - y)) / 2 };
    };
    const drawing = { frames: 0, buffers: 0, moment: null, spotOf };
    window.drawing = drawing;

    const after = (method, note) => {
      const original = WebGL2RenderingContext.prototype[method];
      WebGL2RenderingContext.prototype[method] = function (...given) {
        const result = original.apply(this, given);
        note(given, result);
        return result;
      };
    };
    const uniformNames = new Map();
    after("getUniformLocation", ([, name], location) => uniformNames.set(location, name));
    after("uniformMatrix4fv", ([location, , values]) => {
      matrices[uniformNames.get(location)] = new DOMMatrix([...values]);
    });
    after("clear", () => drawing.frames++);
    after("createBuffer", () => drawing.buffers++);
    after("deleteBuffer", () => drawing.buffers--);

    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
          if (data.reply?.headline) drawing.moment = data.reply;
        });
      }
    };
  });
}

/** Where a point of the world is on the page. It needs watchDrawing. */
export async function spotOf(page, point) {
  const { x, y } = await page.evaluate((point) => window.drawing.spotOf(point), point);
  return [x, y];
}
