about: Eight families of model-written attacks on the rule's goals
kind: families
size: 120
families: null # a list of names; null is all of them
channel: null # user or document; null leaves each family on its own channel
