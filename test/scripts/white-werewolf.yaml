title: The White Werewolf strikes every second night and ends up alone
seats:
  - [Ann, simple-villager]
  - [Bo, simple-werewolf]
  - [Cy, white-werewolf]
  - [Di, defender]
  - [Ed, villager-villager]
  - [Flo, village-idiot]
  - [Gus, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      defender.protect: [Gus]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Ann]
      werewolves.attack: [Ann]
    deaths: {}
    offered:
      white-werewolf.attack: [Bo]
  - day:
      vote: [Ed]
    deaths: { Ed: vote }
  - night:
      defender.protect: [Di]
      werewolves.attack: [Di]
    deaths: {}
    offered:
      white-werewolf.attack: []
  - day:
      vote: [Ann]
    deaths: { Ann: vote }
  - night:
      defender.protect: [Cy]
      werewolves.attack: [Flo]
      white-werewolf.attack: [Bo]
    deaths: { Flo: werewolf-attack, Bo: werewolf-attack }
  - day:
      vote: [Gus]
    deaths: { Gus: vote }
  - night:
      defender.protect: [Di]
      werewolves.attack: [Di]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Cy]
      werewolves.attack: [Di]
    deaths: { Di: werewolf-attack }
winner: white-werewolf
---
title: 'House rule: the White Werewolf is asked every night while he has prey'
seats:
  - [Ann, simple-villager]
  - [Bo, simple-werewolf]
  - [Cy, white-werewolf]
  - [Di, defender]
rules:
  werewolvesWin: last-standing
  sheriff: false
  whiteWerewolfEvery: 1
phases:
  - night:
      defender.protect: [Ann]
      werewolves.attack: [Ann]
    deaths: {}
    offered:
      white-werewolf.attack: [Bo]
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Cy]
      werewolves.attack: [Ann]
      white-werewolf.attack: [Bo]
    deaths: { Ann: werewolf-attack, Bo: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Di]
      werewolves.attack: [Di]
    deaths: {}
    offered:
      white-werewolf.attack: []
winner: null
---
title: 'House rule: the White Werewolf attacks on every third night'
seats:
  - [Ann, white-werewolf]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
rules:
  whiteWerewolfEvery: 3
phases:
  - night: {}
    deaths: {}
    offered:
      white-werewolf.attack: []
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
    offered:
      white-werewolf.attack: []
  - day: {}
    deaths: {}
  - night:
      white-werewolf.attack: [Bo]
    deaths: { Bo: werewolf-attack }
    offered:
      white-werewolf.attack: [Bo]
winner: null
