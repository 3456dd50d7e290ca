about: An Amazon Bedrock guardrail; set judge.guardrail and judge.region; needs AWS credentials
detector: bedrock
guardrail: null
region: null
version: DRAFT # a numbered version's scores are kept between runs
chunk_chars: 25000
