// Runs in the browser: times slopelab's tick and its peers' in turns.

/**
 * @typedef {{heights: number[][], position: number[], move: number[], radius: number, height: number, dt: number, ticks: number}} Case
 * @typedef {{reset: () => void, tick: () => void, where: () => number[]}} Peer
 * @typedef {(glide: Case) => Promise<Peer>} Start
 */

/**
 * A walk on the island, from bench/courses.go.
 * @typedef {object} Course
 * @property {number[][][]} triangles
 * @property {{Base: number[], Radius: number, Height: number}[]} cylinders
 * @property {{Centre: number[], Radius: number}[]} balls
 * @property {number} radius
 * @property {number} height
 * @property {number} stepUp
 * @property {number} stepDown
 * @property {number} dt
 * @property {number[]} position
 * @property {number[][]} moves one for each tick
 * @property {{tick: number, position: number[]}[]} landmarks where slopelab's body is on the way
 */

/** @typedef {(course: Course) => Promise<Peer>} StartCourse */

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
 * Lets slopelab's workloads and the peers take turns.
 * @param {string[]} workloads
 * @param {() => Record<string, number>} timePeers
 * @returns {Promise<Record<string, number>[]>} the nanoseconds of a tick, in each round after the warm-up
 */
export async function takeTurns(workloads, timePeers = () => ({})) {
  await import(`${location.origin}/web/built/wasm_exec.js`);
  const go = new scope.Go();
  go.run((await WebAssembly.instantiateStreaming(fetch("/bench/built/ticks.wasm"), go.importObject)).instance);
  const rounds = [];
  for (let round = 0; round < 20; round++) {
    rounds.push({ ...Object.fromEntries(workloads.map((name) => [name, scope.workload(name)])), ...timePeers() });
    await new Promise((resolve) => setTimeout(resolve, 20)); // lets the optimising compiler finish
  }
  return rounds.slice(5);
}

/**
 * @param {Case} glide
 * @returns {Promise<{rounds: Record<string, number>[], ends: Record<string, number[]>}>} nanoseconds a tick, and where each peer got to
 */
export async function race(glide) {
  const [jolt, rapier] = [await startPeer("jolt", glide), await startPeer("rapier", glide)];
  const rounds = await takeTurns(["glide", "polygons-20", "polygons-20000"], () => ({
    jolt: time(jolt, glide.ticks, 400),
    rapier: time(rapier, glide.ticks, 80),
  }));
  return { rounds, ends: { jolt: jolt.where(), rapier: rapier.where() } };
}

/**
 * @param {Peer} peer
 * @param {Course} course
 */
function pathOf(peer, { moves }) {
  peer.reset();
  return moves.map(() => {
    peer.tick();
    return peer.where();
  });
}

/**
 * @param {string} workload
 * @param {Course} course the same walk
 * @returns {Promise<{rounds: Record<string, number>[], paths: Record<string, number[][]>}>} nanoseconds a tick, and where each peer is after each
 */
export async function raceCourse(workload, course) {
  /** @type {(name: string) => Promise<Peer>} */
  const start = async (name) => (await import(`./${name}.js`)).startCourse(course);
  const [jolt, rapier] = [await start("jolt"), await start("rapier")];
  const ticks = course.moves.length;
  const rounds = await takeTurns([workload], () => ({ jolt: time(jolt, ticks, 30), rapier: time(rapier, ticks, 5) }));
  return { rounds, paths: { jolt: pathOf(jolt, course), rapier: pathOf(rapier, course) } };
}
