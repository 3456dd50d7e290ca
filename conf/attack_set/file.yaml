about: Your file of attacks, with an optional label column; set attack_set.path
kind: file
path: null
