# Spanish is model-translated, and no speaker has reviewed it.
# The user is "tú", never "vos" or "vosotros", and words are those common to Spain and the Americas.
ability: { is: talento }
advance: { is: avance }
backlash: { is: rebote }
board: { is: tablero }
bookmark: { is: marcador }
card: { is: tarjeta }
codeword: { is: palabra clave, stems: [palabra clave, palabras clave] }
difficulty: { is: dificultad }
drain: { is: desgaste }
endurance: { is: aguante, except: [SW.Slip.noName] } # a word to type
exchange: { is: intercambio }
final blow: { is: golpe final, stems: [golpe final, golpes finales] }
foe: { is: enemigo }
forecast: { is: pronóstico }
gamebook: { is: librojuego }
gear: { is: equipo }
GM: { is: DJ, except: [SW.Refusal.badMode] } # a word to type
hero: { is: héroe }
Hidden Hand: { is: Mano Oculta }
Kaboom die: { is: dado Kaboom }
living: { is: oficio }
party: { is: grupo }
power: { is: poder }
ritual: { is: ritual }
round: { is: ronda }
second chance: { is: segunda oportunidad, stems: [segunda oportunidad, segundas oportunidades] }
section: { is: sección, stems: [sección, secciones] }
skill: { is: habilidad }
spell: { is: hechizo }
test: { is: prueba, except: [SW.Macro.forbidden] } # a command
trait: { is: rasgo }
wealth: { is: riqueza }
will: { is: voluntad }

# Other words that recur. The test does not hold texts to these.
cast: { is: lanzar }
chance: { is: probabilidad }
combat tracker: { is: gestor de combate }
condition: { is: estado }
draw: { is: empate }
everyday: { is: cotidiano }
harm: { is: daño }
hotbar: { is: barra de macros }
item: { is: objeto }
kit: { is: pertrecho }
move: { is: jugada }
out: { is: fuera de combate }
pool: { is: reserva }
release: { is: revelar }
reverse: { is: revertir }
roll: { is: tirar }
rule: { is: dictar }
settle: { is: resolver }
sheet: { is: hoja }
spare: { is: perdonar }
stage: { is: etapa }
take back: { is: anular }
task level: { is: nivel de tarea }
token: { is: token }
undo: { is: deshacer }
untrained: { is: sin entrenar }
yield: { is: rendirse }
