title: 'Eclipse: an offending Sheriff has no vote until tomorrow'
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [eclipse]
phases:
  - night: {}
    deaths: {}
  - day:
      sheriff.elect: [Bo]
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [eclipse]
      eclipse.offenders: [Bo]
    deaths: {}
    weights: { Bo: 0, Cy: 1 }
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
    weights: { Bo: 2 }
winner: null
---
title: Two rules for one debate each take their offenders’ votes
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [eclipse]
townCrierCards: [good-manners]
phases:
  - night: {}
  - day: { sheriff.elect: [Bo], town-crier.appoint: [Cy] }
  - night: {}
  - day:
      {
        event.draw: [eclipse],
        town-crier.play: [good-manners],
        eclipse.offenders: [Di],
        good-manners.offenders: [Ed],
      }
    weights: { Cy: 1, Di: 0, Ed: 0 }
