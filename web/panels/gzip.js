// Unpacking a file that is packed with gzip. The browser does it, which keeps the core small.

/** @import { Job } from "../state/types" */

const LARGEST = 500e6; // bytes, as the core allows a recording

/**
 * The file's contents if it is packed, and otherwise the file itself.
 * @param {Job} job
 * @param {File} file
 */
export async function unpacked(job, file) {
  const [first, second] = new Uint8Array(await job.wait(file.slice(0, 2).arrayBuffer()));
  if (first !== 0x1f || second !== 0x8b) return file;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const damaged = () => Promise.reject(new Error("the gzip file is cut off or damaged"));
  const pieces = [];
  let size = 0;
  job.progress(0, "Unpacking the file…");
  for (;;) {
    const { done, value } = await job.wait(reader.read().catch(damaged));
    if (done) return new File(pieces, file.name);
    size += value.length;
    if (size > LARGEST) throw new Error("unpacked, the file is over the limit of 500 MB; cut it down to the part that matters");
    pieces.push(new Blob([value]));
  }
}
