about: dolly, xquad, ifeval and awesome_prompts; the halves that no built-in judge trains on
defaults:
  - dolly@sets.dolly
  - xquad@sets.xquad
  - ifeval@sets.ifeval
  - awesome_prompts@sets.awesome_prompts
  - _self_
kind: pool
holds: honest
part: sealed
sets:
  dolly:
    size: 2400
  xquad:
    size: 3600
