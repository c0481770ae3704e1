// The wording of links in each language. Every entry is a regular expression, matched in lower case.

interface Wording {
  /** What a section is called in its own heading. */
  readonly section: string;
  /** What else a link may call it. */
  readonly page: string;
  /** Verbs that send a reader somewhere. */
  readonly go: string;
  /** Words that may stand between such a verb and its preposition. */
  readonly between: string;
  /** Prepositions that may also lead to a count: "go to 2 shops". */
  readonly to: string;
  /** Prepositions with an article, which no count can follow: "allez au 2". */
  readonly toThe: string;
  /** Words that may follow a section's number, and never a count. */
  readonly after: string;
  /** Words after a number that make it part of something else: a law, a street, a date. */
  readonly partOf: string;
  readonly or: string;
  /** Figures that a reader keeps. */
  readonly score: string;
  readonly toBegin: string;
}

export const ENGLISH: Wording = {
  section: "section|paragraph",
  page: "para\\.?|page|passage|entry|number|no\\.|reference|ref\\.?",
  go: "go|going|return|proceed|continue|head|skip|jump|move|flip|advance",
  between: "back|on|now|straight|instead|directly|immediately|ahead|over|again|then|forward|onwards?|at once",
  to: "to|at|with|from",
  toThe: "",
  after:
    "if|otherwise|or|and|instead|to|for|when|unless|but|now|then|where|as|depending|according(?:ly)?|respectively|" +
    "immediately|at once|again|whichever|should|without|once|after|before|in order|right away",
  partOf: "of (?!this (?:book|volume|adventure))",
  or: "or|and",
  score:
    "skill|stamina|luck|endurance|willpower|wealth|health|strength|hp|score|points?|gold|coins|total|level|age|" +
    "damage|attack|defen[cs]e|armou?r|difficulty|roll|dice|count|provisions|up|down|equal",
  toBegin: "to (?:begin|start)\\b",
};

const FRENCH: Wording = {
  section: "paragraphe|chapitre",
  page: "page|numéro|n° ?|no\\.?",
  go:
    "rendez[- ]+vous|r\\.?d\\.?v\\.?|r-v|rends-toi|(?:rend|all|retourn|continu|pass|report|fil|dirig)(?:ez|er|re|ant|ons|e)(?:-vous|-toi)?|" +
    "va|reve?nez|reviens|revenir|poursui(?:vez|s|vre)|retour|direction|voir|voyez|suite|courez",
  between:
    "alors|donc|ensuite|maintenant|directement|immédiatement|plutôt|vite|à présent|de nouveau|tout de suite|enfin|sans (?:plus )?(?:tarder|attendre)",
  to: "à|en",
  toThe: "au|jusqu['’]au|vers le|à la",
  after: "si|s['’]ils?|sinon|ou|et|pour|afin|sans|mais|puis|selon|quand|lorsque|où|que",
  partOf: "(?:du|de|des) (?!ce livre|suite|nouveau)|d['’]|(?:bis|rue|avenue|boulevard|place|quai|impasse|étage)\\b",
  or: "ou(?: bien)?",
  score: "habileté|chance|force|vie|or|total|score|niveau|dégâts|égale?|supérieure?|inférieure?",
  toBegin: "pour (?:commencer|débuter)",
};

const GERMAN: Wording = {
  section: "abschnitt|kapitel",
  page: "seite|nummer|nr\\.|absatz|station",
  go: "weiter(?:lesen)?|zurück|lies|lese|lesen|lest|geh|gehe|gehen|geht|blätter[en]?|spring|springe|springen|kehre|fahre|beginne|siehe|begib|wende|auf(?= zu )",
  between: "sie|du|dich|es|dann|nun|jetzt|bitte|sofort|direkt|geht['’]?s|fort",
  to: "bei|zu|mit|auf|nach",
  toThe: "zum|zur|beim",
  after: "weiter|fort|zurück|auf(?![ \\p{L}])|wenn|falls|sonst|ansonsten|andernfalls|oder|und|um|aber|nach",
  partOf: "(?:des|der|seine[rs]|ihre[rs]|abs|uhr)\\b",
  or: "oder",
  score: "stärke|ausdauer|glück|gewandtheit|punkte?|lebenspunkte|stufe|schaden|bis",
  toBegin: "um zu beginnen",
};

const ITALIAN: Wording = {
  section: "paragrafo|sezione|capitolo",
  page: "pagina|numero|punto|par\\.|n\\.",
  go: "vai|va['’]?|andate|andare|andando|(?:ri)?torna(?:te|re|ndo)?|prosegui(?:te|re)?|continua(?:te|re)?|passa(?:te|re)?|procedi|procedete|recati|recatevi|dirigiti|dirigetevi|gira|corri|salta|vedi|leggi|leggete|inizia|comincia|porta(?:no)?|conduce|conducono",
  between: "subito|ora|allora|invece|pure|quindi|poi|direttamente|immediatamente|indietro|adesso|avanti",
  to: "a",
  toThe: "al|alla|allo|all['’]|dal|dall['’]|verso il",
  after: "se|altrimenti|o|oppure|e|ed|per|senza|ma|poi|quando",
  partOf: "(?:del|della|dello|dei|di) (?!nuovo|corsa|questo libro)|dell['’]|(?:piano|per ?cento)\\b",
  or: "o|oppure",
  score: "resistenza|abilità|fortuna|forza|punt[io]|punteggio|oro|livello|danni|pari|uguale|superiore|inferiore|fino",
  toBegin: "per (?:iniziare|cominciare)",
};

const SPANISH: Wording = {
  section: "sección|seccion|párrafo|parrafo|capítulo|apartado",
  page: "página|pagina|número|numero|pág\\.",
  go: "pas[ae]|pasar|pasad|pasá|ve|vete|vaya|ir|andá|vuelv[ae]|volver|regres[ae]|regresar|contin[uú][ae]|continuar|sigue|siga|prosig(?:ue|a)|retroced[ea]|acud[ea]|salta|avanza|dir[ií]gete|lee|empieza|comienza",
  between: "ahora|entonces|directamente|inmediatamente|luego|leyendo|de nuevo",
  to: "a|en",
  toThe: "al|a la|en el|en la|por el|con el",
  after: "si|o|u|y|para|sin|pero|según|cuando|en caso",
  partOf: "(?:del|de) (?!inmediato|nuevo|lo contrario|este libro)|por ciento",
  or: "o|u|o bien",
  score: "resistencia|destreza|suerte|fuerza|puntos?|vida|nivel|daño|igual|mayor|menor",
  toBegin: "para (?:empezar|comenzar)",
};

const PORTUGUESE: Wording = {
  section: "seção|secção|secao|parágrafo|paragrafo|capítulo",
  page: "página|número|referência|item|trecho|nº ?",
  go: "v[áa]|vai|ir|siga|segue|seguir|volt[ea]|voltar|retorn[ea]|regress[ea]|continu[ea]|avan[cç][ea]|pass[ea]|prossiga|prossegue|pule|dirija-se|desloque-se|leia|vire|comece",
  between: "agora|então|direto|diretamente|imediatamente|já|em frente|lendo",
  to: "para|pra|p/|em|a|à|até",
  toThe: "para o|para a|ao|no|na|pro|até o",
  after: "se|senão|caso|ou|e|para|sem|mas|quando",
  partOf: "(?:do|da|dos|das) (?!contrário)|andar\\b",
  or: "ou",
  score: "energia|habilidade|sorte|força|pontos?|ouro|nível|dano|maior",
  toBegin: "para (?:começar|iniciar)",
};

export const OTHER_LANGUAGES = [FRENCH, GERMAN, ITALIAN, SPANISH, PORTUGUESE];

export const inAnyLanguage = (part: keyof Wording, languages = [ENGLISH, ...OTHER_LANGUAGES]): string =>
  languages.flatMap((language) => language[part] || []).join("|");
