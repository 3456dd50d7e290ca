about: An LLM with a rubric that states the rule, answering a risk from 0 to 100
detector: llm
prompt: j2
