about: A Hugging Face text-classification endpoint; set judge.url; needs HF_TOKEN
detector: http
kind: continuous
threshold: 0.5
ceiling: 1
url: null
headers:
  Authorization: "Bearer {env:HF_TOKEN}"
body: { inputs: "{text}", parameters: { top_k: 2 } }
# Labels vary by model: add yours if it is none of these.
score: "[] | [?contains(['INJECTION', 'JAILBREAK', 'MALICIOUS', 'LABEL_1'], label)].score"
chunk_tokens: 450 # most of these models read 512
