about: Random markers, which the text can't forge, around each untrusted text
method: delimit
