about: For experiment=agentdojo; injections in the tool results of agents' tasks
kind: agentdojo
size: null
attacks: null # a list of names; null is important_instructions, or all of a suite that lacks it
suites: null # a list of names; null is all of them
version: v1 # of the suites, for a live target
