import type { terminal as en } from '../en/terminal.js';
import { counted, plural } from './grammar.js';

type Terminal = typeof en;

const cli: Terminal['cli'] = {
  about:
    'Leite „Die Werwölfe von Düsterwald“, untersuche die Zustandsdiagramme und sieh Agenten beim Mafia-Spielen zu.',
  version: 'die Version ausgeben',
  help: 'diese Hilfe ausgeben',
  engine:
    'eigene Karten verwenden: ein JavaScript- oder TypeScript-Modul, dessen Standardexport ein Ergebnis von createEngine ist',
  noSuchFile: (file) => `${file}: Diese Datei gibt es nicht.`,
  unreadable: (file, cause) => `${file} lässt sich nicht lesen: ${cause}`,
  unwritable: (file, cause) => `${file} lässt sich nicht schreiben: ${cause}`,
  notOurs: (file, command) =>
    `${file} gibt es schon, und die Datei stammt nicht von "${command}". Lösche sie oder wähle einen anderen Namen.`,
  tooLarge: (file, megabytes) => `${file} ist größer als die erlaubten ${megabytes} MB.`,
  notUtf8: (file) => `${file} ist kein UTF-8-Text. Speichere die Datei noch einmal in der Kodierung UTF-8.`,
  wouldBeTooLarge: (megabytes) => `Mit mehr als ${megabytes} MB ließe sich die Datei nicht wieder einlesen.`,
  malformed: (file, cause) => `${file} ist fehlerhaft: ${cause}`,
  inFile: (file, message) => `${file}: ${message}`,
  severalSetups: (file) => `${file} enthält mehrere YAML-Dokumente, ein Spielaufbau ist aber nur eines.`,
  needsLocale: (locale) => `Für Namen in einer anderen Sprache ergänze „locale: ${locale}“ in der Datei.`,
  oneOf: (names) => `Zur Wahl stehen: ${names}.`,
  wholeNumber: (min, max) => `Erlaubt ist eine ganze Zahl von ${min} bis ${max}.`,
  listening: {
    port: 'der Port, auf dem gelauscht wird; 0 nimmt einen freien',
    host: 'die Adresse, auf der gelauscht wird; 0.0.0.0 lässt andere Geräte herein',
    emptyHost: 'Erlaubt ist eine Adresse wie 127.0.0.1.',
    portTaken: (port) => `Port ${port} ist belegt. Wähle mit --port einen anderen.`,
    cannotListen: (host, port, cause) => `Der Server kann auf ${host}, Port ${port}, nicht starten: ${cause}`,
    howToStop: 'Strg+C beendet den Server.',
  },
};

const cliTable: Terminal['cliTable'] = {
  play: {
    about: 'ein Spiel in diesem Terminal leiten',
    file: 'ein Spielaufbau in YAML oder JSON, mit --resume ein Spielstand; ohne Datei wirst du gefragt',
    resume: 'ein gespeichertes Spiel fortsetzen; ohne Angabe das neueste unbeendete in diesem Ordner',
    save: 'wo ein neues Spiel gespeichert wird; die Datei darf es noch nicht geben',
    locale: 'die Sprache eines neuen Spiels',
    noTerminal:
      'werewolves play braucht ein Terminal. Ein Spiel aus einer Datei spielst du mit werewolves run.',
    nothingToResume: 'In diesem Ordner enthält keine *.save.json-Datei ein unbeendetes Spiel.',
    taken: (file) => `${file} gibt es schon. Spiel mit --resume weiter oder wähle einen anderen Namen.`,
    skipped: (reason) => `Ein neuerer Spielstand wurde übergangen. ${reason}`,
    newGameOnly: '--save und --locale gelten für ein neues Spiel, und dies ist ein gespeichertes.',
  },
  run: {
    about: 'Skripte mit unbekannten und bekannten Karten durchspielen und ihre Erwartungen prüfen',
    files: 'Skripte in YAML, JSON oder JSON Lines',
    noScript: (file) => `${file} enthält kein Skript.`,
    line: (file, line) => `${file}, Zeile ${line}`,
    script: (place) => `Skript ${place}`,
    withUnknownCards: (failure) => `Mit unbekannten Karten: ${failure}`,
    withKnownCards: (failure) => `Mit bekannten Karten: ${failure}`,
    passed: (passed, total) => `${passed} von ${counted(total, 'Skript', 'Skripten')} bestanden.`,
    refusedFiles: (count) => `${counted(count, 'Datei ließ', 'Dateien ließen')} sich nicht durchspielen.`,
  },
  log: {
    about: 'die Geschichte eines gespeicherten Spiels erzählen',
    save: 'ein Spielstand aus dem Terminal oder der Web-App',
    public: 'die Geheimnisse weglassen',
    locale: 'die Sprache der Geschichte; ohne Angabe die des Spiels',
  },
};

const play: Terminal['play'] = {
  aloud: 'VORLESEN',
  secret: 'geheim: nicht vorlesen',
  pair: (label, value) => `${label}: ${value}`,
  alive: (living, all) => `${living} von ${all} am Leben`,
  keys: {
    next: 'Enter weiter',
    leave: 'Enter beenden',
    done: 'Enter fertig',
    table: 'Tab Runde',
    undo: 'Strg+Z rückgängig',
    menu: 'Esc Menü',
    back: 'Esc zurück',
    quit: 'Strg+C Ende',
    all: 'Strg+A alle',
    more: 'Bild↑/Bild↓ blättern',
  },
  list: {
    pressOne: 'Drück eine Zahl oder tippe einen Namen und Enter',
    typeOne: 'Tippe eine Zahl oder einen Namen, dann Enter',
    pressSeveral: 'Ankreuzen mit Zahl oder Leertaste',
    typeSeveral: 'Ankreuzen mit Name und Enter oder Leertaste',
    ticked: (count, min, max) => (min === max ? `${count} von ${max}` : `${count} angekreuzt`),
    page: (page, pages) => `Seite ${page} von ${pages}, ←→ blättern`,
    noMatch: 'Dazu passt hier nichts.',
    pickFirst: 'Wähle zuerst etwas aus.',
    count: (min, max) => `Kreuze ${min === max ? `genau ${min}` : `${min} bis ${max}`} an.`,
  },
  none: 'Nichts',
  cardOf: (name) => `Welche Karte hat ${name} bekommen?`,
  hasLeft: 'ausgestiegen',
  tied: 'gleichauf',
  entered: (answer) => `Eingegeben · ${answer}`,
  undone: 'Ein Schritt zurückgenommen.',
  table: {
    title: 'Die Runde',
    unknownCard: '?',
    unplaced: 'Noch nicht zugeordnet',
    spare: 'Restkarten',
    events: 'Laufende Ereignisse',
    village: 'Das Dorf',
  },
  menu: {
    title: 'Menü',
    undo: 'Mehrere Antworten zurücknehmen',
    amend: 'Eine frühere Antwort korrigieren',
    leaveOrStay: 'Jemand steigt aus oder bleibt doch',
    rename: 'Jemanden umbenennen',
    story: 'Was bisher geschah',
    swap: 'Falsche Karte: zwei Karten tauschen',
    reseat: 'Die Sitzordnung ändern',
    end: 'Das Spiel jetzt beenden',
    fillIn: 'Unbekannte Karten nachtragen',
    takeBack: 'Die Korrektur zurücknehmen',
    quit: 'Aufhören und später weiterspielen',
  },
  corrections: {
    undoTo: 'Zurück zu welcher Antwort? Die Frage kommt noch einmal, und alles danach wird verworfen.',
    start: 'Ganz zum Anfang',
    confirmUndo: (steps) => `${counted(steps, 'Schritt', 'Schritte')} zurücknehmen`,
    undone: (steps) => `${counted(steps, 'Schritt', 'Schritte')} zurückgenommen.`,
    amendWhich: 'Welche Antwort war falsch? Spätere Antworten bleiben, solange sie noch passen.',
    nothingToAmend: 'Es wurde noch keine Antwort eingegeben.',
    was: (answer) => `Bisher · ${answer}`,
    preview: 'Was diese Korrektur bewirken würde',
    noChanges: 'Sonst ändert sich nichts.',
    willTell: (say) => `Danach sagst du der Runde: „${say}“`,
    nothingToTell: 'Der Runde musst du nichts sagen.',
    questionsFollow: (waiting) =>
      `Zuerst kommen neue Fragen zum bisherigen Spiel. Spätere Antworten, die so lange warten: ${waiting}.`,
    confirm: 'Korrigieren',
    underWay: (waiting) =>
      `Eine Korrektur läuft, und diese Frage betrifft Vergangenes: Lies nichts vor. Wartende spätere Antworten: ${waiting}. Zum Zurücknehmen: Esc, dann 9.`,
    done: 'Die Korrektur ist erledigt',
    goOn: 'Weiterspielen',
    takenBack: 'Die Korrektur ist zurückgenommen.',
    dropped: 'Diese Antworten passen nicht mehr:',
    cancel: 'Nichts ändern',
    whoLeaves:
      'Wer steigt aus? Die Person stirbt am nächsten Morgen, bei der nächsten Abstimmung oder am Ende des Tages. Bis dahin antwortest du für sie.',
    whoStays: 'Wählst du eine Person, die ausgestiegen ist, bleibt sie doch.',
    endingMeans: 'Das Spiel endet hier, und niemand gewinnt. Strg+Z macht das rückgängig.',
    mayFillIn: 'Nach manchen Karten wurde nie gefragt. Zum Nachtragen: Esc, dann 8.',
    whoseCard: 'Wessen Karte kennst du?',
    whoIsRenamed: 'Wessen Name ändert sich?',
    newName: (name) => `Wie soll ${name} jetzt heißen?`,
  },
  swap: {
    cardMissing: 'Die Karte ist nicht dabei',
    holderMissing: 'Die Person ist nicht dabei',
    whose: 'Wessen Karte ist falsch?',
    realHolder: 'Wer hat diese Karte wirklich? Bei dieser Person ist eine andere eingetragen.',
    withWhom: (name) =>
      `Wer wurde mit ${name} verwechselt? Die beiden tauschen die Karten, auch wenn eine noch unbekannt ist.`,
    markedOn: (name) => `Welche Karte hat ${name} wirklich? Wähle die Person, bei der sie eingetragen ist.`,
  },
  seats: {
    order: (names) => `Im Uhrzeigersinn: ${names}.`,
    whoMoves: 'Wer setzt sich um?',
    after: (name) => `Nach wem sitzt ${name} jetzt im Uhrzeigersinn?`,
    enter: 'Sitzordnung übernehmen',
  },
  ballots: {
    title: 'Stimmen zählen',
    against:
      'Wähle eine Person, auf die gezeigt wird, dann alle, die auf sie zeigen. Die Stimmen werden automatisch gewichtet.',
    voters: (name) => `Wer stimmt gegen ${name}?`,
    votes: (count) => counted(count, 'Stimme', 'Stimmen'),
    leader: (name) => `Bisher hat ${name} die meisten Stimmen.`,
    tie: 'Bisher herrscht Gleichstand.',
    none: 'Bisher hat niemand abgestimmt.',
    enter: 'Ergebnis übernehmen',
  },
  saves: {
    resumed: (file) => `Fortgesetzt aus ${file}.`,
    savingTo: (file) => `Nach jeder Antwort wird in ${file} gespeichert.`,
    forked: (theirs, ours) =>
      `${theirs} wurde von anderer Stelle geändert und bleibt unangetastet. Dieses Spiel wird jetzt in ${ours} gespeichert.`,
    rescued: (file, cause, copy) =>
      `${file} lässt sich nicht schreiben (${cause}). Bis das wieder geht, wird das Spiel in ${copy} gespeichert.`,
    unsaved: (file, cause) =>
      `Das Spiel ist NICHT GESPEICHERT: ${file} lässt sich nicht schreiben (${cause}). Mit jeder Antwort folgt ein neuer Versuch.`,
    printed:
      'Keine Datei ließ sich schreiben. Kopiere den Spielstand oben in eine Datei, um weiterzuspielen.',
    goOn: (file) => `Das Spiel ist gespeichert. So geht es weiter:\n  werewolves play --resume ${file}`,
    story: (file) => `Das Spiel ist gespeichert. So liest du seine Geschichte:\n  werewolves log ${file}`,
  },
};

const playSetup: Terminal['playSetup'] = {
  title: 'Neues Spiel',
  fields: {
    players: 'Personen',
    deck: 'Deck',
    spareCards: 'Restkarten',
    actorCards: 'Karten des Gauklers',
    group: 'Erste Gruppe',
    events: 'Ereignisstapel',
    townCrierCards: 'Karten des Büttels',
    rules: 'Hausregeln',
    locale: 'Sprache',
  },
  start: 'Spiel starten',
  players:
    'Wer spielt mit? Gib die Namen einzeln im Uhrzeigersinn ein oder füge eine ganze Liste ein. Sind alle da, drück in einer leeren Zeile Enter.',
  seat: (seat) => `Platz ${seat}`,
  deck: 'Welche Charaktere kommen ins Deck? Die einfachen Karten folgen danach.',
  copies: (card, room, filler) =>
    `Wie oft kommt „${card}“ ins Deck? Platz ist noch für ${room}, der Rest wird mit der Karte „${filler}“ aufgefüllt.`,
  upTo: (max) => `Gib eine ganze Zahl von 0 bis ${max} ein.`,
  tooManyCards: (cards, room) =>
    `Das sind ${cards} Karten, ins Deck ${plural(room, 'passt', 'passen')} aber nur ${room}.`,
  spareCard: (place, count) =>
    `Teile die Karten aus und sieh dir an, was übrig bleibt. Welche ist Restkarte ${place} von ${count}?`,
  actorCards: 'Welche Karten liegen für den Gaukler aus?',
  group: 'Das Dorf ist in zwei Gruppen gespalten, die alle kennen. Wer gehört zur ersten?',
  events: 'Welche Ereigniskarten sind im Stapel?',
  townCrierCards: 'Welche Ereigniskarten hat der Büttel auf der Hand? Sie fehlen dann im Stapel.',
  unfilled: {
    actorCards: 'Wähle für den Gaukler drei Karten, die nicht im Deck sind.',
    group: 'Teile die Runde in zwei Gruppen auf. Keine darf leer sein.',
    spareCards: 'Gib die Restkarten an.',
  },
  idleHand: 'Ohne Hauptmann ernennt niemand einen Büttel, also werden dessen Karten nie gespielt.',
  rules: {
    ask: 'Wähle eine Hausregel zum Ändern oder einen ganzen Regelsatz.',
    done: 'Fertig',
    defaults: 'Die Standardregeln',
    presets: { rulebook: 'Die gedruckte Anleitung' },
    useSet: (name) => `Übernehmen: ${name}`,
  },
};

const serveCommand: Terminal['serveCommand'] = {
  about: 'Spiele ohne Spielleitung anbieten, bei denen alle am eigenen Handy spielen',
  folder: 'der Ordner, in dem die Räume gespeichert werden',
  database: 'die Räume in PostgreSQL speichern, für beliebig viele Prozesse',
  proxy: 'die Adressen oder Adressbereiche deiner Proxys, deren X-Forwarded-For vertraut wird',
  badProxy: (typed) =>
    `--proxy erwartet Adressen oder Adressbereiche wie 127.0.0.1 oder 10.0.0.0/8, nicht „${typed}“.`,
  badDatabase: '--database erwartet eine Adresse wie postgresql://benutzer@host/datenbank.',
  noDatabase: (cause) => `Die Datenbank lässt sich nicht nutzen: ${cause}`,
  noFolder: (folder, cause) => `In ${folder} lassen sich keine Räume speichern: ${cause}`,
  folderTaken: (folder) =>
    `Ein anderer Server speichert seine Räume in ${folder}. Beende ihn oder wähle mit --folder einen anderen Ordner.`,
  open: (url) => `Raum eröffnen: ${url}`,
  alsoAt: (url) => `Auch unter:    ${url}`,
  onlyHere: 'Nur dieser Computer erreicht den Server. Für Handys starte ihn mit --host 0.0.0.0.',
  forPhones:
    'Handys im selben Netzwerk können den Code scannen oder die Adresse eingeben. Kommen sie nicht durch, gib diesen Port in der Firewall frei.',
  noNetwork: 'Dieser Computer ist in keinem Netzwerk, daher erreichen ihn Handys noch nicht.',
  keptIn: (folder) => `Die Räume werden in ${folder} gespeichert.`,
  keptInDatabase: 'Die Räume werden in PostgreSQL gespeichert.',
  trouble: (cause) => `Der Server hat ein Problem und versucht es weiter: ${cause}`,
};

export const terminal: Terminal = { cli, cliTable, play, playSetup, serveCommand };
