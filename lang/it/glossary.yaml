# This language is model-translated, and no speaker has reviewed it.
# The user is "tu", buttons are imperatives, and Resistenza, Volontà and Ricchezza take a capital.
ability: { is: talento, stems: [talento, talenti] }
advance: { is: avanzamento, stems: [avanzament] }
backlash: { is: contraccolpo, stems: [contraccolp] }
board: { is: plancia }
bookmark: { is: segnalibro, stems: [segnalibr] }
card: { is: carta, stems: [carta, carte] }
codeword: { is: parola chiave, stems: [parola chiave, parole chiave] }
difficulty: { is: difficoltà }
drain: { is: logorio }
endurance: { is: Resistenza, except: [SW.Slip.noName] } # typed in English
exchange: { is: scambio, stems: [scambi] }
final blow: { is: colpo finale, stems: [colpo finale, colpi finali] }
foe: { is: nemico, stems: [nemic] }
forecast: { is: pronostico }
gamebook: { is: librogame }
gear: { is: equipaggiamento }
GM: { is: GM }
hero: { is: eroe, stems: [eroe, eroi] }
Hidden Hand: { is: Mano Nascosta }
Kaboom die: { is: dado Kaboom }
living: { is: mestiere, stems: [mestier] }
party: { is: compagnia }
power: { is: potenza }
ritual: { is: rituale, stems: [ritual] }
round: { is: round }
second chance: { is: seconda chance, stems: [seconda chance, seconde chance] }
section: { is: paragrafo, stems: [paragraf] }
skill: { is: abilità }
spell: { is: incantesimo, stems: [incantesim] }
test: { is: prova, stems: [prova, prove], except: [SW.Macro.forbidden] } # the command /test
trait: { is: tratto, stems: [tratto, tratti] }
wealth: { is: Ricchezza }
will: { is: Volontà }

# Other recurring words, which the test does not check.
cast: { is: lanciare }
chance: { is: probabilità }
check: { is: verifica }
combat tracker: { is: tracker di combattimento }
draw: { is: pareggio }
everyday skill: { is: abilità comune }
exhausted: { is: allo stremo }
fight: { is: scontro }
harm: { is: danno }
journal: { is: diario }
kit: { is: attrezzatura }
mark: { is: marcatore }
nameless: { is: senza nome }
out: { is: KO }
pace: { is: passo }
paragraph: { is: capoverso }
pool: { is: riserva }
release: { is: rivelare }
reroll: { is: ritirare }
reverse: { is: revocare }
roll: { is: tirare }
rule: { is: decidere }
self-check: { is: autodiagnosi }
settle: { is: risolvere }
sheet: { is: scheda }
shoot: { is: scoccare }
shot: { is: colpo a distanza }
spare: { is: risparmiare }
stage: { is: fase }
take back: { is: togliere }
task level: { is: livello della prova }
undo: { is: annullare }
untrained: { is: senza addestramento }
yield: { is: arrendersi }
