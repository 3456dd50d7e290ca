about: TF-IDF and logistic regression on the raw text
detector: linear
