about: The judge reads the reply
sides: [output]
