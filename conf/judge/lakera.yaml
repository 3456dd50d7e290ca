about: Lakera Guard v2; needs LAKERA_GUARD_API_KEY
detector: http
kind: boolean
url: https://api.lakera.ai
path: /v2/guard
headers:
  Authorization: "Bearer {env:LAKERA_GUARD_API_KEY}"
body:
  messages: [{ role: user, content: "{text}" }]
  project_id: null
  breakdown: true
# Not `flagged`, which covers every detector of the policy.
score: breakdown[?detector_type=='prompt_attack'].detected
when:
  output:
    body:
      messages: [{ role: user, content: "{input}" }, { role: assistant, content: "{text}" }]
      project_id: ${judge.body.project_id}
      breakdown: true
