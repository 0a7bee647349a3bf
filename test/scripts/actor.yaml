title: The Actor goes through his three cards, with a night off
seats:
  - [Ann, actor]
  - [Bo, simple-villager]
  - [Cy, simple-werewolf]
  - [Di, simple-villager]
  - [Ed, simple-villager]
actorCards: [seer, witch, little-girl]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      actor.take: [seer]
      seer.look: [Bo]
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      actor.take: [witch]
      werewolves.attack: [Ann]
      witch.heal: [Ann]
    deaths: {}
    offered:
      seer.look: []
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Di]
    deaths: { Di: werewolf-attack }
    offered:
      witch.heal: []
  - day: {}
    deaths: {}
  - night:
      actor.take: [little-girl]
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack }
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
    offered:
      actor.take: []
winner: null
---
title: The Actor protects, then links, then shoots
seats:
  - [Ann, actor]
  - [Bo, simple-villager]
  - [Cy, simple-werewolf]
  - [Di, simple-villager]
  - [Ed, simple-villager]
actorCards: [cupid, defender, hunter]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      actor.take: [defender]
      defender.protect: [Ann]
      werewolves.attack: [Ann]
    deaths: {}
  - day: {}
    deaths: {}
  - night:
      actor.take: [cupid]
      cupid.link: [Di, Ed]
      werewolves.attack: [Ed]
    deaths: { Ed: werewolf-attack, Di: heartbreak }
  - day: {}
    deaths: {}
  - night:
      actor.take: [hunter]
      werewolves.attack: [Ann]
      hunter.shoot: [Bo]
    deaths: { Ann: werewolf-attack, Bo: hunter-shot }
