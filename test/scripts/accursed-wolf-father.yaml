title: An infected Seer joins the pack and goes on looking
seats:
  - [Ann, accursed-wolf-father]
  - [Bo, seer]
  - [Cy, simple-villager]
  - [Di, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      seer.look: [Ann]
      werewolves.attack: [Bo]
      accursed-wolf-father.infect: [Bo]
    deaths: {}
    offered:
      accursed-wolf-father.infect: [Bo]
  - day: {}
    deaths: {}
  - night:
      seer.look: [Cy]
    deaths: {}
    offered:
      seer.look: [Ann, Cy, Di]
      werewolves.attack: [Cy, Di]
winner: null
---
title: An Elder with a life to spare shrugs off the infection
seats:
  - [Ann, accursed-wolf-father]
  - [Bo, elder]
  - [Cy, simple-villager]
  - [Di, simple-villager]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Bo]
      accursed-wolf-father.infect: [Bo]
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
    offered:
      werewolves.attack: [Bo, Cy, Di]
---
title: The infection can be saved for later, and works once
seats:
  - [Ann, accursed-wolf-father]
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
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Di]
      accursed-wolf-father.infect: [Di]
    deaths: {}
    offered:
      accursed-wolf-father.infect: [Di]
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
    offered:
      werewolves.attack: [Cy]
      accursed-wolf-father.infect: []
