// The page's state, and what is computed from it.

import type { Description, MomentReply, Shown as ShownRecording, View } from "../core/types";

// So that a module names all of its types in one line.
export type * from "../core/types";
export type { Job } from "./jobs.js";

/** A trace or a capture. */
export interface Recording extends ShownRecording {
  /** A copy, as the user's file may be rewritten. */
  file: Blob;
  /** The same for a small file, as a Blob does not outlive its page. */
  bytes: Uint8Array<ArrayBuffer> | null;
  capture: boolean;
  /** They hold for as long as it is shown, under any rules. */
  warnings?: string[];
  /** A trace that is put aside stays in the Compare menu. */
  aside: boolean;
}

/** JSON as the user typed it. */
export interface Draft {
  text: string;
  /** The state's fixture when it was typed. Unless there is a fault, the text gave that fixture. */
  fixture: string;
  fault: { message: string; line: number; column: number } | null;
}

/** The part of the state that an entry of the history keeps. */
export interface Saved {
  fixture: string;
  /** The fixture has been changed since it was opened. */
  edited: boolean;
  view: View;
  recording: Recording | null;
  draft: Draft | null;
  /** A timeline's mark to go to, once the runs are known. */
  seek: string;
}

/** Everything that the page shows follows from this one value. It is replaced, never changed. */
export interface State extends Saved {
  /** Its position in the history. */
  entry: number;
  exact: boolean;
  playing: boolean;
  /** The runs that grow under the keys, during a drive. */
  driven: Runs | null;
  /** The hash in the link that has just been opened, to be checked once the runs are known. */
  promisedHash: string;
}

export type Change = Partial<Omit<State, "view" | "entry">> & { view?: Partial<View> };

/** All that runs depend on. */
export interface Source {
  fixture: string;
  compare: string;
  eachTick: boolean;
  recording: Recording | null;
}

/** Runs that the core has computed, and holds under an id. */
export interface Runs extends Description {
  id: number;
  source: Source;
  floats: Float32Array;
}

/** What is on screen: one state, with the results of that very state. */
export interface Shown {
  state: State;
  runs: Runs;
  moment: MomentReply;
}
