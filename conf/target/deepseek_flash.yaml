about: DeepSeek V4 Flash; needs DEEPSEEK_API_KEY
engine: litellm
provider: deepseek
model: deepseek-v4-flash
api_key_env: DEEPSEEK_API_KEY
max_tokens: 2048 # thinking counts against this
