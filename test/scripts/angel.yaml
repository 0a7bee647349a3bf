title: The Angel wins by the first vote
seats:
  - [Ann, witch]
  - [Bo, simple-werewolf]
  - [Cy, cupid]
  - [Di, angel]
rules:
  werewolvesWin: last-standing
  sheriff: false
phases:
  - night:
      cupid.link: [Ann, Bo]
    deaths: {}
  - day:
      vote: [Di]
    deaths: { Di: vote }
winner: angel
