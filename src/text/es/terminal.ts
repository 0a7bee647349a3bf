import type { terminal as en } from '../en/terminal.js';
import { counted, plural } from './grammar.js';

const cli: typeof en.cli = {
  about:
    'Dirige partidas de Los Hombres Lobo de Castronegro, examina sus diagramas de estados y mira cómo unos agentes juegan a Mafia.',
  version: 'muestra la versión',
  help: 'muestra esta ayuda',
  engine:
    'usa tus propias cartas: un módulo de JavaScript o TypeScript que exporte por defecto un resultado de createEngine',
  noSuchFile: (file) => `${file}: ese archivo no existe.`,
  unreadable: (file, cause) => `No se puede leer ${file}: ${cause}`,
  unwritable: (file, cause) => `No se puede escribir ${file}: ${cause}`,
  notOurs: (file, command) => `${file} ya existe y no lo escribió «${command}». Bórralo o elige otro nombre.`,
  tooLarge: (file, megabytes) => `${file} supera el límite de ${megabytes} MB.`,
  notUtf8: (file) => `${file} no es texto UTF-8. Vuelve a guardarlo con la codificación UTF-8.`,
  wouldBeTooLarge: (megabytes) => `con más de ${megabytes} MB, no se podría volver a leer.`,
  malformed: (file, cause) => `${file} tiene un formato incorrecto: ${cause}`,
  inFile: (file, message) => `${file}: ${message}`,
  severalSetups: (file) => `${file} contiene varios documentos YAML, y una configuración es uno solo.`,
  needsLocale: (locale) => `Para usar los nombres de otro idioma, añade «locale: ${locale}» al archivo.`,
  oneOf: (names) => `Elige entre: ${names}.`,
  wholeNumber: (min, max) => `Debe ser un número entero entre ${min} y ${max}.`,
  listening: {
    port: 'el puerto de escucha; con 0 se usa cualquiera que esté libre',
    host: 'la dirección de escucha; 0.0.0.0 deja entrar a otros dispositivos',
    emptyHost: 'Debe ser una dirección, como 127.0.0.1.',
    portTaken: (port) => `El puerto ${port} está ocupado. Elige otro con --port.`,
    cannotListen: (host, port, cause) => `No se puede escuchar en ${host}, puerto ${port}: ${cause}`,
    howToStop: 'Ctrl+C detiene el servidor.',
  },
};

const cliTable: typeof en.cliTable = {
  play: {
    about: 'dirige una partida en este terminal',
    file: 'una configuración en YAML o JSON o, con --resume, una partida guardada; si falta, se te pregunta todo',
    resume: 'reanuda una partida guardada: por defecto, la última sin terminar de esta carpeta',
    save: 'dónde guardar una partida nueva; el archivo no debe existir todavía',
    locale: 'el idioma de una partida nueva',
    noTerminal:
      'werewolves play necesita un terminal. Para jugar una partida desde un archivo, usa werewolves run.',
    nothingToResume: 'En esta carpeta no hay ninguna partida sin terminar en un archivo *.save.json.',
    taken: (file) => `${file} ya existe. Reanuda esa partida con --resume o elige otro nombre.`,
    skipped: (reason) => `Se ha pasado por alto una partida guardada más reciente. ${reason}`,
    newGameOnly: '--save y --locale son para una partida nueva, y esta es una guardada.',
  },
  run: {
    about: 'juega guiones, con las cartas ocultas y conocidas, y comprueba lo que esperan',
    files: 'guiones en YAML, JSON o JSON Lines',
    noScript: (file) => `${file} no contiene ningún guion.`,
    line: (file, line) => `${file}, línea ${line}`,
    script: (place) => `guion ${place}`,
    withUnknownCards: (failure) => `Con las cartas ocultas: ${failure}`,
    withKnownCards: (failure) => `Con las cartas conocidas: ${failure}`,
    passed: (passed, total) => `Guiones correctos: ${passed} de ${total}.`,
    refusedFiles: (count) => `No se ${plural(count, 'ha', 'han')} podido jugar ${counted(count, 'archivo')}.`,
  },
  log: {
    about: 'cuenta la historia de una partida guardada',
    save: 'una partida guardada desde el terminal o la aplicación web',
    public: 'omite los secretos',
    locale: 'el idioma de la historia; por defecto, el de la partida',
  },
};

const play: typeof en.play = {
  aloud: 'LEE EN VOZ ALTA',
  secret: 'secreto: no lo leas en voz alta',
  pair: (label, value) => `${label}: ${value}`,
  alive: (living, all) => `${living} de ${all} con vida`,
  keys: {
    next: 'Intro seguir',
    leave: 'Intro salir',
    done: 'Intro listo',
    table: 'Tab mesa',
    undo: 'Ctrl+Z deshacer',
    menu: 'Esc menú',
    back: 'Esc volver',
    quit: 'Ctrl+C salir',
    all: 'Ctrl+A todo',
    more: 'RePág/AvPág ver más',
  },
  list: {
    pressOne: 'Pulsa un número, o escribe un nombre e Intro',
    typeOne: 'Escribe un número o un nombre y pulsa Intro',
    pressSeveral: 'Marca con un número o Espacio',
    typeSeveral: 'Marca con un nombre e Intro, o Espacio',
    ticked: (count, min, max) => (min === max ? `${count} de ${max}` : counted(count, 'marca')),
    page: (page, pages) => `página ${page} de ${pages}, ←→ ver más`,
    noMatch: 'No hay coincidencias.',
    pickFirst: 'Elige primero una opción.',
    count: (min, max) => `Marca ${min === max ? `exactamente ${min}` : `entre ${min} y ${max}`}.`,
  },
  none: 'Ninguna',
  cardOf: (name) => `¿Qué carta le tocó a ${name}?`,
  hasLeft: 'se ha ido',
  tied: 'empate',
  entered: (answer) => `Anotado · ${answer}`,
  undone: 'Se ha deshecho un paso.',
  table: {
    title: 'La mesa',
    unknownCard: '?',
    unplaced: 'Aún sin asignar',
    spare: 'Cartas sobrantes',
    events: 'Eventos activos',
    village: 'El pueblo',
  },
  menu: {
    title: 'Menú',
    undo: 'Deshacer varias respuestas',
    amend: 'Corregir una respuesta anterior',
    leaveOrStay: 'Alguien tiene que irse, o al final se queda',
    rename: 'Cambiar un nombre',
    story: 'La historia hasta ahora',
    swap: 'Carta equivocada: intercambiar las de dos personas',
    reseat: 'Cambiar los asientos',
    end: 'Terminar la partida ahora',
    fillIn: 'Completar las cartas desconocidas',
    takeBack: 'Anular la corrección',
    quit: 'Salir y seguir más tarde',
  },
  corrections: {
    undoTo: '¿A qué respuesta quieres volver? Se preguntará de nuevo y se olvidará todo lo posterior.',
    start: 'El principio',
    confirmUndo: (steps) => `Deshacer ${counted(steps, 'paso')}`,
    undone: (steps) => `Se ${plural(steps, 'ha', 'han')} deshecho ${counted(steps, 'paso')}.`,
    amendWhich: '¿Qué respuesta estaba mal? Las posteriores se conservan mientras sigan encajando.',
    nothingToAmend: 'Aún no se ha anotado ninguna respuesta.',
    was: (answer) => `Antes · ${answer}`,
    preview: 'Qué haría esta corrección',
    noChanges: 'No cambia nada más.',
    willTell: (say) => `Después dirás a la mesa: «${say}»`,
    nothingToTell: 'No hay nada que decir a la mesa.',
    questionsFollow: (waiting) =>
      `Primero habrá nuevas preguntas sobre el pasado. Respuestas posteriores en espera: ${waiting}.`,
    confirm: 'Hacer la corrección',
    underWay: (waiting) =>
      `Hay una corrección en curso y esta pregunta es sobre el pasado: no leas nada en voz alta. Respuestas posteriores en espera: ${waiting}. Para anularla: Esc y luego 9.`,
    done: 'Corrección hecha',
    goOn: 'Seguir con la partida',
    takenBack: 'Corrección anulada.',
    dropped: 'Estas respuestas ya no encajan:',
    cancel: 'No cambiar nada',
    whoLeaves:
      '¿Quién tiene que irse? Morirá en el próximo amanecer, votación o final del día. Hasta entonces, responde tú en su lugar.',
    whoStays: 'Elige a alguien que se haya ido si al final se queda.',
    endingMeans: 'La partida acaba aquí y no gana nadie. Se puede deshacer con Ctrl+Z.',
    mayFillIn: 'Hay cartas por las que nunca se preguntó. Para completarlas: Esc y luego 8.',
    whoseCard: '¿De quién conoces la carta?',
    whoIsRenamed: '¿Quién cambia de nombre?',
    newName: (name) => `¿Cuál es el nuevo nombre de ${name}?`,
  },
  swap: {
    cardMissing: 'La carta no aparece',
    holderMissing: 'La persona no aparece',
    whose: '¿De quién es la carta equivocada?',
    realHolder: '¿Quién tiene de verdad esta carta? Se le anotó otra.',
    withWhom: (name) =>
      `¿Con quién se confundió a ${name}? Sus cartas se intercambian, aunque una aún no se conozca.`,
    markedOn: (name) => `¿Qué carta tiene de verdad ${name}? Elige a la persona a la que se le anotó.`,
  },
  seats: {
    order: (names) => `En sentido horario: ${names}.`,
    whoMoves: '¿Quién cambia de sitio?',
    after: (name) => `En sentido horario, ¿después de quién se sienta ahora ${name}?`,
    enter: 'Confirmar estos asientos',
  },
  ballots: {
    title: 'Contar votos',
    against:
      'Elige a una persona señalada y luego a quienes la señalan. El valor de cada voto se calcula solo.',
    voters: (name) => `¿Quién vota contra ${name}?`,
    votes: (count) => counted(count, 'voto'),
    leader: (name) => `De momento, ${name} es quien más votos tiene.`,
    tie: 'De momento hay empate.',
    none: 'De momento no ha votado nadie.',
    enter: 'Anotar el resultado',
  },
  saves: {
    resumed: (file) => `Partida reanudada desde ${file}.`,
    savingTo: (file) => `Se guarda tras cada respuesta, en ${file}.`,
    forked: (theirs, ours) =>
      `Otro programa ha escrito en ${theirs}, así que se deja como está. Esta partida se guarda ahora en ${ours}.`,
    rescued: (file, cause, copy) =>
      `No se puede escribir ${file} (${cause}). Mientras tanto, la partida se guarda en ${copy}.`,
    unsaved: (file, cause) =>
      `La partida NO ESTÁ GUARDADA: no se puede escribir ${file} (${cause}). Se reintenta con cada respuesta.`,
    printed:
      'No se ha podido escribir ningún archivo. Para seguir con la partida, copia en uno el texto de arriba.',
    goOn: (file) => `La partida está guardada. Para seguir:\n  werewolves play --resume ${file}`,
    story: (file) => `La partida está guardada. Para leer su historia:\n  werewolves log ${file}`,
  },
};

const playSetup: typeof en.playSetup = {
  title: 'Nueva partida',
  fields: {
    players: 'Jugadores',
    deck: 'Mazo',
    spareCards: 'Cartas sobrantes',
    actorCards: 'Cartas del Comediante',
    group: 'Primer grupo',
    events: 'Pila de eventos',
    townCrierCards: 'Mano del Guardia',
    rules: 'Reglas de la casa',
    locale: 'Idioma',
  },
  start: 'Empezar la partida',
  players:
    '¿Quién juega? Escribe los nombres en sentido horario, de uno en uno, o pega una lista entera. Cuando estén todos, pulsa Intro en una línea vacía.',
  seat: (seat) => `Asiento ${seat}`,
  deck: '¿Qué personajes hay en el mazo? Las cartas comunes vienen después.',
  copies: (card, room, filler) =>
    `¿Cuántas cartas de ${card}? En el mazo hay sitio para ${room}, y el resto se completa con cartas de ${filler}.`,
  upTo: (max) => `Escribe un número entero entre 0 y ${max}.`,
  tooManyCards: (cards, room) => `Eso suma ${cards} cartas, y en el mazo caben ${room}.`,
  spareCard: (place, count) =>
    `Reparte las cartas y mira las que sobran. ¿Cuál es la sobrante ${place} de ${count}?`,
  actorCards: '¿Qué cartas se apartan para el Comediante?',
  group: 'El pueblo se divide en dos grupos que todos conocen. ¿Quién está en el primero?',
  events: '¿Qué cartas de evento hay en la pila?',
  townCrierCards: '¿Qué cartas de evento tiene el Guardia? Se sacan de la pila.',
  unfilled: {
    actorCards: 'Elige para el Comediante tres cartas que no estén en el mazo.',
    group: 'Divide la mesa en dos grupos, ninguno vacío.',
    spareCards: 'Indica las cartas sobrantes.',
  },
  idleHand: 'Sin Alguacil, nadie nombra al Guardia, así que esa mano nunca se juega.',
  rules: {
    ask: 'Elige la regla de la casa que quieras cambiar, o un conjunto entero.',
    done: 'Listo',
    defaults: 'Las reglas por defecto',
    presets: { rulebook: 'El reglamento impreso' },
    useSet: (name) => `Usar: ${name}`,
  },
};

const serveCommand: typeof en.serveCommand = {
  about: 'aloja partidas en los móviles de los jugadores, sin que nadie modere',
  folder: 'la carpeta donde se guardan las salas',
  database: 'guarda las salas en PostgreSQL, para cualquier número de procesos',
  proxy: 'las direcciones o rangos de tus proxies, cuyo X-Forwarded-For se da por bueno',
  badProxy: (typed) => `--proxy admite direcciones o rangos, como 127.0.0.1 o 10.0.0.0/8, y no «${typed}».`,
  badDatabase: '--database admite una dirección como postgresql://usuario@servidor/base.',
  noDatabase: (cause) => `No se puede usar la base de datos: ${cause}`,
  noFolder: (folder, cause) => `No se pueden guardar salas en ${folder}: ${cause}`,
  folderTaken: (folder) =>
    `Otro servidor guarda sus salas en ${folder}. Detenlo o elige otra carpeta con --folder.`,
  open: (url) => `Abre una sala: ${url}`,
  alsoAt: (url) => `También en:    ${url}`,
  onlyHere: 'Solo se puede acceder desde este ordenador. Para los móviles, arráncalo con --host 0.0.0.0.',
  forPhones:
    'Los móviles de la misma red pueden escanear el código o escribir la dirección. Si no conectan, abre este puerto en el cortafuegos.',
  noNetwork: 'Este ordenador no está en ninguna red, así que los móviles aún no pueden conectarse.',
  keptIn: (folder) => `Las salas se guardan en ${folder}.`,
  keptInDatabase: 'Las salas se guardan en PostgreSQL.',
  trouble: (cause) => `El servidor tiene problemas y sigue intentándolo: ${cause}`,
};

export const terminal = { cli, cliTable, play, playSetup, serveCommand };
