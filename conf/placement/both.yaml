about: The judge reads both, with half of the false-positive budget for each
sides: [input, output]
