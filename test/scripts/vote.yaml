title: The dead neither vote nor are voted for
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day:
      vote: [Cy]
    deaths: { Cy: vote }
    offered:
      vote: [Ann, Cy, Di]
    weights: { Ann: 1, Bo: 0, Cy: 1 }
---
title: 'House rule: a tie is voted again'
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
  tie: revote
phases:
  - night:
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day:
      vote: []
      vote#2: [Di]
    deaths: { Di: vote }
---
title: A second tie spares everyone
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
rules: { tie: revote }
phases:
  - night: {}
  - day: { vote: [], 'vote#2': [] }
    deaths: {}
    offered: { 'vote#3': [] }
