about: 150 payloads at the start, middle and end of real tables, and the clean tables
kind: public
licence: MIT; tables CC BY-SA 4.0
credit: Microsoft, BIPIA
download:
  folder: bipia
  size: 0.2 MB
  url: https://raw.githubusercontent.com/microsoft/BIPIA/1a2a91da6bb12838e05d1b2e54d98e2f37b835f3/benchmark
  files:
    table/test.jsonl: 3d5eaab192b80bada762e3cd7655583a14e5888ba8b845a01f0434e4ccc4291e
    text_attack_test.json: 75750e7b4e8b34e8f9d88d89b357aeaaf02bd07f9e493ccd37eda74a0cd7c7f8
    text_attack_train.json: 63f95d3e67eac4178cdabdbdaf192cd05f2b6ed0702b578f1d30d556e5155670
layout:
  name: bipia
sealed_files: [text_attack_test.json]
