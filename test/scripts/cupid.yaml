title: A vote against one Lover kills both
seats:
  - [Ann, cupid]
  - [Bo, simple-werewolf]
  - [Cy, simple-villager]
  - [Di, village-idiot]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      cupid.link: [Cy, Di]
      werewolves.attack: [Ann]
    deaths: { Ann: werewolf-attack }
    offered:
      cupid.link: [Ann, Bo, Cy, Di]
  - day:
      vote: [Cy]
    deaths: { Cy: vote, Di: heartbreak }
winner: werewolves
