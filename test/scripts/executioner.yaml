title: The Executioner names an heir when he dies
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [executioner]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [executioner]
      executioner.elect: [Bo]
      vote: [Cy]
    deaths: { Cy: vote }
  - night:
      werewolves.attack: [Bo]
      executioner.successor: [Di]
    deaths: { Bo: werewolf-attack }
    offered:
      executioner.successor: [Ann, Di, Ed, Flo, Gus]
  - day:
      vote: [Di]
      executioner.successor: [Ed]
    deaths: { Di: vote }
winner: null
---
title: A Sheriff who is also Executioner hands on both titles
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [executioner]
phases:
  - night: {}
    deaths: {}
  - day:
      sheriff.elect: [Bo]
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [executioner]
      executioner.elect: [Bo]
      vote: [Bo]
      sheriff.successor: [Cy]
      executioner.successor: [Di]
    deaths: { Bo: vote }
    weights: { Bo: 2 }
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
    weights: { Cy: 2, Di: 1 }
winner: null
---
title: An Executioner whose death ends the game names no heir
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [executioner]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [executioner], executioner.elect: [Ann], vote: [Ann] }
    deaths: { Ann: vote }
    offered: { executioner.successor: [] }
winner: villagers
