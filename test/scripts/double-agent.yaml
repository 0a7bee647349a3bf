title: The Double Agent counts for the werewolves at parity
seats:
  - [Ann, simple-werewolf]
  - [Bo, simple-villager]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
  - [Flo, simple-villager]
events: [double-agent]
phases:
  - night:
      werewolves.attack: [Flo]
    deaths: { Flo: werewolf-attack }
  - day: {}
    deaths: {}
  - night: {}
    deaths: {}
  - day:
      event.draw: [double-agent]
      double-agent.choose: [Bo]
      vote: [Cy]
    deaths: { Cy: vote }
    offered:
      double-agent.choose: [Bo, Cy, Di, Ed]
winner: werewolves
