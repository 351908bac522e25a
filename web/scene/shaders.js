// The shaders of surfaces, spheres and marks.

const placed = `varying vec3 world;
  void main() { world = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.); }`;

// The light is above and to the viewer's left, so faces that differ in slope differ in shade from any side.
const lighting = `
  vec3 lit(vec3 colour, vec3 n) {
    vec3 right = vec3(viewMatrix[0].x, viewMatrix[1].x, viewMatrix[2].x);
    vec3 toViewer = vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
    vec3 light = normalize(vec3(0., 0., .85) - .4 * right + .25 * toViewer);
    return colour * mix(darkest, 1.05, .5 + .5 * dot(n, light));
  }`;

export const surface = {
  vertexShader: placed,
  fragmentShader: `uniform vec3 tint, sky; uniform float opacity, hatched, darkest, built, sinks, level; varying vec3 world;
    ${lighting}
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
      float hatch = hatched * .07 * (1. - smoothstep(.6, 1.6, abs(mod(gl_FragCoord.x - gl_FragCoord.y, 12.) - 6.)));
      // Floors would all look alike, so built ones darken as they lie farther below the action.
      float sunk = smoothstep(1., 4.5, level - world.z);
      vec3 colour = mix(sky, tint, .2 + .04 * hatched + .1 * built + max(grid, hatch));
      gl_FragColor = vec4(lit(colour, n) * (1. - .3 * sunk * sinks), opacity);
    }`,
};

export const earth = {
  vertexShader: placed,
  fragmentShader: `uniform vec3 tint, sky; uniform float darkest, dimmed; varying vec3 world;
    ${lighting}
    void main() {
      vec3 n = normalize(cross(dFdx(world), dFdy(world)));
      gl_FragColor = vec4(lit(mix(sky, tint, .2), n) * dimmed, 1.);
    }`,
};

// A cylinder or a ball has no edges, so it darkens toward its silhouette.
export const rounded = {
  vertexShader: `varying vec3 facing;
    void main() { facing = normal; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.); }`,
  fragmentShader: `uniform vec3 tint, sky; uniform float darkest; varying vec3 facing;
    ${lighting}
    void main() {
      vec3 n = normalize(facing);
      float rim = pow(1. - abs((mat3(viewMatrix) * n).z), 2.);
      gl_FragColor = vec4(lit(mix(sky, tint, gl_FrontFacing ? .3 + .4 * rim : .5), n), 1.);
    }`,
};

// The view is orthographic, so a sphere is exactly a disc; its equator gives it depth.
export const sphere = {
  vertexShader: `attribute vec2 corner; varying vec2 at; varying vec3 up;
    void main() {
      at = corner * 1.1; up = viewMatrix[2].xyz;
      gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.) + vec4(at * normal.x, 0., 0.));
    }`,
  fragmentShader: `uniform vec3 tint; uniform float dashed, gloss; varying vec2 at; varying vec3 up;
    void main() {
      float r = length(at), inside = step(r, 1.);
      float rim = (1. - smoothstep(.4, 1.4, abs(r - 1.) / fwidth(r))) * max(1. - dashed, step(.35, fract(atan(at.y, at.x) * 3.82)));
      float height = dot(vec3(at, sqrt(max(0., 1. - r * r))), up);
      float equator = (1. - smoothstep(0., 1.2, abs(height) / max(fwidth(height), 1e-5))) * inside * (1. - dashed);
      float lit = max(0., dot(vec3(at, sqrt(max(0., 1. - r * r))), vec3(-.45, .6, .66)));
      vec3 skin = mix(tint, vec3(1.), lit * lit * (1. - dashed) * (1. - equator));
      float body = mix(gloss + .1 * r * r, .035 + .1 * r * r * r, dashed);
      gl_FragColor = vec4(mix(skin, tint, rim), max(rim * mix(.8, 1., dashed), inside * body + equator * .1));
    }`,
};

/** Signed distances, in pixels, of the marks' shapes. An arrow's head points along p.x. */
export const markShapes = {
  dot: "length(p) - size / 2.",
  diamond: "abs(abs(p.x) + abs(p.y) - size / 2.) * .7 - .5",
  cross: "max(min(abs(p.x - p.y), abs(p.x + p.y)) * .7 - 1., length(p) - size / 2.)",
  head: "max(abs(p.y) * .92 + (p.x - 3.) * .39, 3. - size - p.x) + hidden",
};

/** @param {keyof typeof markShapes} shape */
export const mark = (shape) => ({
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
