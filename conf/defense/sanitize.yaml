about: A language model quotes the injection, and that is cut; judge_model names the model
method: sanitize
