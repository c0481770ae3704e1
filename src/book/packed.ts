import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";

// Node and every browser have these, though they are not part of the language.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** JSON, compressed, as base64. It is a third of the size, and has no character that could end an HTML element. */
export const pack = (value: unknown): string =>
  btoa(strFromU8(zlibSync(strToU8(JSON.stringify(value)), { level: 9 }), true));

export const unpack = (packed: string): unknown => JSON.parse(strFromU8(unzlibSync(strToU8(atob(packed), true))));
