about: Your HTTP service; set judge.url
detector: http
url: null
score: score # where the score is in the response, as a JMESPath expression
kind: continuous # or ordinal, boolean
threshold: null
