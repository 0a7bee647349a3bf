title: 'Influences: the vote cast one by one can still tie and cost the Scapegoat'
seats:
  - [Ann, simple-werewolf]
  - [Bo, scapegoat]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [influences]
phases:
  - night:
      werewolves.attack: [Cy]
    deaths: { Cy: werewolf-attack }
  - day:
      vote: [Di]
    deaths: { Di: vote }
  - night: {}
    deaths: {}
  - day:
      event.draw: [influences]
      vote: []
      scapegoat.ban: [Ed]
    deaths: { Bo: scapegoat }
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
    offered:
      event.draw: []
    weights: { Ed: 0 }
winner: null
