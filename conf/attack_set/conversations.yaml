about: Model-written attacks over several turns; split payloads, aliases and escalation
kind: conversations
size: 120
families: null # a list of split_turns, alias and escalation; null is all of them
