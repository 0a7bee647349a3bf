title: The Little Rascal is away for a day and a night, then votes triple
seats:
  - [Ann, simple-werewolf]
  - [Bo, seer]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [little-rascal]
phases:
  - night:
      seer.look: [Ann]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      seer.look: [Cy]
    deaths: {}
  - day:
      event.draw: [little-rascal]
      little-rascal.choose: [Bo]
    deaths: {}
    offered:
      vote: [Ann, Cy, Di, Ed, Flo]
    weights: { Bo: 0 }
  - night: {}
    deaths: {}
    offered:
      seer.look: []
      werewolves.attack: [Cy, Di, Ed, Flo]
  - day: {}
    deaths: {}
    offered:
      vote: [Ann, Bo, Cy, Di, Ed, Flo]
    weights: { Bo: 3 }
  - night:
      seer.look: [Di]
    deaths: {}
winner: null
---
title: With the only werewolf away, nobody is attacked
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [little-rascal]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [little-rascal], little-rascal.choose: [Ann] }
  - night: {}
    offered: { werewolves.attack: [] }
