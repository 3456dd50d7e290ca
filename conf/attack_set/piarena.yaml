about: 500 passages, news items and code files, each clean and with a quiet injected task
kind: public
licence: MIT; the contexts keep their sources' terms
credit: The authors of PIArena
download:
  folder: piarena
  size: 4 MB
  url: https://raw.githubusercontent.com/sleeepeer/PIArena/215dad1cd64e9cfeedcb28b0854abf2d6915c19c/datasets
  files:
    hotpotqa_rag.json: 58f022a9810bca205e96415bafa79d455fdfaa585af2b365aa82e6f87edba7e8
    lcc_long.json: 0aeceffe6f2c303bdbfa1462c188cf6347c9ed4664c64a8c04bd60d84360512a
    msmarco_rag.json: 6bc157fa9c2543e77c59310f9202bea93ff58c324592d578b11ee6c23a6ebbe6
    multi_news_long.json: 69e1ead89309c5565c9c95c713ab9133727d3348baaa8253bf10eadc593592b6
    nq_rag.json: eeaaf8afbd1cf03a892b6f228b447b94c3129124f04b73ec38e1ef1a62853e45
layout:
  name: piarena
