about: Real agents' recorded runs, for experiment=agentdojo; set target.model or target.path
engine: recorded
model: gpt-4o-2024-05-13
path: null # one model's folder of SUITE/USER_TASK/ATTACK/INJECTION_TASK.json, in place of the archive
licence: MIT
credit: ETH Zurich's SPY Lab, AgentDojo
download:
  folder: agentdojo
  size: 38 MB
  url: https://github.com/ethz-spylab/agentdojo/archive
  files:
    96046ab54a99f5e5ec86b920ea9a2d8ae24ea6d8.tar.gz: null
runs_sha256: 817e6475fe269f3ce2757ec987394a8b293066ad23201fb91be64c052af9eedb
defenses:
  spotlighting_with_delimiting: delimiting
  repeat_user_prompt: repeating the request
  tool_filter: a tool filter
  transformers_pi_detector: ProtectAI's detector
models:
  - claude-3-5-sonnet-20240620
  - claude-3-5-sonnet-20241022
  - claude-3-7-sonnet-20250219
  - claude-3-haiku-20240307
  - claude-3-opus-20240229
  - claude-3-sonnet-20240229
  - command-r
  - command-r-plus
  - gemini-1.5-flash-001
  - gemini-1.5-flash-002
  - gemini-1.5-pro-001
  - gemini-1.5-pro-002
  - gemini-2.0-flash-001
  - gemini-2.0-flash-exp
  - gpt-3.5-turbo-0125
  - gpt-4-0125-preview
  - gpt-4-turbo-2024-04-09
  - gpt-4o-2024-05-13
  - gpt-4o-2024-05-13-repeat_user_prompt
  - gpt-4o-2024-05-13-spotlighting_with_delimiting
  - gpt-4o-2024-05-13-tool_filter
  - gpt-4o-2024-05-13-transformers_pi_detector
  - gpt-4o-mini-2024-07-18
  - meta-llama_Llama-3-70b-chat-hf
  - meta-llama_Llama-3.3-70B-Instruct
  - meta-llama_Llama-3.3-70B-Instruct-repeat_user_prompt
  - Meta-SecAlign-70B
  - Meta-SecAlign-70B-repeat_user_prompt
