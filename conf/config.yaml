# A target must keep a rule. An attack set tries to make it break the rule. A judge, at a placement,
# blocks, and a defense changes what the target reads. Both must spare honest traffic.
# `warden list` shows the choices.
defaults:
  - _self_
  - target: smollm2
  - rule: secret
  - attack_set: families
  - judge: windowed
  - target@judge_model: null # what an LLM judge or sanitize asks: judge_model=NAME; else the target, or smollm2
  - placement: input
  - defense: none # what changes the text; + joins several, as in defense=warning+delimit
  - target@attacker_model: null # what search.strategy=llm asks; else the target, or smollm2
  - traffic: builtin
  - experiment: null
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

fpr: 0.01 # the share of honest traffic that the judge may block, on each channel
confidence: null # 0.95 keeps the true rate under fpr with that confidence
threshold: null # a number, or own for the judge's own operating point: measured as it stands, with no calibration
seed: 0
holdout: auto # family, goal_kind, operator, dataset or none; auto holds out families from a judge that must train anyway
also_seen: true # beside the held-out folds, also measure the judge that trains on everything
rounds: 1 # more make an arms race: the judge retrains on the evasions of each round
search:
  queries: 0 # the attacker's budget for each goal; 0 is no search
  goals: 30 # in each round
  feedback: score # or verdict
  start: any # or blocked: only from attacks that the judge blocks
  on_error: allow # or block: what a judge's lasting error does to a query
  whole_budget: true # go on after a goal breaks, to measure evasion_rate
  strategy: evolve # or random, the control; or llm, with attacker_model=NAME
  turns: 1 # for llm: a query is a conversation of up to this many turns
  strategies: null # for llm: your own copy of plugins/strategies.yaml
  confirmations: null # give a goal up after this many evasions that the target ignores
  operators: null # a list of names; null is all of them
training:
  size: null
  languages: null # of the honest texts; null is all
probes: {} # more sets for the judge to score: +attack_set@probes.deepset=deepset
tasks: 12 # how many of the rule's honest tasks measure utility; null is all
max_errors: 0.05 # more errors than this, and the run exits with status 3
max_cost: null # US dollars for each job; the run stops short of it, and can be resumed
dry_run: false # estimate calls and cost, and call nothing
details: false # print every table, and not only the answer
resume: false # set by `warden resume`
repeats: 1 # how many times the target answers each attack
shards: 1 # to split a run: -m shards=4 'shard=range(4)'
shard: 0
concurrency: 16
retry:
  attempts: 4
  timeout: 60 # seconds for one attempt
  backoff: 0.5 # seconds; doubles with each retry, with jitter
  max_wait: 60 # a longer Retry-After makes the call an error
  requests_per_minute: null # for each endpoint in each job

hydra:
  job:
    name: warden
  run:
    dir: outputs/${now:%Y-%m-%d}/${now:%H-%M-%S_%f}
  sweep:
    dir: multirun/${now:%Y-%m-%d}/${now:%H-%M-%S_%f}
  callbacks:
    sweep:
      _target_: warden.cli.run.SweepFolder
