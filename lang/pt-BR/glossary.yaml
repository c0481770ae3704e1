# Brazilian Portuguese is model-translated, and no speaker has reviewed it.
# The user is "você". Buttons take the infinitive, and conditions are nouns, so that they fit any gender.
ability: { is: talento }
advance: { is: avanço }
backlash: { is: revés, stems: [revés, reveses] }
board: { is: painel }
bookmark: { is: marcador }
card: { is: cartão, stems: [cartão, cartões] }
codeword: { is: palavra-chave, stems: [palavra-chave, palavras-chave] }
difficulty: { is: dificuldade }
drain: { is: desgaste }
endurance: { is: vigor, except: [SW.Slip.noName] } # a word to type
exchange: { is: embate }
final blow: { is: golpe final, stems: [golpe final, golpes finais] }
foe: { is: inimigo }
forecast: { is: previsão }
gamebook: { is: livro-jogo, stems: [livro-jogo, livros-jogo] }
gear: { is: equipamento }
GM: { is: Mestre, except: [SW.Refusal.badMode] } # a word to type
hero: { is: herói }
Hidden Hand: { is: Mão Oculta }
Kaboom die: { is: dado Kaboom }
living: { is: ofício }
party: { is: grupo }
power: { is: poder }
ritual: { is: ritual, stems: [ritual, rituais] }
round: { is: rodada }
second chance: { is: segunda chance, stems: [segunda chance, segundas chances] }
section: { is: seção, stems: [seção, seções] }
skill: { is: perícia }
spell: { is: feitiço }
test: { is: teste, except: [SW.Macro.forbidden] } # a command
trait: { is: traço }
wealth: { is: riqueza }
will: { is: vontade }

# Other words that recur. The test does not hold texts to these.
cast: { is: conjurar }
combat tracker: { is: rastreador de combate }
draw: { is: empate }
everyday: { is: cotidiana }
fight: { is: luta }
group test: { is: teste coletivo }
harm: { is: dano }
hotbar: { is: barra de atalhos }
journal: { is: diário }
kit: { is: apetrecho }
move: { is: jogada }
nameless: { is: figurante }
out: { is: fora de combate }
pool: { is: parada }
release: { is: revelar }
reverse: { is: reverter }
roll: { is: rolar }
rule: { is: arbitrar }
settle: { is: resolver }
sheet: { is: ficha }
shot: { is: disparo }
spare: { is: poupar }
stage: { is: etapa }
take back: { is: anular }
task level: { is: nível da tarefa }
undo: { is: desfazer }
untrained: { is: sem treino }
yield: { is: render-se }
