title: Punishment kills a player for whom nobody vouches, and the day goes on
seats:
  - [Ann, simple-werewolf]
  - [Bo, hunter]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [punishment]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [punishment]
      punishment.target: [Bo]
      punishment.vouched: [no]
      hunter.shoot: [Cy]
      vote: [Di]
    deaths: { Bo: event, Cy: hunter-shot, Di: vote }
winner: null
---
title: Punishment spares a player for whom two vouch
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [punishment]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [punishment]
      punishment.target: [Ann]
      punishment.vouched: [yes]
      vote: [Bo]
    deaths: { Bo: vote }
winner: null
---
title: A punishment that kills the last werewolf ends the game before the vote
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [punishment]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [punishment], punishment.target: [Ann], punishment.vouched: [no] }
    deaths: { Ann: event }
    offered: { vote: [] }
winner: villagers
