// How each kind of primitive looks. Materials are made once and shared.

/** @import { Item } from "../state/types" */
import { colour, dark } from "../base/dom.js";
import * as THREE from "../three.min.js";
import { earth, mark, rounded, sphere, surface } from "./shaders.js";

// The page's colours go to the screen as they are, so that scene and legend match.
THREE.ColorManagement.enabled = false;

/** Everything but the world is drawn over it, so that probes show inside a hill. */
const overlay = { transparent: true, depthTest: false, depthWrite: false };

/** Edges and shadows lie on surfaces, and are hidden by nearer ones. */
const onSurface = { transparent: true, depthWrite: false };

/** @param {number} steps how far surfaces are pushed back, so that what lies on them shows */
const behind = (steps) => ({ polygonOffset: true, polygonOffsetFactor: steps, polygonOffsetUnits: 4 * steps });

const bothSides = { side: THREE.DoubleSide, forceSinglePass: true };

/** @typedef {"line" | "edge" | "thread" | "patch" | "shadow" | "sphere" | "ground" | "earth" | "back" | "built" | "rounded" | "veil"} Shape */

/** The height of the action, in metres. */
export const level = { value: 0 };

/** @type {Map<string, THREE.Material>} */
const made = new Map();

/**
 * @param {keyof typeof import("./shaders.js").markShapes | Shape} look
 * @param {Pick<Item, "quantity" | "size" | "dashed">} item
 */
export function material(look, { quantity, size, dashed }) {
  const key = [look, quantity, look === "sphere" || size, dashed, dark.matches, devicePixelRatio].join();
  const found = made.get(key) ?? make(look, quantity, size, dashed);
  made.set(key, found);
  return found;
}

/** @type {(look: Parameters<typeof material>[0], quantity: string, size: number, dashed: boolean) => THREE.Material} */
function make(look, quantity, size, dashed) {
  const color = new THREE.Color(colour(quantity));
  const values = {
    tint: color,
    sky: new THREE.Color(colour("sky")),
    size,
    ratio: devicePixelRatio,
    dashed: Number(dashed),
    hatched: Number(quantity === "steep"),
    opacity: look === "back" ? 0.3 : 1,
    built: Number(look === "built"),
    sinks: Number(look === "built" && ["ground", "steep"].includes(quantity)),
    darkest: dark.matches ? 0.55 : 0.68,
    dimmed: dark.matches ? 0.8 : 0.87,
    gloss: dark.matches ? 0.2 : 0.4,
  };
  const uniforms = { level, ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])) };
  switch (look) {
    case "line":
      return new THREE.LineMaterial({ ...overlay, color, linewidth: size, dashed, dashSize: 7, gapSize: 5 });
    case "edge":
      return new THREE.LineMaterial({ ...onSurface, color, linewidth: size, dashed, dashSize: 7, gapSize: 5 });
    case "thread":
      return new THREE.LineBasicMaterial({ ...overlay, color, opacity: 0.5 });
    case "patch":
      return new THREE.MeshBasicMaterial({ ...overlay, ...bothSides, color, opacity: 0.13 });
    case "shadow":
      return new THREE.MeshBasicMaterial({ ...onSurface, ...bothSides, color: 0, opacity: dark.matches ? 0.5 : 0.22 });
    case "sphere":
      return new THREE.ShaderMaterial({ ...overlay, ...sphere, uniforms });
    case "ground":
      return new THREE.ShaderMaterial({ ...surface, ...bothSides, ...behind(2), uniforms });
    case "earth":
      return new THREE.ShaderMaterial({ ...earth, ...behind(2), uniforms });
    case "built":
      return new THREE.ShaderMaterial({ ...surface, ...behind(1.5), uniforms });
    case "back":
      return new THREE.ShaderMaterial({ ...surface, ...onSurface, ...behind(1.5), side: THREE.BackSide, uniforms });
    case "rounded":
      return new THREE.ShaderMaterial({ ...rounded, ...bothSides, ...behind(1.5), uniforms });
    case "veil":
      return new THREE.MeshBasicMaterial({ ...onSurface, ...bothSides, ...behind(0.5), color, opacity: quantity === "water" ? 0.3 : 0.17 });
    default:
      return new THREE.ShaderMaterial({ ...overlay, ...mark(look), uniforms });
  }
}

/**
 * Dashes keep their length on the screen.
 * @param {number} pixelsPerMetre
 */
export function scaleDashes(pixelsPerMetre) {
  for (const each of made.values()) if (each instanceof THREE.LineMaterial) each.dashScale = pixelsPerMetre;
}
