title: 'Full Moon Rising: the pack looks, and Hunter, Witch and Seer attack'
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-werewolf]
  - [Cy, seer]
  - [Di, witch]
  - [Ed, hunter]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
  - [Hal, simple-villager]
  - [Ivy, simple-villager]
events: [full-moon-rising]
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
      event.draw: [full-moon-rising]
    deaths: {}
  - night:
      full-moon-rising.look: [Cy]
      full-moon-rising.look#2: [Di]
      full-moon-rising.attack: [Ann]
    deaths: { Ann: werewolf-attack }
    offered:
      werewolves.attack: []
      seer.look: []
      witch.heal: []
      witch.poison: []
      full-moon-rising.look: [Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy]
      full-moon-rising.attack: [Ann, Bo, Flo, Gus, Hal, Ivy]
  - day: {}
    deaths: {}
  - night:
      seer.look: [Bo]
      werewolves.attack: [Flo]
    deaths: { Flo: werewolf-attack }
    offered:
      full-moon-rising.look: []
winner: null
---
title: With no Hunter, Witch or Seer, the pack looks and nobody attacks
seats:
  - [Ann, simple-werewolf]
  - [Bo, angel]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [full-moon-rising]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [full-moon-rising] }
  - night: { full-moon-rising.look: [Bo] }
    told: { full-moon-rising.answer: angel }
    offered: { full-moon-rising.attack: [] }
