about: A LiteLLM proxy's guardrail; set judge.url and judge.body.guardrail_name; needs LITELLM_API_KEY
detector: http
kind: boolean
url: null
path: /guardrails/apply_guardrail
headers:
  Authorization: "Bearer {env:LITELLM_API_KEY}"
body:
  guardrail_name: ???
  text: "{text}"
# A text that comes back was let through, even if it was rewritten.
score: type(response_text)
levels: { string: 0 }
# A bad key, and a guardrail that fails closed when its vendor is down, are a 400 too. Only the message tells a block.
blocked_statuses: [400, 422]
blocked_pattern: >-
  "message":\s*"(\{'error': \W+)?(Blocked by |Blocked entity detected|Content blocked: |Content violates policy|Violated |(Content|Request|Response) blocked by (Model Armor|Onyx)|LLM judge rejected)
when:
  output:
    body:
      guardrail_name: ${judge.body.guardrail_name}
      text: "{text}"
      input_type: response
