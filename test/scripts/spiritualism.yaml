title: Drawn Spiritualism cards each put one question to the first victim
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [spiritualism-1, spiritualism-2, spiritualism-3]
phases:
  - night:
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [spiritualism-2]
      spiritualism.question: ['3']
      spiritualism.answer: [yes]
    deaths: {}
    offered:
      spiritualism.question: ['1', '2', '3', '4', other]
  - night: {}
    deaths: {}
  - day:
      event.draw: [spiritualism-3]
      spiritualism.question: [other]
      spiritualism.answer: [no]
    deaths: {}
    offered:
      event.draw: [spiritualism-1, spiritualism-3]
  - night: {}
    deaths: {}
  - day:
      event.draw: [spiritualism-1]
      spiritualism.question: ['1']
      spiritualism.answer: [no]
    deaths: {}
winner: null
---
title: While the werewolves have killed nobody, the card is spent unplayed
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
events: [spiritualism-1]
phases:
  - night: {}
  - day: {}
  - night: {}
  - day: { event.draw: [spiritualism-1] }
    offered: { spiritualism.question: [] }
