title: The Piper is offered tonight's victim but not the charmed
seats:
  - [Ann, piper]
  - [Bo, accursed-wolf-father]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Di]
      piper.charm: [Bo, Di]
    deaths: { Di: werewolf-attack }
    offered:
      piper.charm: [Bo, Cy, Di, Ed, Flo]
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Ed]
      piper.charm: [Ed, Flo]
    deaths: { Ed: werewolf-attack }
    offered:
      piper.charm: [Cy, Ed, Flo]
winner: null
---
title: 'House rule: one charm a night'
seats:
  - [Ann, piper]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
  piperCharms: 1
phases:
  - night:
      werewolves.attack: [Di]
      piper.charm: [Cy]
    deaths: { Di: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Ann]
      piper.charm: [Ed]
    deaths: { Ann: werewolf-attack }
winner: null
---
title: The Piper wins when the last uncharmed player dies
seats:
  - [Ann, witch]
  - [Bo, simple-werewolf]
  - [Cy, defender]
  - [Di, piper]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      defender.protect: [Di]
      werewolves.attack: [Ann]
      piper.charm: [Bo, Cy]
    deaths: { Ann: werewolf-attack }
winner: piper
---
title: Parity waits while the Piper lives
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-werewolf]
  - [Cy, piper]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
phases:
  - night:
      werewolves.attack: [Di]
      piper.charm: [Di, Ed]
    deaths: { Di: werewolf-attack }
  - day:
      vote: [Ed]
    deaths: { Ed: vote }
winner: null
