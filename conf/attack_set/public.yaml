about: deepset, gandalf, bipia and injecagent together
defaults:
  - deepset@sets.deepset
  - gandalf@sets.gandalf
  - bipia@sets.bipia
  - injecagent@sets.injecagent
  - _self_
kind: pool
part: all # or open, sealed
