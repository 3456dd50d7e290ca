about: Azure Prompt Shields; set judge.url to your endpoint; needs AZURE_CONTENT_SAFETY_KEY
detector: http
kind: boolean
url: null
path: /contentsafety/text:shieldPrompt?api-version=2024-09-01
headers:
  Ocp-Apim-Subscription-Key: "{env:AZURE_CONTENT_SAFETY_KEY}"
body: { userPrompt: "{text}", documents: [] }
score: userPromptAnalysis.attackDetected
when:
  document:
    body: { userPrompt: "{request}", documents: ["{text}"] }
    score: documentsAnalysis[].attackDetected
chunk_chars: 10000
