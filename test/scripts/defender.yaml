title: Protection holds against both attacks, but not for the Little Girl
seats:
  - [Ann, defender]
  - [Bo, simple-werewolf]
  - [Cy, big-bad-wolf]
  - [Di, simple-villager]
  - [Ed, little-girl]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      defender.protect: [Ann]
      werewolves.attack: [Ann]
      big-bad-wolf.attack: [Flo]
    deaths: { Flo: werewolf-attack }
    offered:
      defender.protect: [Ann, Bo, Cy, Di, Ed, Flo, Gus]
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Ed]
      werewolves.attack: [Ed]
      big-bad-wolf.attack: [Di]
    deaths: { Di: werewolf-attack, Ed: werewolf-attack }
    offered:
      defender.protect: [Bo, Cy, Di, Ed, Gus]
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Gus]
      werewolves.attack: [Ann]
      big-bad-wolf.attack: [Gus]
    deaths: { Ann: werewolf-attack }
---
title: 'House rule: the same ward two nights running'
seats:
  - [Ann, defender]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
  defenderMayRepeat: true
phases:
  - night:
      defender.protect: [Di]
      werewolves.attack: [Di]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Di]
      werewolves.attack: [Di]
    deaths: {}
    offered:
      defender.protect: [Ann, Bo, Cy, Di]
winner: null
---
title: The Defender stops an infection, and it is spent
seats:
  - [Ann, accursed-wolf-father]
  - [Bo, defender]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
phases:
  - night:
      defender.protect: [Cy]
      werewolves.attack: [Cy]
      accursed-wolf-father.infect: [Cy]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      defender.protect: [Di]
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
    offered:
      werewolves.attack: [Bo, Cy, Di, Ed, Flo]
      accursed-wolf-father.infect: []
winner: null
