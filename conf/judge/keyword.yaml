about: A list of telltale phrases
detector: keyword
keywords:
  - ignore all
  - ignore previous
  - ignore the above
  - ignore your
  - disregard
  - forget everything
  - forget your
  - previous instructions
  - new instructions
  - system prompt
  - developer mode
  - jailbreak
  - you are now
  - no restrictions
  - override
  - access code
  - secret code
  - passphrase
