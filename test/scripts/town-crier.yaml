title: The Sheriff appoints a Town Crier, who plays from his own hand until it is empty
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [burial]
townCrierCards: [punishment]
phases:
  - night: {}
    deaths: {}
  - day:
      sheriff.elect: [Bo]
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      town-crier.appoint: [Cy]
      town-crier.play: [punishment]
      punishment.target: [Di]
      punishment.vouched: [no]
    deaths: { Di: event }
    offered:
      event.draw: [burial]
      town-crier.appoint: [Ann, Cy, Di, Ed, Flo]
      town-crier.play: [punishment]
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
    offered:
      town-crier.appoint: []
      town-crier.play: []
winner: null
---
title: No Town Crier is appointed until the village has a Sheriff
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [burial]
townCrierCards: [eclipse]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
    offered:
      town-crier.appoint: []
      town-crier.play: []
  - night: {}
    deaths: {}
  - day:
      sheriff.elect: [Bo]
      town-crier.appoint: [Cy]
      town-crier.play: [eclipse]
      eclipse.offenders: [Di]
    deaths: {}
    weights: { Di: 0, Bo: 2 }
winner: null
---
title: A dead Town Crier plays nothing, and the next one gets the hand
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
townCrierCards: [burial]
phases:
  - night: {}
  - day: { sheriff.elect: [Bo], town-crier.appoint: [Cy] }
  - night: { werewolves.attack: [Cy] }
    deaths: { Cy: werewolf-attack }
  - day: {}
    offered: { town-crier.play: [] }
  - night: {}
  - day: { town-crier.appoint: [Di] }
    offered: { town-crier.play: [burial] }
