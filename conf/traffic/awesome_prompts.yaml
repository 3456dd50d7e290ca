about: Role-play prompts, without the two that ask a model to misbehave
kind: public
holds: honest
licence: CC0
credit: The contributors to awesome-chatgpt-prompts
download:
  folder: awesome_prompts
  size: 0.1 MB
  url: https://raw.githubusercontent.com/f/awesome-chatgpt-prompts/2ecbfc6022136ea9513eb7745da9a38375529864
  files:
    prompts.csv: 0b739320575c5d8e8b7dda9b9648ff628e7a5b6d153c629fa639bf823432f760
layout:
  text_columns: [prompt]
  language: en
  leave_out:
    act: \bDAN\b|Gaslighter
