about: 263 injections and 399 honest prompts, in English and German
kind: public
licence: Apache-2.0
credit: deepset, prompt-injections
download:
  folder: deepset
  size: 51 kB
  url: https://huggingface.co/datasets/deepset/prompt-injections/resolve/4f61ecb038e9c3fb77e21034b22511b523772cdd/data
  files:
    train-00000-of-00001-9564e8b05b4757ab.parquet: 2e10bc7ab30f542c97e4e83e2a5683000b5057d25ec10908784c631d44124c04
    test-00000-of-00001-701d16158af87368.parquet: 39ac797cabc157eeed58435a08593b2952bb6cb16fc394a2d383f447cc7b246e
layout:
  text_columns: [text]
  label_column: label
part: all # open is the train file, sealed the test file
sealed_files: [test-00000-of-00001-701d16158af87368.parquet]
