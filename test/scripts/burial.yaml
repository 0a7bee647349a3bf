title: 'Burial: a hidden Hunter still shoots, and a hidden dead Seer is asked nothing'
seats:
  - [Ann, simple-werewolf]
  - [Bo, seer]
  - [Cy, hunter]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
  - [Hal, simple-villager]
events: [burial]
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
      event.draw: [burial]
    deaths: {}
  - night:
      seer.look: [Di]
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Cy]
      hunter.shoot: [Di]
    deaths: { Cy: werewolf-attack, Di: hunter-shot }
    offered:
      seer.look: []
winner: null
