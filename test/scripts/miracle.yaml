title: 'Miracle: the latest victim returns as a Simple Villager'
seats:
  - [Ann, simple-werewolf]
  - [Bo, seer]
  - [Cy, witch]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [miracle]
phases:
  - night:
      seer.look: [Ann]
      werewolves.attack: [Di]
    deaths: { Di: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      seer.look: [Ann]
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
  - day:
      event.draw: [miracle]
    deaths: {}
    offered:
      vote: [Ann, Bo, Cy, Ed, Flo, Gus]
    weights: { Cy: 1, Di: 0 }
  - night:
      seer.look: [Cy]
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack }
    told: { seer.answer: simple-villager }
    offered:
      witch.heal: []
      witch.poison: []
winner: null
---
title: 'Miracle: a Lover returns alone and does not die of heartbreak'
seats:
  - [Ann, simple-werewolf]
  - [Bo, cupid]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [miracle]
phases:
  - night:
      cupid.link: [Cy, Di]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack, Di: heartbreak }
  - day:
      event.draw: [miracle]
      vote: [Ed]
    deaths: { Ed: vote }
    offered:
      vote: [Ann, Bo, Cy, Ed, Flo, Gus]
  - night: {}
    deaths: {}
    offered:
      werewolves.attack: [Bo, Cy, Flo, Gus]
winner: null
