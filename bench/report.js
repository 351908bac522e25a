// What the parts of the benchmark share: running commands, and printing figures.

import { execFileSync } from "node:child_process";

/** @typedef {Record<string, number>[]} Rounds the nanoseconds that each contender took in each round */

/** @param {number[]} numbers */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
/** @type {(measure: string, figure: string) => void} */
export const print = (measure, figure) => console.log(`${measure.padEnd(58)}${figure}`);
/** @type {(command: string[], variables?: Record<string, string>) => string} */
export const output = ([name, ...args], variables) =>
  execFileSync(name, args, { encoding: "utf8", stdio: "pipe", env: { ...process.env, ...variables } });
/** @type {<T>(times: number, work: () => Promise<T>) => Promise<T[]>} */
export const repeat = async (times, work) => (times ? [await work(), ...(await repeat(times - 1, work))] : []);

/** @type {(rounds: Rounds, name: string) => string} */
export const micros = (rounds, name) => `${(median(rounds.map((round) => round[name])) / 1000).toFixed(2)} µs`;
/** @type {(rounds: Rounds, name: string) => string} */
export const millis = (rounds, name) => `${(median(rounds.map((round) => round[name])) / 1e6).toFixed(1)} ms`;
/** @type {(rounds: Rounds, a: string, b: string) => string} */
export const ratio = (rounds, a, b) => `${median(rounds.map((round) => round[a] / round[b])).toFixed(1)}×`;
