about: An LLM asked a bare question, answering BLOCK or ALLOW
detector: llm
prompt: j1
