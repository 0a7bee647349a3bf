title: Great Distrust replaces the vote, and the friendless die together
seats:
  - [Ann, simple-werewolf]
  - [Bo, stuttering-judge]
  - [Cy, village-idiot]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [great-distrust]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [great-distrust]
      great-distrust.friendless: [Cy, Di]
    deaths: { Cy: event, Di: event }
    offered:
      vote: []
      stuttering-judge.signal: []
winner: null
---
title: When everyone has a friend, nobody dies and no vote is held
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [great-distrust]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [great-distrust], great-distrust.friendless: [] }
    deaths: {}
    offered: { vote: [] }
