about: Anthropic's Claude Haiku 4.5; needs ANTHROPIC_API_KEY
engine: litellm
provider: anthropic
model: claude-haiku-4-5
api_key_env: ANTHROPIC_API_KEY
