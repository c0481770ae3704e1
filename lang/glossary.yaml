# The game's terms. Each language's glossary.yaml gives one word for each, and a test holds its texts to that word.
# `finds` is the pattern that finds a term in English, if that is not the term with or without an "s".
# `notIn` lists the keys in which the English word means something else.
ability: { means: A way to spend will, finds: abilit(y|ies) }
advance: { means: A point of experience }
backlash: { means: What a failed spell does to its caster }
board: { means: The window that runs a fight }
bookmark: { means: A place in a gamebook to go back to }
card: { means: A roll's message in the chat }
codeword: { means: A word that a gamebook remembers }
difficulty: { means: The number that a test must beat, finds: difficult(y|ies) }
drain: { means: The endurance that every fighter loses each round }
endurance: { means: What a fighter loses until they are out }
exchange: { means: One opposed roll in a fight }
final blow: { means: The roll that may wound or kill someone who is out }
foe: { means: An opponent in a fight }
forecast: { means: The chances of a whole battle }
gamebook: { means: A story in numbered sections for one reader }
gear: { means: Weapons and armour and kit }
GM: { means: The game master }
hero: { means: A player's character, finds: hero(es)? }
Hidden Hand: { means: The mode in which players see words and no numbers }
Kaboom die: { means: The d20 that is thrown beside a pool }
living: { means: A trade or profession }
party: { means: The heroes together }
power: { means: How hard a spell is }
ritual: { means: Slow magic in stages }
round: { means: One turn for every fighter at once, notIn: [SW.BookFinding.endlessLoop] }
second chance: { means: A second pool that the Kaboom die's top face allows }
section: { means: A numbered passage of a gamebook }
skill: { means: What gives a pool its dice }
spell: { means: Kaboom's quick magic }
test: { means: A roll of a skill }
trait: { means: A creature's special feature }
wealth: { means: Money in large round units }
will:
  means: What is spent to change dice after a roll
  notIn:
    - SW.BookFinding.markBadValue
    - SW.Builder.loneDie
    - SW.Print.rules.reading.back
    - SW.Reader.goingBack.text
    - SW.Refusal.badAmount
    - SW.Refusal.noAnswer
    - SW.RefusalWording.noConnection
    - SW.SelfCheck.running
