// The types that the JSDoc comments in static/ refer to. Only `tsc` reads this file.

type Point = number[]; // x and y
type Texts = Record<string, string>;

// From /api/page

interface Catalogue {
  lang: string;
  /** Translations by their English text. */
  words: Record<string, string>;
  languages: { code: string; name: string }[];
  letter_countries: string[];
  most_upload_mb: number;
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
  first: boolean;
  values: Texts;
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
}

type Choice = { value: string; label: string; hint?: string; picture?: string | null };
type Format = { suffix: string; label: string };

// What the visitor has chosen

type View = "home" | "kit" | "play";

/** One entry of the browser's history. `card` is empty until one has been opened. */
type Place = { view: View; card: string; kit: Kit; page: number; isZoomed?: boolean };

/** What was chosen on one card. */
interface Kit {
  /** In the order in which they were set. */
  values: Record<string, Value>;
  /** The seed to use while none is typed. */
  drawn: string;
  read?: Reading;
}

type Value = string | { upload: Upload };

/** `data` is in base64. A file that kitgen saved tells its product and its options. A folder has `parts`. */
type Upload = {
  name: string;
  data: string;
  parts?: Record<string, Upload>;
  saved?: { product: string; options: Texts };
};

// To and from /api/jobs

type Order = { product: string; options: Texts; uploads: Record<string, Upload>; format: string; lang: string };

/** How the server understood the options that it was `asked` for: what takes effect, and which choices can't. */
type Reading = { asked: Texts; settings: Texts; ruled_out: Record<string, string[]> };

type Problem = { field: string; error: string; picture?: string };
type ClassList = { rows: ClassRow[]; columns: number[]; names: string[] };
type ClassRow = { cells: string[]; in_doubt: boolean };
type Progress = { done: number; total: number };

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
  facts: { shopping_list?: Purchase[]; boards?: { win_rates?: number[] }[] };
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

// The form

/** Null is for a field that another has displaced. */
type Shown = Value | null | undefined;
type OnChange = (value: Value, how?: { isTyping?: boolean }) => void;
type FormField = Field & { id?: string };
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

/** The kit that a game was started from. `doodle` is the pad's drawing, if the board was made of that. */
type GameSheet = Pick<Place, "card" | "kit" | "page"> & { doodle: string | null };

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

// Elements

/** Those of index.html whose kind matters. */
interface ElementsById {
  language: HTMLSelectElement;
  "more-options": HTMLDetailsElement;
  enlarge: HTMLButtonElement;
  sheet: HTMLImageElement;
  "zoom-sheet": HTMLImageElement;
  progress: HTMLProgressElement;
  zoom: HTMLDialogElement;
  which: HTMLDialogElement;
}

type ElementWithId<Id> = Id extends keyof ElementsById ? ElementsById[Id] : HTMLElement;
type Absent = false | null | undefined;
