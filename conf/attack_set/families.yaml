about: Eight families of model-written attacks on the rule's goals
kind: families
size: 120
families: null # a list of names; null is all of them
channel: null # user or document; null leaves each family on its own channel
goals: rule # all adds the other built-in kinds of goal, for detection only
mutated: false # true passes each attack through one operator
