// How each kind of primitive looks. Materials are made once and shared.

import { colour, dark } from "../base/dom.js";
import * as THREE from "../three.min.js";

// The page's colours go to the screen as they are, so that scene and legend match.
THREE.ColorManagement.enabled = false;

/** Everything but the world is drawn over it, so that probes show inside a hill. */
const overlay = { transparent: true, depthTest: false, depthWrite: false };

const surface = {
  vertexShader: `varying vec3 world;
    void main() { world = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.); }`,
  fragmentShader: `uniform vec3 tint, sky; uniform float opacity, hatched; varying vec3 world;
    float lines(float at) {
      float gap = fwidth(at);
      return (1. - smoothstep(0., 1.1, abs(fract(at + .5) - .5) / max(gap, 1e-6))) * smoothstep(.25, .05, gap) * step(1e-5, gap);
    }
    void main() {
      vec3 n = normalize(cross(dFdx(world), dFdy(world)));
      // Steep faces are ruled along their contours and fall lines, which shows how they stand.
      vec2 strike = normalize(floor(normalize(vec2(-n.y, n.x) + 1e-9) * 16. + .5));
      vec2 at = hatched < .5 && abs(n.z) > .05 || abs(n.z) > .99 ? world.xy : vec2(dot(world.xy, strike), world.z);
      float grid = max(max(lines(at.x), lines(at.y)) * .2, max(lines(world.x / 24.), lines(world.y / 24.)) * .35);
      float hatch = hatched * .11 * (1. - smoothstep(.6, 1.6, abs(mod(gl_FragCoord.x - gl_FragCoord.y, 12.) - 6.)));
      float shade = .1 + .05 * hatched + .12 * (1. - abs(dot(n, vec3(-.3, -.4, .866))));
      gl_FragColor = vec4(mix(sky, tint, shade + max(grid, hatch) + .08 * step(opacity, .9)), gl_FrontFacing ? opacity : .25);
    }`,
};

// The view is orthographic, so a sphere is exactly a disc; its equator gives it depth.
const sphere = {
  vertexShader: `attribute vec2 corner; varying vec2 at; varying vec3 up;
    void main() {
      at = corner * 1.1; up = viewMatrix[2].xyz;
      gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.) + vec4(at * normal.x, 0., 0.));
    }`,
  fragmentShader: `uniform vec3 tint; uniform float dashed; varying vec2 at; varying vec3 up;
    void main() {
      float r = length(at), inside = step(r, 1.);
      float rim = (1. - smoothstep(.4, 1.4, abs(r - 1.) / fwidth(r))) * max(1. - dashed, step(.35, fract(atan(at.y, at.x) * 3.82)));
      float height = dot(vec3(at, sqrt(max(0., 1. - r * r))), up);
      float equator = (1. - smoothstep(0., 1.2, abs(height) / max(fwidth(height), 1e-5))) * inside * (1. - dashed);
      gl_FragColor = vec4(tint, max(rim * .8, inside * (.035 + .1 * r * r * r) + equator * .22));
    }`,
};

/** Signed distances, in pixels, of the marks' shapes. An arrow's head points along p.x. */
const markShapes = {
  dot: "length(p) - size / 2.",
  diamond: "abs(abs(p.x) + abs(p.y) - size / 2.) * .7 - .5",
  cross: "max(min(abs(p.x - p.y), abs(p.x + p.y)) * .7 - 1., length(p) - size / 2.)",
  head: "max(abs(p.y) * .92 + (p.x - 3.) * .39, 3. - size - p.x) + hidden",
};

/** @param {keyof typeof markShapes} shape */
const mark = (shape) => ({
  vertexShader: `uniform float size, ratio; varying vec2 along; varying float hidden;
    void main() {
      vec3 direction = normalize(mat3(viewMatrix) * normal + vec3(1e-9, 0., 0.));
      hidden = 99. * step(length(direction.xy), .08);
      along = normalize(direction.xy + vec2(1e-9, 0.));
      gl_PointSize = 2. * size * ratio;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
    }`,
  fragmentShader: `uniform vec3 tint; uniform float size; varying vec2 along; varying float hidden;
    void main() {
      vec2 q = (gl_PointCoord - .5) * vec2(2., -2.) * size, p = vec2(dot(q, along), q.y * along.x - q.x * along.y);
      gl_FragColor = vec4(tint, clamp(.5 - (${markShapes[shape]}), 0., 1.));
    }`,
});

/** @type {Map<string, THREE.Material>} */
const made = new Map();

/**
 * @param {keyof typeof markShapes | "line" | "thread" | "patch" | "sphere" | "ground" | "structure"} look
 * @param {Pick<import("../core/types").Item, "quantity" | "size" | "dashed">} item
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
    opacity: look === "structure" ? 0.85 : 1,
  };
  const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
  switch (look) {
    case "line":
      return new THREE.LineMaterial({ ...overlay, color, linewidth: size, dashed, dashSize: 7, gapSize: 5 });
    case "thread":
      return new THREE.LineBasicMaterial({ ...overlay, color, opacity: 0.5 });
    case "patch":
      return new THREE.MeshBasicMaterial({ ...overlay, color, opacity: 0.13, side: THREE.DoubleSide, forceSinglePass: true });
    case "sphere":
      return new THREE.ShaderMaterial({ ...overlay, ...sphere, uniforms });
    case "ground":
      return new THREE.ShaderMaterial({ ...surface, uniforms });
    case "structure":
      return new THREE.ShaderMaterial({
        ...surface,
        uniforms,
        transparent: true,
        depthWrite: false,
        side: THREE.DoubleSide,
        forceSinglePass: true,
        polygonOffset: true,
        polygonOffsetUnits: -4,
      });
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
