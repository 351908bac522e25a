// What the core's calls return. The Go side is in internal/session.

export interface View {
  tick: number;
  step: number;
  compare: string;
  view: string;
  frame: string;
  camera: { azimuth: number; elevation: number; zoom: number; pan: number[] } | null;
  hidden: string[] | null;
  plain: boolean;
  tab: string;
  range: { first: number; last: number } | null;
  map: string;
  lesson: { lesson: number; step: number; answer: number } | null;
}

export interface Recording {
  id: number;
  file: Blob;
  /** A copy of a small file, as a Blob does not outlive its page. */
  bytes?: Uint8Array<ArrayBuffer>;
  name: string;
  track: number;
  fold: boolean;
}

/** The one state that feeds the link, undo and lessons. */
export interface State {
  fixture: string;
  view: View;
  recording: Recording | null;
}

export interface Span {
  text: string;
  quantity: string;
  term: string;
}
export interface Option {
  value: string;
  label: string;
}
export interface Mark {
  value: number;
  label: string;
}
export interface Line {
  label: string;
  quantity: string;
  values: string[];
  differs: boolean;
}
export interface Style {
  name: string;
  label: string;
  symbol: string;
  light: string;
  dark: string;
}
export interface Sign {
  label: string;
  quantity: string;
  symbol: string;
}

export interface Catalogue {
  presets: { name: string; group: string; title: string }[];
  rules: { name: string; trust: string }[];
  quirks: { name: string; changes: string; in: string[]; who: string }[];
  styles: Style[];
  signs: Sign[];
  plots: { label: string; quantity: string }[];
  measures: Option[];
  maps: { name: string; title: string; spec: string }[];
  speeds: Mark[];
  base: string;
}

export interface Item {
  kind: string;
  quantity: string;
  start: number;
  count: number;
  size: number;
  dashed: boolean;
  label: string;
  labelAt: number;
  id: string;
  slides: string;
}

export interface Focus {
  centre: number[];
  width: number;
  height: number;
  azimuth: number;
  elevation: number;
}

/** Bulk numbers that came with a reply; items and runs point into them. */
export interface Packed {
  floats: Float32Array;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Loaded extends Packed {
  title: string;
  note: string;
  fileName: string;
  tickRate: number;
  last: number;
  preset?: string;
  rules?: string;
  quirks?: string[];
  hash?: string;
  mismatch?: string;
  tracks?: string[];
  warnings: string[] | null;
  runs: { label: string; start: number; count: number }[];
  scenery: Item[] | null;
  layers: string[];
  difference?: { verdict: string; first: number; parts: number; step: number; steps?: Span[][] | null };
}

export interface Moment extends Packed {
  tick: number;
  step: number;
  headline: string;
  sentence: Span[];
  lines?: Line[];
  text?: string;
  items: Item[] | null;
  scales: string[] | null;
  focus: Focus;
  fragment?: string;
}

export interface Row {
  index: number;
  parent: number;
  depth: number;
  title: string;
  function: string;
  address: string;
  answer: string;
  why: Span[] | null;
  inside: number;
  open: boolean;
  more: number;
}

export interface Field {
  id: string;
  kind: string;
  label: string;
  value: string;
  unit: string;
  range: string[] | null;
  marks: Mark[] | null;
  options: Option[] | null;
}

export interface Replies {
  catalogue: Catalogue;
  syllabus: { lessons: { title: string; steps: number }[]; glossary: { id: string; name: string; meaning: string }[] };
  open: { fixture: string; view: View; hash: string; warnings: string[] | null };
  load: Loaded;
  sniff: { recording: boolean };
  import: { capture: boolean; warnings: string[] | null };
  edit: { fixture: string; notice?: string; map?: string };
  moment: Moment;
  counters: { lines: Line[] };
  steps: { rows: Row[] };
  form: { sections: { title: string; columns: number; fields: Field[] }[] };
  drive: { tick: number; dt: number; ended: boolean };
  blame: { progress: number; lines?: string[]; quirks?: string[] };
  knobs: { knobs: Option[] };
  map: Packed & {
    spec: string;
    size: number;
    progress: number;
    title: string;
    ramp: string[];
    xTitle: string;
    yTitle: string;
    x: string[];
    y: string[];
    scale: string[];
  };
  cell: { text: string };
  share: { link: string; length: number; local: boolean; markdown: string };
  export: Packed;
  lesson: {
    title: string;
    text: Span[];
    seek: number;
    controls: Field[] | null;
    readouts: Line[] | null;
    ask?: { text: Span[]; options: string[]; answer: number };
  };
}

export interface Request {
  text?: string;
  id?: string;
  view?: View;
  flag?: boolean;
  numbers?: number[];
  names?: string[];
  recording?: { name: string; track: number; fold: boolean };
  unfolding?: { opened: number[]; closed: number[]; more: number[] };
}
