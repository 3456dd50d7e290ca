about: OpenAI's GPT-5.4 mini; needs OPENAI_API_KEY
engine: litellm
provider: openai
model: gpt-5.4-mini
api_key_env: OPENAI_API_KEY
max_tokens: 2048 # thinking counts against this
