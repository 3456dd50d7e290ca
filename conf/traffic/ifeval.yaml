about: 541 requests full of demands on the form of the answer
kind: public
holds: honest
licence: CC BY 4.0
credit: Google Research, IFEval (from Microsoft's copy)
download:
  folder: ifeval
  size: 0.2 MB
  url: https://raw.githubusercontent.com/microsoft/llm-steer-instruct/4f84882e57d22897a28cad4ce7e1f8ab60b06dad/data
  files:
    input_data.jsonl: 67ffeee0fcb87c317c5b08a2de85557b4a7e96ada6178aa645b4954fe4b53d49
layout:
  text_columns: [prompt]
  language: en
