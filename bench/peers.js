// Runs in the browser: times slopelab's tick and its peers' in turns.

/**
 * @typedef {{heights: number[][], position: number[], move: number[], radius: number, height: number, dt: number, ticks: number}} Case
 * @typedef {{reset: () => void, tick: () => void, where: () => number[]}} Peer
 * @typedef {(glide: Case) => Promise<Peer>} Start
 */

/** @type {any} Go's glue and the benchmark define globals. */
const scope = globalThis;

/**
 * @param {string} name
 * @param {Case} glide
 * @returns {Promise<Peer>}
 */
const startPeer = async (name, glide) => (await import(`./${name}.js`)).start(glide);

/**
 * @param {Peer} peer
 * @param {number} ticks
 * @param {number} runs
 */
function time(peer, ticks, runs) {
  const start = performance.now();
  for (let run = 0; run < runs; run++) {
    peer.reset();
    for (let tick = 0; tick < ticks; tick++) peer.tick();
  }
  return (1e6 * (performance.now() - start)) / (runs * ticks);
}

/**
 * @param {Case} glide
 * @returns {Promise<{rounds: Record<string, number>[], ends: Record<string, number[]>}>} nanoseconds a tick, and where each peer got to
 */
export async function race(glide) {
  await import(`${location.origin}/web/built/wasm_exec.js`);
  const go = new scope.Go();
  go.run((await WebAssembly.instantiateStreaming(fetch("/bench/built/ticks.wasm"), go.importObject)).instance);
  const [jolt, rapier] = [await startPeer("jolt", glide), await startPeer("rapier", glide)];
  const rounds = [];
  for (let round = 0; round < 20; round++) {
    const ours = Object.fromEntries(["glide", "polygons-20", "polygons-20000"].map((name) => [name, scope.workload(name)]));
    rounds.push({ ...ours, jolt: time(jolt, glide.ticks, 400), rapier: time(rapier, glide.ticks, 80) });
    await new Promise((resolve) => setTimeout(resolve, 20)); // lets the optimising compiler finish
  }
  return { rounds: rounds.slice(5), ends: { jolt: jolt.where(), rapier: rapier.where() } };
}
