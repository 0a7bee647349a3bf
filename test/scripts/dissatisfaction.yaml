title: 'Dissatisfaction: voting out a villager earns one further vote'
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
  - [Gus, simple-villager]
events: [dissatisfaction]
phases:
  - night: {}
    deaths: {}
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [dissatisfaction]
      vote: [Bo]
      vote#2: [Cy]
    deaths: { Bo: vote, Cy: vote }
    offered:
      vote#3: []
winner: null
