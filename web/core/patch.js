// A patch is 32-bit numbers, and then bytes. The numbers are the size of the result, a count of
// steps, and for each step how many bytes to keep, to drop, and to take from the patch.

/**
 * @param {Uint8Array} original
 * @param {ArrayBuffer} patch
 */
export function patched(original, patch) {
  const [size, count] = new Uint32Array(patch, 0, 2);
  const steps = new Uint32Array(patch, 8, 3 * count);
  const given = new Uint8Array(patch, 8 + steps.byteLength);
  const result = new Uint8Array(size);
  let read = 0;
  let taken = 0;
  let written = 0;
  for (let i = 0; i < steps.length; i += 3) {
    const [keep, drop, take] = steps.subarray(i, i + 3);
    result.set(original.subarray(read, read + keep), written);
    result.set(given.subarray(taken, taken + take), written + keep);
    read += keep + drop;
    taken += take;
    written += keep + take;
  }
  return result;
}
