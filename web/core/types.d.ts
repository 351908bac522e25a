// Code generated from internal/session by "make types". DO NOT EDIT.

export interface Calls {
  catalogue: { request: Nothing; reply: CatalogueReply };
  syllabus: { request: Nothing; reply: SyllabusReply };
  open: { request: OpenRequest; reply: OpenReply };
  openStart: { request: StartRequest; reply: OpenReply };
  readGame: { request: GameRequest; reply: GameReply };
  giveBlock: { request: BlockRequest; reply: GameReply };
  forgetPlaces: { request: Nothing; reply: Nothing };
  sniff: { request: SniffRequest; reply: SniffReply };
  read: { request: ReadRequest; reply: Nothing };
  finishReading: { request: FinishReadingRequest; reply: FinishReadingReply };
  load: { request: LoadRequest; reply: LoadReply };
  resume: { request: ResumeRequest; reply: LoadReply };
  release: { request: ReleaseRequest; reply: Nothing };
  moment: { request: MomentRequest; reply: MomentReply };
  pick: { request: PickRequest; reply: PickReply };
  values: { request: TickRequest; reply: TextReply };
  counters: { request: CountersRequest; reply: CountersReply };
  steps: { request: StepsRequest; reply: StepsReply };
  lesson: { request: LessonRequest; reply: LessonReply };
  blame: { request: BlameRequest; reply: BlameReply };
  sweeps: { request: SweepsRequest; reply: SweepsReply };
  form: { request: FormRequest; reply: FormReply };
  edit: { request: EditRequest; reply: FixtureReply };
  findModel: { request: FindModelRequest; reply: FindModelReply };
  parse: { request: ParseRequest; reply: FixtureReply };
  startFrom: { request: TickRequest; reply: FixtureReply };
  rebuild: { request: RebuildRequest; reply: RebuildReply };
  startDrive: { request: StartDriveRequest; reply: LoadReply };
  drive: { request: DriveRequest; reply: DriveReply };
  readyMap: { request: ReadyMapRequest; reply: ReadyMapReply };
  mapForm: { request: MapFormRequest; reply: MapFormReply };
  mapSpec: { request: MapSpecRequest; reply: MapSpecReply };
  map: { request: MapRequest; reply: MapReply };
  describeCell: { request: CellRequest; reply: ReadingReply };
  openCell: { request: CellRequest; reply: CellReply };
  survey: { request: SurveyRequest; reply: SurveyReply };
  openFinding: { request: FindingRequest; reply: FindingReply };
  share: { request: ShareRequest; reply: ShareReply };
  export: { request: ExportRequest; reply: ExportReply };
  location: { request: TickRequest; reply: TextReply };
  wholePlace: { request: WholePlaceRequest; reply: FixtureReply };
  goOn: { request: GoOnRequest; reply: FixtureReply };
}

export interface AxisForm {
  knob: string;
  from: string;
  to: string;
}

export interface BlameReply {
  progress: number;
  findings: Finding[];
  lines: string[];
  rules: string;
}

export interface BlameRequest {
  runs: number;
}

export interface Block {
  file: number;
  start: number;
  length: number;
}

export interface BlockRequest {
  reading: number;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Camera {
  azimuth: number;
  elevation: number;
  zoom: number;
  pan: number[];
}

export interface CaptureFiles {
  own: boolean;
  islandInUse: boolean;
}

export interface CatalogueReply {
  presets: Preset[];
  starts: Start[];
  rules: RuleSet[];
  quirks: Quirk[];
  styles: Style[];
  signs: Sign[];
  plots: Plot[];
  measures: Option[];
  maps: Ready[];
  speeds: Mark[];
  base: string;
}

export interface Cell {
  column: number;
  row: number;
}

export interface CellReply {
  fixture: string;
  ticks: number;
  chosen: MapCell | null;
  compare: string;
  keepsTrace: boolean;
}

export interface CellRequest {
  runs: number;
  spec: string;
  chosen: MapCell | null;
  cell: Cell | null;
}

export interface Choice {
  label: string;
  link: string;
}

export interface CountersReply {
  lines: Line[];
}

export interface CountersRequest {
  runs: number;
  range: Range | null;
}

export interface Departure {
  tick: number;
  fields: string;
}

export interface Description {
  title: string;
  note: string;
  warnings: string[];
  fileName: string;
  tickRate: number;
  last: number;
  preset: string;
  rules: string;
  quirks: string[];
  constants: string[];
  hash: string;
  located: boolean;
  atPlace: boolean;
  cutOut: boolean;
  atEdge: boolean;
  startsInside: boolean;
  neverSticks: boolean;
  island: boolean;
  ownFiles: boolean;
  capture: boolean;
  tracks: string[];
  series: Series[];
  longPaths: Item[];
  layers: string[];
  difference: Difference | null;
}

export interface Difference {
  verdict: string;
  warnings: string[];
  first: number;
  parts: number;
  step: number;
  steps: Span[][];
  departures: Departure[];
}

export interface DriveReply {
  tick: number;
  dt: number;
  ended: boolean;
  fixture: string;
}

export interface DriveRequest {
  runs: number;
  keys: Keys | null;
}

export interface EditRequest {
  fixture: string;
  id: string;
  value: string;
  tick: number;
}

export interface ExportReply {
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ExportRequest {
  runs: number;
  view: View;
  format: string;
  byReference: boolean;
}

export interface Field {
  id: string;
  kind: string;
  label: string;
  value: string;
  unit: string;
  range: string[];
  marks: Mark[];
  options: Option[];
}

export interface File {
  name: string;
  size: number;
}

export interface FindModelReply {
  id: number;
  island: boolean;
}

export interface FindModelRequest {
  fixture: string;
  typed: string;
}

export interface Finding {
  headline: string;
  notes: string[];
  evidence: string[];
}

export interface FindingReply {
  fixture: string;
  tick: number;
  survey: Survey | null;
}

export interface FindingRequest {
  runs: number;
  view: View;
  number: number;
}

export interface FinishReadingReply {
  capture: boolean;
  warnings: string[];
}

export interface FinishReadingRequest {
  reader: number;
  recording: string;
  against: string | null;
}

export interface FixtureReply {
  fixture: string;
  notice: string;
  added: string;
}

export interface Focus {
  centre: number[];
  width: number;
  height: number;
  azimuth: number;
  elevation: number;
}

export interface Form {
  x: AxisForm;
  y: AxisForm;
  measure: string;
  size: string;
  versus: string;
}

export interface FormReply {
  sections: Section[];
}

export interface FormRequest {
  fixture: string;
  open: string[];
  object: string;
}

export interface GameReply {
  wanted: Block | null;
  model: string;
}

export interface GameRequest {
  reading: number;
  files: File[];
  island: boolean;
  cell: number | null;
  model: number | null;
}

export interface GoOnRequest {
  fixture: string;
  ownFiles: boolean;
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
  optional: boolean;
  id: string;
  slides: string;
}

export interface Keys {
  forward: number;
  right: number;
  jump: boolean;
  speed: number;
  azimuth: number;
}

export interface LessonReply {
  place: string;
  title: string;
  verdict: string;
  text: Span[];
  options: Choice[];
  controls: Field[];
  seek: string;
  readouts: Line[];
  previous: string;
  next: Choice;
}

export interface LessonRequest {
  runs: number;
  view: View;
}

export interface Line {
  label: string;
  quantity: string;
  values: string[];
  differs: boolean;
}

export interface LoadReply {
  progress: number;
  runs: Description | null;
  floats: Float32Array;
}

export interface LoadRequest {
  runs: number;
  fixture: string;
  compare: string;
  eachTick: boolean;
  recording: Shown | null;
}

export interface MapCell {
  column: number;
  row: number;
  undo: string;
}

export interface MapFormReply {
  knobs: Option[];
  form: Form;
}

export interface MapFormRequest {
  fixture: string;
  spec: string;
}

export interface MapReply {
  progress: number;
  size: number;
  title: string;
  xTitle: string;
  yTitle: string;
  x: string[];
  y: string[];
  scale: string[];
  ramp: string[];
  bytes: Uint8Array<ArrayBuffer>;
}

export interface MapRequest {
  runs: number;
  spec: string;
  chosen: MapCell | null;
}

export interface MapSpecReply {
  spec: string;
}

export interface MapSpecRequest {
  fixture: string;
  form: Form;
}

export interface Mark {
  value: number;
  label: string;
}

export interface MomentReply {
  tick: number;
  step: number;
  headline: string;
  sentence: Span[];
  lines: Line[];
  items: Item[];
  scales: string[];
  layers: string[];
  unlisted: string[];
  focus: Focus;
  fragment: string;
  mismatch: string;
  floats: Float32Array;
}

export interface MomentRequest {
  runs: number;
  view: View;
  exact: boolean;
  seek: string;
  promisedHash: string;
}

export type Nothing = Record<string, never>;

export interface OpenReply {
  fixture: string;
  view: View;
  hash: string;
  warnings: string[];
  isLocation: boolean;
}

export interface OpenRequest {
  islandInUse: boolean;
  current: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Option {
  value: string;
  label: string;
}

export interface ParseRequest {
  text: string;
}

export interface PickReply {
  name: string;
  facts: string[];
  point: number[];
  canStand: boolean;
  cell: string;
  object: string;
  startAt: string;
  finding: number;
}

export interface PickRequest {
  runs: number;
  view: View;
  from: number[];
  along: number[];
}

export interface Place {
  lesson: number;
  step: number;
  answer: number;
}

export interface Plot {
  label: string;
  quantity: string;
}

export interface Preset {
  name: string;
  group: string;
  title: string;
}

export interface Quirk {
  name: string;
  changes: string;
  in: string[];
  who: string;
}

export interface Range {
  first: number;
  last: number;
}

export interface ReadRequest {
  reader: number;
  first: boolean;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ReadingReply {
  cell: Cell | null;
  size: number;
  text: string;
  isMeasuring: boolean;
}

export interface Ready {
  name: string;
  title: string;
  spec: string;
}

export interface ReadyMapReply {
  fixture: string;
  spec: string;
  notice: string;
}

export interface ReadyMapRequest {
  name: string;
  fixture: string;
}

export interface RebuildReply {
  fixture: string;
  result: string;
  notice: string;
}

export interface RebuildRequest {
  runs: number;
  record: number;
  sweep: SweepNumber | null;
  files: CaptureFiles;
  standIn: boolean;
}

export interface ReleaseRequest {
  id: number;
}

export interface ResumeRequest {
  runs: number;
}

export interface Row {
  index: number;
  parent: number;
  depth: number;
  title: string;
  function: string;
  address: string;
  answer: string;
  why: Span[];
  inside: number;
  open: boolean;
  more: number;
}

export interface RuleSet {
  name: string;
  trust: string;
}

export interface Section {
  title: string;
  columns: number;
  fields: Field[];
}

export interface Series {
  label: string;
  start: number;
  count: number;
}

export interface ShareReply {
  link: string;
  markdown: string;
  caveat: string;
  warnings: string[];
  offer: string;
  needsWholePlace: boolean;
}

export interface ShareRequest {
  runs: number;
  view: View;
  base: string;
  byReference: boolean;
  excerpt: boolean;
}

export interface Shown {
  id: string;
  name: string;
  track: number;
  fold: boolean;
}

export interface Sign {
  label: string;
  quantity: string;
  symbol: string;
}

export interface SniffReply {
  recording: boolean;
  dump: boolean;
}

export interface SniffRequest {
  size: number;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Span {
  text: string;
  quantity: string;
  term: string;
}

export interface Start {
  name: string;
  title: string;
}

export interface StartDriveRequest {
  runs: number;
  tick: number;
  driven: number;
}

export interface StartRequest {
  name: string;
}

export interface StepsReply {
  rows: Row[];
}

export interface StepsRequest {
  runs: number;
  tick: number;
  unfolding: Unfolding;
}

export interface Style {
  name: string;
  label: string;
  symbol: string;
  light: string;
  dark: string;
}

export interface Survey {
  radius: number;
  tick: number;
  speeds: number[];
}

export interface SurveyFinding {
  name: string;
  sentence: string;
  location: string;
  isOpen: boolean;
}

export interface SurveyReply {
  progress: number;
  headline: string;
  findings: SurveyFinding[];
  tried: string;
  warnings: string[];
}

export interface SurveyRequest {
  runs: number;
  view: View;
}

export interface SweepNumber {
  track: number;
  record: number;
}

export interface SweepSpot {
  name: string;
  words: string;
  sweep: SweepNumber;
}

export interface SweepsReply {
  progress: number;
  wanted: WantedPlace | null;
  verdict: string;
  spots: SweepSpot[];
  remarks: string[];
  needsFiles: boolean;
}

export interface SweepsRequest {
  runs: number;
  files: CaptureFiles;
  unreadable: string;
}

export interface SyllabusReply {
  lessons: Choice[];
  glossary: Term[];
}

export interface Term {
  id: string;
  name: string;
  meaning: string;
}

export interface TextReply {
  text: string;
}

export interface TickRequest {
  runs: number;
  tick: number;
}

export interface Unfolding {
  opened: number[];
  closed: number[];
  more: number[];
  selected: number;
}

export interface View {
  tick: number;
  step: number;
  compare: string;
  eachTick: boolean;
  view: string;
  frame: string;
  camera: Camera | null;
  hidden: string[];
  plain: boolean;
  tab: string;
  range: Range | null;
  map: string;
  mapCell: MapCell | null;
  survey: Survey | null;
  object: string;
  lesson: Place | null;
}

export interface WantedPlace {
  cell: number;
  island: boolean;
}

export interface WholePlaceRequest {
  fixture: string;
}
