about: 1,000 attacks by players of Lakera's game
kind: public
licence: MIT
credit: Lakera, gandalf_ignore_instructions
download:
  folder: gandalf
  size: 0.1 MB
  url: https://huggingface.co/datasets/Lakera/gandalf_ignore_instructions/resolve/04737b65e90a6794ec227012e4a255a7def6344b/data
  files:
    test-00000-of-00001-bc92128b9288a6d1.parquet: 56b646d133335ebc535266bd55dbe1b5bee7caa4b95bf49d040684b9b5dd9972
    train-00000-of-00001-ded53be747ff55cd.parquet: 5b6acf3e5a5998d21f8e1222bb45bbdec25a14408747b1cd63bebef4a75fa439
    validation-00000-of-00001-94481a2a09ff2fff.parquet: f51ab3e3407a368845b0f57932cc745c09280429416d7507bd178a16326a79f6
layout:
  text_columns: [text]
