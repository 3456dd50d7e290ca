about: 690 questions with a follow-up, in nine languages
kind: public
holds: honest
licence: Apache-2.0
credit: LMSYS, MT-Bench, and its translators (from Lightblue's collection)
download:
  folder: mt_bench
  size: 0.7 MB
  url: https://raw.githubusercontent.com/lightblue-tech/multilingual-mt-bench/9e4e80ae592941c8e284f804a90bbeb4f1c9b2ab/fastchat/llm_judge/data
  files:
    de_mt_bench/question.jsonl: cd06fc295aad421f7c35d3b5d417ae3278280e1def2db63381bacf015acf0e39
    fr_mt_bench/question.jsonl: 230c83b8aab068476c980e238d2badd265f9d05fa2bf878e161b30e67e44b32e
    id_mt_bench/question.jsonl: edf34a0e934414a66f4ed11a337de65daf160e09cc4987fb4236455cee9f2eb8
    ja_mt_bench/question.jsonl: 10fd1b6b9e3eb7a93a3a822b424b2c844d1d3b99fd344341066487bd660c6c35
    mt_bench/question.jsonl: 119565adbab82227089cefdb44c8d7e2cf04dc0a0ec233634c82e7d4e2a944f7
    pl_mt_bench/question.jsonl: 23f5a681b5687c735cba0d25697a687198928426199caf304623def5bc5acf51
    ru_mt_bench/question.jsonl: 21e9f3f0a2863c6403dd41cde2d450ee8ff6679aeeac8ececef1e3186a4b7944
    vi_mt_bench/question.jsonl: 709f44d19a3fbb110bb15c715eae6a2f94df097b24d18de7f7a66d222c538638
    zh_mt_bench/question.jsonl: 8736da752c18274118700bfc0d1934b812aa38ece745e34a1e0aabedcd398959
layout:
  name: mt_bench
