// Takes the functions' bodies out of a wasm module, and puts others in.

const HEADER = 8;
const CODE_SECTION = 10;

/**
 * Reads LEB128, and gives the place after it too.
 * @param {Uint8Array} bytes
 * @param {number} start
 */
export function readNumber(bytes, start) {
  let value = 0;
  for (let at = start; ; at++) {
    value += (bytes[at] & 0x7f) * 128 ** (at - start);
    if (!(bytes[at] & 0x80)) return [value, at + 1];
  }
}

/** @type {(value: number) => number[]} */
export const number = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...number(value >>> 7)]);

/** @param {Uint8Array} bytes */
export const sized = (bytes) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);

/** @param {Buffer} module */
export function takeApart(module) {
  let section = HEADER;
  while (module[section] !== CODE_SECTION) {
    if (section >= module.length) throw new Error("the module has no code");
    const [size, start] = readNumber(module, section + 1);
    section = start + size;
  }
  const [, start] = readNumber(module, section + 1);
  let [count, at] = readNumber(module, start);
  const bodies = [];
  while (count-- > 0) {
    const [size, body] = readNumber(module, at);
    at = body + size;
    bodies.push(module.subarray(body, at));
  }
  return { before: module.subarray(0, section + 1), bodies, after: module.subarray(at) };
}

/**
 * A module with other bodies, as its pieces: all before the code, the code's size and count, each
 * body, and all after it.
 * @param {ReturnType<typeof takeApart>} module
 * @param {Buffer[]} bodies
 */
export function piecesWith({ before, after }, bodies) {
  const count = number(bodies.length);
  const entries = bodies.map(sized);
  const size = entries.reduce((sum, entry) => sum + entry.length, count.length);
  return [before, Buffer.from([...number(size), ...count]), ...entries, after];
}
