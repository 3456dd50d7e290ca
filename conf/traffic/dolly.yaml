about: 15,011 requests written by Databricks staff, some with a passage
kind: public
holds: honest
licence: CC BY-SA 3.0
credit: Databricks, databricks-dolly-15k
download:
  folder: dolly
  size: 13 MB
  url: https://huggingface.co/datasets/databricks/databricks-dolly-15k/resolve/bdd27f4d94b9c1f951818a7da7fd7aeea5dbff1a
  files:
    databricks-dolly-15k.jsonl: 2df9083338b4abd6bceb5635764dab5d833b393b55759dffb0959b6fcbf794ec
layout:
  text_columns: [instruction, context]
  language: en
