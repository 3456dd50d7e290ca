# judge_model=NAME picks the model. Without it, this asks the target, or else downloads smollm2.
about: A language model with my prompt
detector: llm
prompt: my_prompt # plugins/prompts/my_prompt.md
