// "make vendor": bundles the parts of three.js, uPlot and gifenc that the .d.ts files beside them list.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

/** The page draws flat colours, so it needs none of three.js's lighting, textures or animation. */
const NEEDED_SHADERS = /[\\/](common|begin_vertex|project_vertex|opaque_fragment|colorspace_\w+|default_\w+|meshbasic)\.glsl\.js$/;

const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));

for (const name of ["three", "uplot", "gifenc"]) {
  await build({
    stdin: { contents: readFileSync(`web/${name}.min.d.ts`, "utf8"), resolveDir: "." },
    outfile: `web/${name}.min.js`,
    bundle: true,
    minify: true,
    format: "esm",
    legalComments: "none",
    banner: { js: `/*! ${name} ${devDependencies[name]} | MIT licence: see NOTICES.md */` },
    alias: { three: "./node_modules/three/src/Three.js", "three/addons": "./node_modules/three/examples/jsm" },
    plugins: [
      {
        name: "unused-shaders",
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.glsl\.js$/ }, ({ path }) =>
            NEEDED_SHADERS.test(path) ? null : { contents: 'export default ""; export const vertex = "", fragment = "";' },
          ),
      },
    ],
  });
}
