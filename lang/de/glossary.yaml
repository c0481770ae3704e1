# German is model-translated, and no speaker has reviewed it.
# The user is addressed as "du". The GM is "die SL", and dice keep their d (1d6), as they are typed and printed so.
ability: { is: Talent }
advance: { is: Erfahrung }
backlash: { is: Rückschlag }
board: { is: Kampftafel, stems: [tafel] }
bookmark: { is: Lesezeichen }
card: { is: Karte }
codeword: { is: Codewort, stems: [codewort, codewörter] }
difficulty: { is: Schwierigkeit }
drain: { is: Anstrengung }
endurance: { is: Ausdauer, except: [SW.Slip.noName] }
exchange: { is: Schlagabtausch }
final blow: { is: letzter Schlag, stems: [letzter schlag, letzte schlag, letzten schlag, letzte schläge] }
foe: { is: Gegner }
forecast: { is: Prognose }
gamebook: { is: Spielbuch, stems: [spielbuch, spielbücher] }
gear: { is: Ausrüstung }
GM: { is: SL, except: [SW.Refusal.badMode] }
hero: { is: Held }
Hidden Hand: { is: Verborgene Hand, stems: [verborgene hand, verborgenen hand] }
Kaboom die: { is: Kaboom-Würfel }
living: { is: Beruf }
party: { is: Gruppe }
power: { is: Grad, except: [TYPES.HINTS.Actor.god] }
ritual: { is: Ritual }
round: { is: Runde }
second chance: { is: zweite Chance, stems: [zweite chance, zweiten chance, zweiter chance] }
section: { is: Abschnitt }
skill: { is: Fertigkeit }
spell: { is: Zauber }
test: { is: Probe, except: [SW.Macro.forbidden] }
trait: { is: Merkmal }
wealth: { is: Vermögen }
will: { is: Wille }

# Other recurring words, which no test holds.
accept: { is: annehmen }
actor: { is: Akteur }
combat tracker: { is: Kampftracker }
draw: { is: Gleichstand }
failure: { is: Fehlschlag }
harm: { is: Schaden }
hotbar: { is: Makroleiste }
item: { is: Gegenstand }
kit: { is: Zubehör }
lethality: { is: Tödlichkeit }
level: { is: Stufe }
opposed test: { is: vergleichende Probe }
out: { is: besiegt }
pace: { is: Schritt }
release: { is: freigeben }
rest: { is: Rast }
reverse: { is: annullieren }
rule (an outcome): { is: werten }
settle: { is: abschließen }
sheet: { is: Bogen }
stage: { is: Phase }
take back: { is: zurücknehmen }
task level: { is: Aufgabenstufe }
total: { is: Summe }
undo: { is: rückgängig machen }
untrained: { is: ungeübt }
yield: { is: aufgeben }
