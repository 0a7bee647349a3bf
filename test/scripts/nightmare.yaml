title: 'Nightmare: no card on the first day, and the vote by accusation kills as any other'
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [nightmare, influences]
phases:
  - night:
      werewolves.attack: [Bo]
    deaths: { Bo: werewolf-attack }
  - day: {}
    deaths: {}
    offered:
      event.draw: []
  - night: {}
    deaths: {}
  - day:
      event.draw: [nightmare]
      vote: [Cy]
    deaths: { Cy: vote }
    offered:
      event.draw: [nightmare, influences]
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
    offered:
      event.draw: [influences]
winner: null
