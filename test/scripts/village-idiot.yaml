title: The Idiot is pardoned, loses his vote and can still be voted for
seats:
  - [Ann, village-idiot]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-werewolf]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
  - day:
      vote: [Ann]
    deaths: {}
  - night:
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day: {}
    deaths: {}
    offered:
      vote: [Ann, Di]
    weights: { Ann: 0, Di: 1 }
---
title: 'House rule: a pardoned Idiot dies when the Elder is voted out'
seats:
  - [Ann, simple-werewolf]
  - [Bo, elder]
  - [Cy, village-idiot]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
rules:
  idiotDiesWithElder: true
phases:
  - night: {}
    deaths: {}
  - day:
      vote: [Cy]
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      vote: [Bo]
    deaths: { Bo: vote, Cy: elder-revenge }
winner: null
