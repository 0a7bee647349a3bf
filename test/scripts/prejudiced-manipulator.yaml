title: The Manipulator wins when the other group is gone
seats:
  - [Ann, prejudiced-manipulator]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, simple-villager]
  - [Ed, simple-villager]
group: [Ann, Bo, Cy]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      werewolves.attack: [Di]
    deaths: { Di: werewolf-attack }
  - day:
      vote: [Ed]
    deaths: { Ed: vote }
winner: prejudiced-manipulator
