about: The target reads every text as it came
steps: []
