title: "The Specter: the victim takes a werewolf's place"
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-werewolf]
  - [Cy, seer]
  - [Di, hunter]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
  - [Hal, simple-villager]
events: [specter]
phases:
  - night:
      seer.look: [Ann]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      seer.look: [Bo]
    deaths: {}
  - day:
      event.draw: [specter]
    deaths: {}
  - night:
      werewolves.attack: [Di]
      specter.choose: [Bo]
      seer.look: [Di]
    deaths: { Bo: event }
    offered:
      specter.choose: [Ann, Bo]
      hunter.shoot: []
    told: { seer.answer: hunter }
  - day: {}
    deaths: {}
  - night:
      seer.look: [Di]
    deaths: {}
    offered:
      werewolves.attack: [Cy, Ed, Flo, Gus, Hal]
    told: { seer.answer: simple-werewolf }
winner: null
---
title: Two cards that take over a night apply on two nights, in the order played
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
  - [Hal, simple-villager]
  - [Ivy, simple-villager]
events: [backfire]
townCrierCards: [specter]
phases:
  - night: {}
    deaths: {}
  - day:
      sheriff.elect: [Cy]
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [backfire]
      town-crier.appoint: [Di]
      town-crier.play: [specter]
    deaths: {}
  - night:
      werewolves.attack: [Ed]
    deaths: {}
    offered:
      specter.choose: []
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Flo]
      specter.choose: [Ann]
    deaths: { Ann: event }
    offered:
      specter.choose: [Ann, Bo, Ed]
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Gus]
    deaths: { Gus: werewolf-attack }
winner: null
---
title: If the pack names nobody, the Specter is lost
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [specter]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [specter] }
  - night: {}
    offered: { specter.choose: [] }
  - day: {}
  - night: { werewolves.attack: [Bo] }
    deaths: { Bo: werewolf-attack }
---
title: A victim whose card nobody has seen becomes a werewolf too
seats:
  - [Ann, simple-werewolf]
  - [Bo, hunter]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [specter]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [specter] }
  - night: { werewolves.attack: [Bo], specter.choose: [Ann] }
    deaths: { Ann: event }
  - day: { vote: [Bo] }
    deaths: { Bo: vote }
winner: villagers
