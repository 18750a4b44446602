// The types that the JSDoc comments in static/ refer to. Only `tsc` reads this file.

type Point = number[]; // x and y
type Texts = Record<string, string>;

// From /api/page

interface Catalogue {
  lang: string;
  /** Null unless the app serves the page. */
  app_version: string | null;
  /** Translations by their English text. */
  words: Record<string, string>;
  languages: { code: string; name: string }[];
  letter_countries: string[];
  /** The computer's own, if the page is served to no other and its settings name one. */
  country: string;
  most_upload_mb: number;
  most_photo_mb: number;
  /** A pattern for the first bytes of a photo or a scan. */
  picture_marks: string;
  cards: Card[];
  products: Record<string, { fields: Field[]; formats: Format[] }>;
}

/** A picture on the home view: a product, with some of its options already chosen. */
interface Card {
  id: string;
  product: string;
  label: string;
  tagline: string;
  picture: string | null;
  /** One that is "ready" is downloaded with one click. */
  shelf: "ready" | "first" | "more" | "none";
  values: Texts;
  /** For some fields, the choices that it has instead of theirs. */
  offers: Record<string, Choice[]>;
  /** The fields that stand above "More options". */
  main: string[];
  /** The fields without which nothing can be made. */
  needs: string[];
  hides: string[];
  /** The products that a kit of several is made of. */
  parts: string[];
}

interface Field {
  name: string;
  kind: "switch" | "choice" | "several" | "text" | "file" | "pictures";
  label: string;
  hint: string;
  default: string;
  choices: Choice[];
  /** Whether it takes any text besides its choices. */
  other_text: boolean;
  accept: string | null;
  about_printing: boolean;
  /** The fields that can't be set together with this one. */
  displaces: string[];
  /** It can't apply if, for any of these, each field has one of the values listed. */
  idle_when: Record<string, string[]>[];
}

type Choice = { value: string; label: string; hint?: string; picture?: string | null };
type Format = { suffix: string; label: string };

// What the visitor has chosen

type View = "home" | "kit" | "play" | "entagon" | "tournament";

/** One entry of the browser's history. `card` is empty until one has been opened. */
type Place = { view: View; card: string; kit: Kit; page: number; isZoomed?: boolean };

/** What was chosen on one card. */
interface Kit {
  /** In the order in which they were set. */
  values: Record<string, Value>;
  /** The seed to use while none is typed. */
  drawn: string;
  read?: Reading;
  doodle?: Doodle;
}

/** What is on the drawing pad. It has its `svg` once it can be a board. */
type Doodle = { strokes: Stroke[]; svg: string | null };

type Value = string | { upload: Upload };

/** `data` is in base64. A file that kitgen saved tells its product and its options. A folder has `parts`. */
type Upload = {
  name: string;
  data: string;
  parts?: Record<string, Upload>;
  saved?: { product: string; options: Texts };
  /** A kit file tells its products, the files that it names, which are its `parts`, and the options that it leaves open. */
  kit?: { parts: string[]; wanted: Wanted[]; open: string[] };
};

type Wanted = { name: string; is_folder: boolean };
type Opened = { kind: "saved" | "kit" | "tournament"; upload: Upload };

// To and from /api/jobs

type Order = { product: string; options: Texts; uploads: Record<string, Upload>; format: string; lang: string };

/** How the server understood the options that it was `asked` for: what takes effect, and which choices can't. */
type Reading = { asked: Texts; settings: Texts; ruled_out: Record<string, string[]> };

type Problem = { field: string; error: string; picture?: string };
type ClassList = { rows: ClassRow[]; columns: number[]; names: string[] };
type ClassRow = { cells: string[]; in_doubt: boolean };
type Progress = { done: number; total: number; of_pages?: boolean };

type JobStatus = { ahead: number; progress: Progress | null; read?: Omit<Reading, "asked">; list?: ClassList } & (
  | { state: "queued" | "working" }
  | { state: "done"; result: Result }
  | { state: "failed"; problems?: Problem[]; retry?: boolean }
);

interface Result {
  filename: string;
  command: string;
  pages: SheetPage[];
  /** The suffixes of the files that come with the PDF. */
  companions: string[];
  warnings: string[];
  two_sided: "long" | "short" | null;
  magnet_warning: string | null;
  facts: { shopping_list?: Purchase[]; boards?: { win_rates?: number[] }[]; book?: object | null; seed?: number };
  entagon: PlayableDeck | null;
  tournament: SavedCup | null;
}

type SheetPage = { name: string; boards: number[] };
type Purchase = { amount: string; item: string };
type Made = { id: string; result: Result };

/** The making of one order. `made`, `problems` and `list` are those of the card's last run until new ones come. */
interface Run {
  /** It is "incomplete" while the card still needs its file. */
  state: "idle" | "incomplete" | "working" | "done" | "failed";
  card?: string;
  /** The same for the same order on the same card. */
  key?: string;
  order?: Order | null;
  controller?: AbortController;
  finished?: Promise<void>;
  status?: JobStatus;
  read?: Reading;
  list?: ClassList;
  made?: Made;
  error?: Error;
  problems?: Problem[] | null;
}

type Sheets = { order: Order; made: Made };

// A tournament that is run round by round, with /api/jobs/tournament

type CupTable = { table: number; names: string[]; friendly: boolean; winner?: string | null };

interface CupFacts {
  round: number;
  planned_rounds: number;
  final: boolean;
  tables: CupTable[];
  free: string[];
  waiting: string[];
  champion: string | null;
  leaders: { name: string; points: number }[];
  entrants: string[];
  absent: string[];
  played: { tables: CupTable[] }[];
}

/** The page never reads `file`, which is the command line's too. */
type SavedCup = { file: string; facts: CupFacts; title: string };
type CupStep = SavedCup & { changed_tables: number[]; pages: Cup["pages"]; warnings: string[] };
type Entries = {
  won?: string[];
  absent?: string[];
  join?: string[];
  correct?: [number, string][];
  rename?: [string, string][];
};

/** What the browser keeps. */
interface Cup extends SavedCup {
  /** The taps of this round, by table. */
  winners: Record<number, string | null | undefined>;
  /** Who leaves or joins with the next round. */
  later: Entries;
  /** The tables that were reseated in this round. */
  changed: number[];
  /** The tables on each page of the PDF, once any was reseated. */
  pages: Record<number, number[]>;
  isPrinted: boolean;
  warnings: string[];
}

// The form

/** Null is for a field that another has displaced. */
type Shown = Value | null | undefined;
type OnChange = (value: Value, how?: { isTyping?: boolean }) => void;
type FormField = Field & { id?: string; isMultiple?: boolean };
type FieldContext = { setting?: string; ruledOut?: string[] };

interface Control {
  nodes: HTMLElement[];
  afterHint?: HTMLElement[];
  afterError?: HTMLElement[];
  show(value: Shown, context?: FieldContext): void;
  /** Whether it has several inputs. */
  isGroup?: boolean;
  explainsItself?: boolean;
}

type FormRow = { node: HTMLElement; control: Control; error: HTMLElement; inputs: Element[] };

/** It gives null if the visitor gives up. `tell` shows how the reading goes. */
type ReadFile = (
  file: File,
  chooser: { files: File[]; signal: AbortSignal; tell(news: string): void; isInView(): boolean },
) => Promise<Upload | null>;

// From /api/photos. Lengths are in thousandths of the photo's longer side.

/** `strokes` are the sure parts of the line. */
type Traced = { id: string; picture: string; size: Point; strokes: Point[][]; spots: TracedSpot[] };
/** A reading is the lines that would join the strokes there. Each has its number of `crossings`. */
type TracedSpot = { at: Point; radius: number; kind: string; readings: Point[][][]; crossings: number[] };

// The drawing pad

/** A drawing has two arms, 0 and 1, that grow from its first point. A stroke lengthens one of them. */
type Stroke = { arm: number; points: Point[] };

/** `tips` are the ends of the two arms. */
type Line = { points: Point[]; crossings: Point[]; tips: Point[]; isClosed: boolean };

interface Drawing {
  line(): Line & { last?: Stroke };
  begin(stroke: Stroke): void;
  moved(): void;
  end(stroke: Stroke): void;
  /** A stroke began too far from both tips. */
  missed(): void;
}

/** Where a pointer is in a picture's units, and how many of those make a pixel. */
type Pointer = { point: Point; pixel: number };

// What both games share, in static/game/

/** The kit that a game was started from. */
type GameSheet = Pick<Place, "card" | "kit" | "page">;

/** A game is under way from anybody's first move until its end. */
type KeptGame = { isUnderWay: boolean; sheet: GameSheet | null };

/** A kind of game, as main.js and static/game/ see it. */
interface ScreenGame {
  view: View;
  kept(): KeptGame | null;
  /** Builds the screen of the kept game. It may be open already. */
  open(): void;
  /** Stops its requests. It may be closed already. */
  close(): void;
  /** While it is paused, the computer begins no move. It may have been closed meanwhile. */
  pause(isPaused: boolean): void;
  focus(): void;
}

/** How a game's one request stands. */
interface Requests<Name extends string> {
  waitingFor?: Name;
  request?: AbortController;
  failure?: { message: string; retry: () => void };
}

// Playing Entanglement, with /api/game

/** The page only hands the board back to the server. */
type BoardAndNames = { board: { players: number }; names: string[] };
type Game = BoardAndNames & KeptGame & { computers: boolean[]; moves: string[] };

interface Layout {
  width: number;
  height: number;
  nodes: Point[];
  segments: { start: number; path: string; stops: Point[] }[];
  backdrop: string | null;
  rules: string;
  splits: number;
  shows_nets: boolean;
}

/** The choice of a start has no segment and no origin. */
type Move = { code: string; segment: number | null; origin: number | null; end: number; split: boolean };
/** `either_way`: from its other end it is the same move. */
type Offer = Move & { onward: number; either_way: boolean };
type Step = Move & { seat: number; opens_turn: boolean; lost_heads: number[]; put_out: number[] };
type Hint = { code: string; wins: boolean };

interface Position {
  steps: Step[];
  to_move: number;
  winner: number | null;
  out: number[];
  heads: number[][];
  /** For each seat, the nodes where it lost a head. */
  stuck: number[][];
  nets: number[][];
  splits: number[];
  offers: Offer[];
}

type Arrow = { x: number; y: number; degrees: number; scale: number };
type Target = { offer: Offer; points: Point[]; arrow: Arrow };

// Playing Entagon, with /api/entagon. A gon is its index in the deck.

type DeckRecord = { players: number; seed: number; deck: object[] };

/** A starter's faces are `printed` as these gons of the whole deck. */
interface PlayableDeck {
  deck: DeckRecord;
  printed?: { deck: DeckRecord; gons: number[] } | null;
  rules: string;
  names?: string[];
}

interface EntagonGame extends PlayableDeck, KeptGame {
  /** Of the deal. */
  seed: number;
  /** "person", or the computer's strength. */
  seats: string[];
  moves: string[];
  tutorial?: boolean;
  /** Then a new game has the same deck and rules. */
  isFromSheet?: boolean;
}

type EntagonAction = "land" | "place" | "move" | "remove" | "draw" | "stop";
type EntagonGalaxy = { id: number; place: number; faces: { gon: number; corners: number[][] }[] };
type Lesson = { number: number; of: number; title: string; text: string; action: EntagonAction | null };

/** What didn't happen is left out. */
interface LogEntry {
  code: string;
  text: string;
  seat: number;
  mined?: number;
  converted?: number;
  scored?: number;
  clash?: number;
  pair?: number[];
  lid?: number | null;
}

/** A legal move. Of a placing, only the `gons` are given until it is previewed. */
type EntagonTarget = LogEntry & { action: EntagonAction; gons: number[]; choice?: PlacingChoice };
type EntagonOffer = { action: EntagonAction; label: string; why: string | null; targets: EntagonTarget[] };

/** The server fills in the best of whatever is left out. */
type PlacingChoice = { gons: number[]; site?: number | null; hinge?: number; turns?: number[] };

interface Placing extends EntagonTarget {
  choice: PlacingChoice;
  galaxy: EntagonGalaxy;
  /** Why the tutorial would refuse it. */
  nudge: string | null;
  gain: number;
  sites: { gon: number; gain: number }[];
  changes: { id: "hinge" | "turn-first" | "turn-second" | "swap"; label: string; choice: PlacingChoice }[];
}

interface EntagonPosition {
  moves: string[];
  viewer: number | null;
  galaxies: EntagonGalaxy[];
  ships: (number | null)[];
  points: Record<string, number>;
  labels: Texts;
  hand: number[] | null;
  seats: { name: string; gons: number; raw: number; energy: number; score: number }[];
  stack: number;
  countdown: { text: string } | null;
  /** Whose turn it is, and whose decision. In a clash they differ. */
  turn: number | null;
  to_move: number | null;
  is_computers_move: boolean;
  prompt: string;
  /** Empty unless the viewer is to move. */
  actions: EntagonOffer[];
  can_undo: boolean;
  log_from: number;
  log: LogEntry[];
  end: { winner: number; why: string } | null;
  lesson: Lesson | null;
}

type EntagonReplies = Record<"position" | "move" | "computer" | "undo", EntagonPosition> & {
  placing: Placing;
  hint: EntagonTarget;
  why: { why: string | null };
};

/** A move in the making. It has a `target` once it is whole, and a `refusal` after a wrong tap. */
interface Draft {
  action: EntagonAction;
  picks: number[];
  target?: EntagonTarget;
  placing?: Placing;
  refusal?: string | null;
  isHint?: boolean;
}

// Elements

/** Those of index.html whose kind matters. */
interface ElementsById {
  language: HTMLSelectElement;
  "open-file": HTMLInputElement;
  "more-options": HTMLDetailsElement;
  enlarge: HTMLButtonElement;
  sheet: HTMLImageElement;
  "zoom-sheet": HTMLImageElement;
  progress: HTMLProgressElement;
  "ready-progress": HTMLProgressElement;
  "ready-paper": HTMLSelectElement;
  zoom: HTMLDialogElement;
  which: HTMLDialogElement;
}

type ElementWithId<Id> = Id extends keyof ElementsById ? ElementsById[Id] : HTMLElement;
type Absent = false | null | undefined;
