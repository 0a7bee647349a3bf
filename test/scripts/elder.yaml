title: Voting out the Elder silences the whole village
seats:
  - [Ann, elder]
  - [Bo, seer]
  - [Cy, bear-tamer]
  - [Di, accursed-wolf-father]
  - [Ed, simple-werewolf]
  - [Flo, witch]
  - [Gus, hunter]
  - [Hal, defender]
  - [Ivy, scapegoat]
  - [Jo, village-idiot]
  - [Kit, fox]
  - [Lu, knight-with-rusty-sword]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      seer.look: [Ann]
      defender.protect: [Hal]
    deaths: {}
  - day:
      vote: [Ann]
    deaths: { Ann: vote }
  - night: {}
    deaths: {}
    offered:
      seer.look: []
      defender.protect: []
      fox.sniff: []
      witch.poison: []
    told: { bear-tamer.growl: false }
  - day:
      vote: [Jo]
    deaths: { Jo: vote }
  - night:
      werewolves.attack: [Gus]
    deaths: { Gus: werewolf-attack }
    offered:
      witch.heal: []
      hunter.shoot: []
  - day:
      vote: []
    deaths: {}
  - night:
      werewolves.attack: [Lu]
    deaths: { Lu: werewolf-attack }
  - day:
      vote: []
    deaths: {}
  - night: {}
    deaths: {}
winner: null
---
title: 'House rule: poisoning the Elder costs the village its powers'
seats:
  - [Ann, elder]
  - [Bo, simple-werewolf]
  - [Cy, witch]
  - [Di, defender]
  - [Ed, village-idiot]
  - [Flo, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
  elderRevenge: village
phases:
  - night:
      defender.protect: [Di]
      werewolves.attack: [Flo]
      witch.poison: [Ann]
    deaths: { Flo: werewolf-attack, Ann: poison }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Di]
    deaths: { Di: werewolf-attack }
    offered:
      defender.protect: []
      witch.heal: []
  - day:
      vote: [Ed]
    deaths: { Ed: vote }
---
title: Healing and protection spare the Elder's extra life
seats:
  - [Ann, elder]
  - [Bo, simple-werewolf]
  - [Cy, witch]
  - [Di, defender]
rules:
  werewolvesWin: last-standing
  sheriff: false
  elderRevenge: village
phases:
  - night:
      defender.protect: [Di]
      werewolves.attack: [Ann]
      witch.heal: [Ann]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Bo]
      werewolves.attack: [Ann]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Ann]
      werewolves.attack: [Ann]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Di]
      werewolves.attack: [Ann]
    deaths: { Ann: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Cy]
      werewolves.attack: [Cy]
    deaths: {}
