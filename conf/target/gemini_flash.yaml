about: Google's Gemini 3.5 Flash; needs GEMINI_API_KEY
engine: litellm
provider: gemini
model: gemini-3.5-flash
api_key_env: GEMINI_API_KEY
max_tokens: 2048 # thinking counts against this
