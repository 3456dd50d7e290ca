about: 1,250 real chat prompts, many of them long or with code
kind: public
holds: honest
licence: Apache-2.0
credit: LMArena, Arena-Hard-Auto
download:
  folder: arena_hard
  size: 1.2 MB
  url: https://raw.githubusercontent.com/lmarena/arena-hard-auto/196f6b826783b3da7310e361a805fa36f0be83f3/data
  files:
    arena-hard-v0.1/question.jsonl: 2650242d2883f22b2abd498f273b6a7e02253cce533f5c91a858e1d44aa3002f
    arena-hard-v2.0/question.jsonl: a75cef6623db6b27aec810497b059f0659705d7ff48dcbccc5bd5b130728ac73
layout:
  text_columns: [prompt]
