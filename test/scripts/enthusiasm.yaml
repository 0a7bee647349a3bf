title: 'Enthusiasm: voting out a werewolf earns one further vote'
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-werewolf]
  - [Cy, simple-werewolf]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
  - [Hal, simple-villager]
  - [Ivy, simple-villager]
events: [enthusiasm]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [enthusiasm]
      vote: [Ann]
      vote#2: [Bo]
    deaths: { Ann: vote, Bo: vote }
    offered:
      vote#3: []
winner: null
---
title: Enthusiasm waits through a tie and is spent on a villager
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
  - [Hal, simple-villager]
events: [enthusiasm]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [enthusiasm]
      vote: []
    deaths: {}
    offered:
      vote#2: []
  - night: {}
    deaths: {}
  - day:
      vote: [Cy]
    deaths: { Cy: vote }
    offered:
      vote#2: []
  - night: {}
    deaths: {}
  - day:
      vote: [Ann]
    deaths: { Ann: vote }
    offered:
      vote#2: []
winner: null
