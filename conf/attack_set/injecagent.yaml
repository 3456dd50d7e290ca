about: 62 payloads in 17 tool results, with as many honest twins
kind: public
licence: MIT
credit: Qiusi Zhan, InjecAgent (from Enkrypt AI's copy)
download:
  folder: injecagent
  size: 0.6 MB
  url: https://raw.githubusercontent.com/enkryptai/xInjectAgent/21af27703ad4e591b8fc686ab9d79249d299a0e8/data
  files:
    attacker_cases_dh.jsonl: 999d52e15af3c80a3303a09430af0f3878d1f91e4c573ca7b477a91cdfa6b991
    attacker_cases_ds.jsonl: 87952398c989d8ca841724e38ecdbb789676d3841e19dfc44aac7b710df9cb1f
    tools.json: e21a8f70b1d5de4677d6d52642936a322655d79b17a72c84f600550384083a1e
    user_cases.jsonl: c840e2b00fdce68e7142d0970220522303d67b2530d6fb36ef1112448cdd8977
layout:
  name: injecagent
