// A book on its way to a worker. Posting the book itself copies all of it in one task, but a Blob is not copied.
import * as v from "valibot";
import type { Book, Section } from "../../../book/model.ts";
import { remembered } from "../../../book/remembered.ts";
import type { Steps } from "../../../book/steps.ts";
import { inSlices } from "../../../platform/slices.ts";

const SECTIONS_IN_A_PART = 200;

export interface Parcel {
  readonly head: Omit<Book, "sections">;
  /** Each is the JSON of some sections. */
  readonly parts: readonly Blob[];
}

function* packing({ sections, ...head }: Book): Steps<Parcel> {
  const parts: Blob[] = [];
  for (let at = 0; at < sections.length; at += SECTIONS_IN_A_PART) {
    parts.push(new Blob([JSON.stringify(sections.slice(at, at + SECTIONS_IN_A_PART))]));
    yield;
  }
  return { head, parts };
}

export const parcelOf = remembered((book: Book) => inSlices(packing(book)));

export async function bookInParcel({ head, parts }: Parcel): Promise<Book> {
  const texts = await Promise.all(parts.map((part) => part.text()));
  return { ...head, sections: texts.flatMap((text) => v.parse(v.custom<Section[]>(Array.isArray), JSON.parse(text))) };
}
