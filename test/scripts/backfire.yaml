title: 'Backfire: a Simple Villager becomes a werewolf'
seats:
  - [Ann, simple-werewolf]
  - [Bo, seer]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [backfire]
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
      event.draw: [backfire]
    deaths: {}
  - night:
      werewolves.attack: [Cy]
      seer.look: [Cy]
    deaths: {}
    told: { seer.answer: simple-villager }
  - day: {}
    deaths: {}
  - night:
      seer.look: [Cy]
    deaths: {}
    offered:
      werewolves.attack: [Bo, Di, Ed, Flo, Gus]
    told: { seer.answer: simple-werewolf }
winner: null
---
title: 'Backfire: any other victim lives, and the werewolf to the left dies'
seats:
  - [Ann, simple-werewolf]
  - [Bo, witch]
  - [Cy, simple-villager]
  - [Di, accursed-wolf-father]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
  - [Hal, simple-villager]
events: [backfire]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [backfire]
    deaths: {}
  - night:
      werewolves.attack: [Bo]
    deaths: { Di: event }
    offered:
      accursed-wolf-father.infect: []
      witch.heal: []
winner: null
---
title: Backfire is lost when the pack names nobody
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [backfire]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [backfire]
    deaths: {}
  - night:
      werewolves.attack: []
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
winner: null
---
title: A victim whose card nobody has seen lives if it is not a Simple Villager
seats:
  - [Ann, simple-werewolf]
  - [Bo, hunter]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [backfire]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [backfire] }
  - night: { werewolves.attack: [Bo] }
    deaths: { Ann: event }
winner: villagers
