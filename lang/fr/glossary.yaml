# French is model-translated, and no speaker has reviewed it.
# The user is "vous". Buttons take the infinitive, and a condition is a noun so that it fits any gender.
ability: { is: capacité }
advance: { is: progression }
backlash: { is: contrecoup }
board: { is: plateau }
bookmark: { is: marque-page }
card: { is: carte }
codeword: { is: mot-code, stems: [mot-code, mots-codes] }
difficulty: { is: difficulté }
drain: { is: usure }
endurance: { is: Endurance }
exchange: { is: assaut }
final blow: { is: coup de grâce, stems: [coup de grâce, coups de grâce] }
foe: { is: ennemi }
forecast: { is: pronostic }
gamebook: { is: livre-jeu, stems: [livre-jeu, livres-jeux] }
gear: { is: équipement }
GM: { is: MJ }
hero: { is: héros }
Hidden Hand: { is: Main cachée }
Kaboom die: { is: dé Kaboom }
living: { is: métier }
party: { is: groupe }
power: { is: puissance }
ritual: { is: rituel }
round: { is: round }
second chance: { is: seconde chance, stems: [seconde chance, secondes chances] }
section: { is: paragraphe }
skill: { is: compétence }
spell: { is: sort }
test: { is: test }
trait: { is: trait }
wealth: { is: Richesse }
will: { is: Volonté }

# Other words that recur. The test does not check these.
chat: { is: tchat }
combat tracker: { is: suivi de combat }
condition: { is: état }
draft: { is: version }
draw: { is: égalité }
everyday skill: { is: compétence courante }
group test: { is: test collectif }
harm: { is: dégâts }
kit: { is: matériel }
map: { is: plan }
mark: { is: balise }
move: { is: coup }
nameless: { is: figurant }
opponent: { is: adversaire }
out: { is: hors de combat }
paragraph: { is: alinéa }
pool: { is: réserve }
release: { is: révéler }
reverse: { is: invalider }
roll: { is: jet }
rule: { is: trancher }
self-check: { is: autodiagnostic }
settle: { is: résoudre }
sheet: { is: fiche }
stage: { is: étape }
take back: { is: reprendre }
task level: { is: niveau de tâche }
undo: { is: annuler }
untrained: { is: sans formation }
yield: { is: capituler }
