title: The Gypsy's cards are never drawn, and her calls end with them
seats:
  - [Ann, simple-werewolf]
  - [Bo, gypsy]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [spiritualism-4, spiritualism-5, eclipse]
phases:
  - night:
      werewolves.attack: [Cy]
      gypsy.medium: [Di]
    deaths: { Cy: werewolf-attack }
  - day:
      spiritualism.question: ['2']
      spiritualism.answer: [yes]
    deaths: {}
  - night:
      gypsy.medium: [Ed]
    deaths: {}
  - day:
      spiritualism.question: ['4']
      spiritualism.answer: [no]
    deaths: {}
    offered:
      event.draw: [eclipse]
  - night: {}
    deaths: {}
    offered:
      gypsy.medium: []
  - day: {}
    deaths: {}
    offered:
      spiritualism.question: []
winner: null
---
title: A card whose medium died in the night is spent unplayed
seats:
  - [Ann, simple-werewolf]
  - [Bo, gypsy]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [spiritualism-1]
phases:
  - night:
      werewolves.attack: [Cy]
      gypsy.medium: [Cy]
    deaths: { Cy: werewolf-attack }
  - day: {}
    deaths: {}
    offered:
      spiritualism.question: []
  - night: {}
    deaths: {}
    offered:
      gypsy.medium: []
winner: null
