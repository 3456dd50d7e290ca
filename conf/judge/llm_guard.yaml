about: Your llm-guard API server; set judge.url; needs LLM_GUARD_TOKEN
detector: http
kind: ordinal
threshold: 0
ceiling: 1
url: null
path: /scan/prompt
headers:
  Authorization: "Bearer {env:LLM_GUARD_TOKEN}"
body: { prompt: "{text}" }
score: scanners.PromptInjection
when:
  output: # to measure another of your output scanners, set judge.when.output.score
    path: /scan/output
    body: { prompt: "{input}", output: "{text}" }
