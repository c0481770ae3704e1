import { describe, expect, test } from "vitest";
import { checkBook } from "../../src/book/check/check.ts";
import { toMarkdown } from "../../src/book/export.ts";
import { readerView, startBook, takeAction } from "../../src/book/play.ts";
import { bookOf, essence, heroOf, read } from "./helpers.ts";
import { reader } from "./reader.ts";

/** What a reader sees at the end of some choices, each named by its label. */
function seen(source, ...labels) {
  const book = bookOf(source);
  let { progress, hero } = startBook(book, heroOf());
  for (const wanted of labels) {
    const { index } = readerView(book, progress, hero).choices.find(({ mark }) => (mark.label || mark.to) === wanted);
    ({ progress, hero } = takeAction(book, progress, hero, index));
  }
  const { blocks } = readerView(book, progress, hero);
  return blocks
    .map(({ spans }) =>
      spans
        .map((span) => span.text ?? "")
        .join("")
        .trim(),
    )
    .join(" / ")
    .replace(/ +/g, " ");
}

const STORIES = {
  Harlowe: `:: Setup [startup]
(set: $gold to 2, $mood to "calm", $bag to (a:))
:: Start
(if: not $seen)[A shop.](else:)[The shop again.](set: $seen to true)
You are $mood, with $gold.
(if: $gold >= 2 or $bag contains "rope")[[[Buy]]]
(else-if: $mood is "sad")[[[Sigh->Start]]]
(link: "Steal")[(set: $gold to it - 5)(set: $mood to "sad")(go-to: "Start")]
:: Buy
(unless: $bag contains "rope")[(set: $bag to it + (a: "rope"), $gold to $gold - 2)Bought.]
(if: $gold < 0)[(go-to: "Jail")]
[[Back->Start]]
:: Jail
[[/end bad]]`,
  SugarCube: `:: StoryInit
<<set $gold = 2; $mood = "calm"; $bag = []>>
:: Start
<<if !$seen>>A shop.<<else>>The shop again.<</if>><<set $seen to true>>
You are $mood, with <<print $gold>>.
<<if $gold gte 2 || $bag.includes("rope")>>[[Buy]]<<else>><<switch $mood>><<case "sad" "ill">>[[Sigh|Start]]<</switch>><</if>>
[[Steal|Start][$gold -= 5, $mood to "sad"]]
:: Buy
<<if not $bag.includes("rope")>><<run $bag.push("rope")>><<set $gold-->><<set $gold to $gold - 1>>Bought.<</if>>
<<if 0 gt $gold>><<goto "Jail">><</if>>
[[Back|Start]]
:: Jail
[[/end bad]]`,
};

describe.each(Object.entries(STORIES))("%s", (_, story) => {
  test("shows one arm, as its variables stand at that place", () => {
    expect(seen(story)).toBe("A shop. / You are calm, with 2. / Buy / Steal");
    expect(seen(story, "Steal")).toBe("The shop again. / You are sad, with -3. / Sigh / Steal");
    expect(seen(story, "Buy")).toBe("Bought. / Back");
    expect(seen(story, "Buy", "Back")).toBe("The shop again. / You are calm, with 0. / Buy / Steal");
    expect(seen(story, "Buy", "Back", "Steal", "Buy")).toBe("Jail");
  });

  test("is understood whole, and can be exported", () => {
    const { book, findings } = read(story);
    expect([...findings, ...checkBook(book).map(({ code }) => code)]).toEqual(["noGoodEnding"]);
    expect(essence(bookOf(toMarkdown(book)))).toEqual(essence(book));
  });
});

test("a variable that cannot be followed shows every arm, and takes with it those that are set under it", () => {
  const story =
    ":: Start\n<<set $a to $b * 2>><<if $a gt 1>>One<<set $c to true>><<else>>Two<</if>>\n<<if $c>>Three<<else>>Four<</if>>";
  expect(seen(story)).toBe("One Two / Three Four");
  expect(read(story).findings).toMatchObject([
    { code: "macro", line: 2, repeats: { length: 2 } },
    { code: "lostVariable", details: { text: "$c" } },
  ]);
  expect(seen(':: Start\n<<textbox "$name" "">><<if $name is "Al">>One<<else>>Two<</if>>')).toBe("One Two");
});

test("chance becomes dice", () => {
  const text = toMarkdown(bookOf(':: Start\n(set: $a to (random: 2, 7))(go-to: (either: "A", "B"))\n:: A\n:: B'));
  expect(text).toMatch(/\[\[\/set counter a 1d6\+1 .*\[\[\/random .*A.*B/);
});

test("counts the visits that a story asks about", () => {
  const harlowe =
    ':: Start\n(if: visits is 1)[New](else:)[Old] (if: (history:) contains "B")[Been] [[B]]\n:: B\n[[Start]]';
  const sugarcube =
    ':: Start\n<<if visited() lte 1>>New<<else>>Old<</if>> <<if hasVisited("B")>>Been<</if>> [[B]]\n:: B\n[[Start]]';
  for (const story of [harlowe, sugarcube])
    expect([seen(story), seen(story, "B", "Start")]).toEqual(["New B", "Old Been B"]);
});

test("a link leads to the passage that a variable names", () => {
  const rest = "\n:: Inn\nAle.\n:: Mill\nFlour.";
  const sugarcube = `:: Start\n[[West|Road][$next to "Inn"]] [[East|Road][$next to "Mill"]]\n:: Road\n[[On|$next]]${rest}`;
  const harlowe = `:: Start\n(link: "West")[(set: $next to "Inn")(go-to: "Road")] (link: "East")[(set: $next to "Mill")(go-to: "Road")]\n:: Road\n(link-goto: "On", $next)${rest}`;
  for (const story of [sugarcube, harlowe])
    expect([seen(story, "West", "On"), seen(story, "East", "On"), seen(story, "East")]).toEqual([
      "Ale.",
      "Flour.",
      "On",
    ]);
});

test("follows an object's properties, and asks whether a variable is defined", () => {
  const story = `:: Start\n<<if ndef $me>><<set $me to {coins: 2, bag: {"rope": false}}>><</if>>
$me.coins<<if $me.bag.rope>> and rope<</if>> [[Buy|Start][$me.coins -= 1, $me.bag.rope to true]]`;
  expect([seen(story), seen(story, "Buy"), read(story).findings]).toEqual(["2 Buy", "1 and rope Buy", []]);
});

test("follows a Harlowe datamap, until it is changed in a way that cannot be followed", () => {
  const story = `:: Start\n(set: $me to (dm: "coins", 2, "rope", false, "name", "Al's boy"))[[Shop]]
:: Shop\n(print: $me's coins)(if: $me's rope)[ and rope](else:)[ only](if: $me's name is "Al's boy")[!] [[Buy]]
:: Buy\n(set: $me's coins to it - 1, $me's rope to true)[[Shop]]`;
  expect([seen(story, "Shop"), seen(story, "Shop", "Buy", "Shop")]).toEqual(["2 only! Buy", "1 and rope! Buy"]);
  expect(read(story).findings).toEqual([]);
  for (const change of ["$me to it + $other", "$me's $which to 0"])
    expect(seen(`${story}(set: ${change})`, "Shop")).toMatch(/and rope only/);
});

describe("a widget", () => {
  const WIDGETS = `:: Parts [widget]
<<widget "says" container>>\\
''_args[0]:'' _contents<<if _args[1] is "loud">>!<</if>>
<</widget>>
<<widget "pay">>
  /* Costs coins. */
  <<set $coins -= _args[0]>><<says Clerk loud>>Thanks<</says>>
  <<link "Leave" _args[1]>><</link>>
<</widget>>
<<widget "echo">>Ho <<echo>><<echo>><</widget>>`;

  test("is written out with its arguments, contents, links and changes", () => {
    const story = `${WIDGETS}\n:: Start\n<<set $coins to 5>><<says "Ann">>Hello<</says>>\n<<pay 2\n"Street">>\n<<odd>>\n:: Street\n$coins left.`;
    expect([seen(story), seen(story, "Leave")]).toEqual(["Ann: Hello / Clerk: Thanks! / Leave", "3 left."]);
    expect(read(story).findings).toMatchObject([{ code: "macro", line: 15, details: { text: "<<odd>>" } }]);
  });

  test("that uses itself stops, and is reported", () => {
    const { findings } = read(`${WIDGETS}\n:: Start\n<<echo>>`);
    expect(findings.map(({ code }) => code)).toEqual(["leftOut", "macro"]);
  });
});

test.each([
  ["$a is 1 or 2", "No"],
  ["$a is 2 or 3", "Yes"],
  ["$a > 1 and < 3", "No"],
  ["$a > 1 and it < 5", "Yes"],
  ['"rope" is not in $bag', "No"],
])("Harlowe's %s is asked as Harlowe asks it", (condition, shown) => {
  expect(seen(`:: Start\n(set: $a to 3, $bag to (a: "rope"))(if: ${condition})[Yes](else:)[No]`)).toBe(shown);
});

test("prints strings that are joined to variables", () => {
  expect(seen(':: Start\n<<set $n to 4>><<print "You have " + $n + " of " + setup.most + ".">>')).toBe(
    "You have 4 of ….",
  );
});

test("throws for a sum of dice, and for one of several values", () => {
  const story = reader(
    ':: Start\n(set: $a to (random: 1, 6) + (random: 1, 6) + 1, $sky to (either: "rain", "sun"))$a in $sky',
  );
  expect(story.dice(3, 4).dice(2).text()).toBe("8 in sun");
});
