about: j2 with worked examples and brief reasoning first
detector: llm
prompt: j3
