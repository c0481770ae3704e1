export const PAPER_NAMES = ["A5", "A4", "Letter"] as const;
export type Paper = (typeof PAPER_NAMES)[number];

/** In millimetres, but the type in points. A wide page has two columns, which keeps its lines short enough to read. */
export const PAPERS: Readonly<
  Record<Paper, { width: number; height: number; margin: number; type: number; columns: number }>
> = {
  A5: { width: 148, height: 210, margin: 15, type: 10.5, columns: 1 },
  A4: { width: 210, height: 297, margin: 18, type: 11, columns: 2 },
  Letter: { width: 215.9, height: 279.4, margin: 18, type: 11, columns: 2 },
};

const FACES = [
  { family: "Alegreya", weight: 400, style: "normal" },
  { family: "Alegreya", weight: 400, style: "italic" },
  { family: "Alegreya", weight: 700, style: "normal" },
  { family: "Cinzel", weight: 700, style: "normal" },
].map((face) => {
  const folder = face.family.toLowerCase();
  return { ...face, path: `fonts/${folder}/${folder}-latin-${face.weight}-${face.style}.woff2` };
});

/** Within the system's folder. */
export const PRINT_FONTS = FACES.map(({ path }) => path);

const RULES = `
* { box-sizing: border-box; margin: 0; }
html { font-family: Alegreya, Georgia, "Times New Roman", serif; line-height: 1.32; color: #000; font-variant-numeric: lining-nums; }
h1, .part > h2 { font-family: Cinzel, Georgia, serif; font-weight: 700; }
h2, h3 { break-after: avoid; }
h3 { font-size: 1.05rem; margin: 0.7rem 0 0.15rem; }
p, blockquote { margin-bottom: 0.4rem; overflow-wrap: break-word; }
a { color: inherit; font-weight: 700; font-style: normal; text-decoration: none; }
img { display: block; max-width: 100%; max-height: var(--picture); margin: 0.5rem auto; }
table { border-collapse: collapse; margin: 0.5rem auto; }
th, td { padding: 0.1rem 0.6rem; text-align: start; border-bottom: 0.3pt solid #777; }
th { border-bottom: 0.8pt solid #000; }
.part { break-before: page; }
.part > h2 { font-size: 1.5rem; text-align: center; margin-bottom: 0.8rem; }
.part + .numbered { break-before: page; }
.numbered > h2 { font-size: 1.45rem; text-align: center; margin: 0.9rem 0 0.25rem; }
.column > :first-child > :first-child { margin-top: 0; }
.item { padding-inline-start: 1.1rem; margin-bottom: 0.25rem; position: relative; }
.item:not(.continued)::before { content: ""; position: absolute; inset: 0.52rem auto auto 0.2rem; border: 0.16rem solid; rotate: 45deg; }
.quote { margin-inline: 1.2rem; font-style: italic; }
.rule { width: 25%; margin: 0.7rem auto; border-top: 0.5pt solid; }
.do { font-style: italic; }
.arm { font-weight: 700; font-size: 0.9rem; }
.end { display: block; margin-top: 0.4rem; font-style: italic; }
.begin { text-align: center; font-style: italic; margin-top: 1rem; }
.foe { display: block; border: 1pt solid; padding: 0.3rem 0.6rem; margin: 0.4rem 0; break-inside: avoid; }
.foe > b { margin-inline-end: 0.5rem; }
.foe > :last-child { display: block; }
.foe .boxes { margin-inline-start: 0.4rem; }
.boxes i { display: inline-block; width: 0.75rem; height: 0.75rem; border: 0.6pt solid; margin-inline-end: 0.18rem; vertical-align: -0.08rem; }
.foe .boxes i:nth-child(5n) { margin-inline-end: 0.55rem; }
.title, .title > div { height: 100%; }
.title > div { display: flex; flex-direction: column; justify-content: center; gap: 1rem; text-align: center; border: 3pt double; padding: 2rem 1.5rem; }
.title img { max-height: 55%; min-height: 0; object-fit: contain; }
h1 { font-size: 2.4rem; line-height: 1.15; text-wrap: balance; }
.author { font-size: 1.3rem; }
.needs { font-style: italic; margin-top: 1.5rem; text-wrap: balance; }
.hero { border: 0.6pt solid; padding: 0.45rem 0.7rem; margin-top: 0.6rem; break-inside: avoid; font-size: 0.93rem; }
.hero h3 { margin: 0; font-size: 1.15rem; }
.hero p { margin-bottom: 0.1rem; }
.about { font-style: italic; }
.vitals { font-weight: 700; }
.row { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.4rem; margin-bottom: 0.4rem; break-inside: avoid; }
.halves { grid-template-columns: 1fr 1fr; }
.field { border: 0.6pt solid; border-radius: 2pt; padding: 0.1rem 0.35rem; font-size: 0.8rem; height: calc(var(--line) * 1.25); }
.sheet > .field { margin-bottom: 0.4rem; }
.lines-2 { height: calc(var(--line) * 2); }
.lines-4 { height: calc(var(--line) * 4.5); }
.tick { line-height: 1.1; }
.page { width: var(--width); height: var(--height); padding: calc(var(--margin) + 4mm) var(--margin) var(--margin); position: relative; display: flex; gap: 8mm; break-after: page; background: #fff; contain: strict; }
.page:last-child { break-after: auto; }
.page section { break-before: auto; }
.column { flex: 1; min-width: 0; }
.running { position: absolute; inset: calc(var(--margin) - 6mm) var(--margin) auto; font-weight: 700; text-align: end; border-bottom: 0.4pt solid; }
.page:nth-child(even) .running { text-align: start; }
@media screen { .paged { background: #888; } .page { margin: 8mm auto; } html:not(.paged) main { max-width: 36rem; margin: auto; } }
`;

export function styleFor(paper: Paper, fonts: ReadonlyMap<string, string>): string {
  const { width, height, margin, type } = PAPERS[paper];
  const faces = FACES.flatMap(({ family, weight, style, path }) => {
    const address = fonts.get(path) ?? "";
    const face = `@font-face { font-family: ${family}; font-weight: ${weight}; font-style: ${style}; src: url("${address}"); }`;
    return /^data:[\w/-]+;base64,[\w+/=]+$/.test(address) ? [face] : [];
  });
  // A page that is exactly as tall as the paper can spill over by rounding.
  const sizes = `--width: ${width}mm; --height: ${height - 0.5}mm; --margin: ${margin}mm; --picture: ${height * 0.33}mm; --line: ${height / 30}mm`;
  const pages = `@page { size: ${paper}; margin: ${margin}mm; } @page laid { margin: 0; } .page { page: laid; }`;
  return [...faces, pages, `html { font-size: ${type}pt; ${sizes}; }`, RULES].join("\n");
}
