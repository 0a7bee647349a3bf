title: Nobody wins when the last two kill each other
seats:
  - [Ann, witch]
  - [Bo, simple-werewolf]
  - [Cy, hunter]
  - [Di, seer]
rules:
  werewolvesWin: last-standing
phases:
  - night:
      seer.look: [Bo]
      werewolves.attack: [Cy]
      witch.heal: [Cy]
    deaths: {}
  - day:
      sheriff.elect: [Ann]
      vote: [Cy]
      hunter.shoot: [Di]
    deaths: { Cy: vote, Di: hunter-shot }
  - night:
      werewolves.attack: [Ann]
      witch.poison: [Bo]
    deaths: { Ann: werewolf-attack, Bo: poison }
    offered:
      sheriff.successor: []
winner: nobody
---
title: The werewolves win at parity
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
phases:
  - night:
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
winner: werewolves
