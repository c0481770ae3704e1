import { type Block, type Book, mapMarks, marksIn } from "./model.ts";

const EMBEDDED = /^data:image\/(?:png|jpeg|gif|webp|avif|svg\+xml);base64,[a-z\d+/=]+$/i;

export const isEmbeddedPicture = (src: string): boolean => EMBEDDED.test(src);

/** A file named by its path, rather than a web address or an embedded picture. */
export const isPicturePath = (src: string): boolean => /^(?![/\\]{2})[^:\p{Cc}]+$/u.test(src);

/** Whether a picture may come from here. It is only ever shown in an `img`, where not even an SVG runs script. */
export const isPictureSource = (src: string): boolean =>
  isPicturePath(src) || /^https?:\/\/\S+$/i.test(src) || isEmbeddedPicture(src);

/** The address of every picture, the cover included, once each. */
export function picturesOf(book: Book): string[] {
  const marks = [book.introduction, ...book.sections.map(({ blocks }) => blocks)].flatMap(marksIn);
  const shown = marks.flatMap(({ mark }) => (mark.verb === "picture" ? [mark.src] : []));
  return [...new Set([book.cover, ...shown])].filter((src) => src !== "");
}

export function mapPictures(book: Book, move: (src: string) => string): Book {
  const moved = (blocks: readonly Block[]) =>
    mapMarks(blocks, (mark) => (mark.verb === "picture" ? { ...mark, src: move(mark.src) } : mark));
  return {
    ...book,
    cover: book.cover && move(book.cover),
    introduction: moved(book.introduction),
    sections: book.sections.map((section) => ({ ...section, blocks: moved(section.blocks) })),
  };
}
