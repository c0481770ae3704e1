// What the table's server and its pages say to each other. This is the table's own, not Foundry's.
import type { DocumentName } from "./hierarchy.ts";
import type { Data } from "./objects.ts";
import type { Action } from "./permissions.ts";

export interface Write {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** Whole documents to create, changes with an `_id`, or `{ _id }` alone to delete. */
  entries: Data[];
  options: Data;
  /** Set by the server when the write went to an unlinked token's actor. */
  token?: { uuid: string; delta: Data };
}

export type ClientMessage =
  | { kind: "write"; request: number; write: Write }
  /** With no name it asks for nothing, and is only a round trip. */
  | { kind: "read"; request: number; documentName?: DocumentName | undefined; id: string }
  | { kind: "emit"; channel: string; payload: unknown; recipients?: string[] | undefined };

export type ServerMessage =
  | { kind: "world"; documents: Record<string, Data[]>; active: string[] }
  | { kind: "written"; request?: number | undefined; userId: string; write: Write }
  | { kind: "read"; request: number; documents: Data[] }
  | { kind: "refused"; request: number; reason: string }
  | { kind: "emit"; channel: string; payload: unknown; userId: string }
  | { kind: "activity"; userId: string; active: boolean };

export interface PackManifest {
  name: string;
  label: string;
  type: DocumentName;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Data;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string | number };
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackManifest[];
}

/** What a page is told before it connects. */
export interface Boot {
  manifest: Manifest;
  /** "" or "/prefix". */
  prefix: string;
  packs: Record<string, { index: Data[]; folders: Data[] }>;
  /** Faults in the built package, which each page reports as errors. */
  problems: string[];
}
