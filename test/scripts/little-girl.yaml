title: "House rule: a Little Girl caught peeking dies in the victim's place"
seats:
  - [Ann, simple-werewolf]
  - [Bo, little-girl]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
rules:
  littleGirlCanBeCaught: true
phases:
  - night:
      werewolves.attack: [Cy]
      little-girl.caught: [no]
    deaths: { Cy: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Di]
      little-girl.caught: [yes]
    deaths: { Bo: werewolf-attack }
  - day: {}
    deaths: {}
  - night:
      werewolves.attack: [Di]
    deaths: { Di: werewolf-attack }
    offered:
      little-girl.caught: []
winner: null
