// The types that the page's modules share. Those of the server's requests and replies are generated.
import type { EditBuffer } from "./logic/edit_buffer.js";
import type { Edit, Note } from "./server.js";

export type * from "./server.js";

export type Key = Edit["key"];
/** As written: each single value is text, or a switch. */
export type Values = Record<string, any>;
export type Address = { file: string; index: number; name: string };

/** One of the server's notes, or a guess that was made in converting a stat block. */
export type ShownNote = Omit<Note, "severity" | "mends"> & {
  severity: Note["severity"] | "guess";
  mends: { label: string; edit?: Edit; act?: () => void }[];
};

export type Screen = {
  title: string;
  element: HTMLElement;
  /** Called once the element is in the page. */
  shown?: () => unknown;
  /** Called when some file has changed. */
  refresh?: () => unknown;
  buffer?: EditBuffer;
};
