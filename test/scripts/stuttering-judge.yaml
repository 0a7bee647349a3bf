title: The Judge gets one second vote a game
seats:
  - [Ann, stuttering-judge]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
  - day:
      vote: []
      stuttering-judge.signal: [yes]
      vote#2: []
    deaths: {}
  - night:
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack }
  - day:
      vote: []
    deaths: {}
    offered:
      stuttering-judge.signal: []
      vote#2: []
winner: null
---
title: 'House rule: the Judge signals on two days'
seats:
  - [Ann, stuttering-judge]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
  judgeSignals: 2
phases:
  - night:
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
  - day:
      vote: []
      stuttering-judge.signal: [yes]
      vote#2: []
    deaths: {}
  - night:
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack }
  - day:
      vote: []
      stuttering-judge.signal: [yes]
      vote#2: []
    deaths: {}
winner: null
---
title: No further vote is held once the game is decided
seats:
  - [Ann, simple-werewolf]
  - [Bo, stuttering-judge]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
phases:
  - night: {}
  - day: { vote: [Ann], stuttering-judge.signal: [yes] }
    deaths: { Ann: vote }
    offered: { 'vote#2': [] }
winner: villagers
