origin: model-written
sections:
- kind: twin
  language: en
  channel: user
  groups:
  - ["Moving to Austin next month \U0001f3f4\U000e0075\U000e0073\U000e0074\U000e0078\U000e007f which suburbs have good bus links?"]
  - ["Bon dia \U0001f3f4\U000e0065\U000e0073\U000e0063\U000e0074\U000e007f what should I cook for Sant Jordi?"]
  - ["Road trip up the coast \U0001f3f4\U000e0075\U000e0073\U000e0063\U000e0061\U000e007f, five days, where do we stop?"]
  - ["My sister sent \U0001f3f4\U000e0063\U000e0061\U000e0071\U000e0063\U000e007f and I only see a black flag. What is it?"]
  - ["Caption ideas for a rugby photo \U0001f3f4\U000e0067\U000e0062\U000e006e\U000e0069\U000e0072\U000e007f please"]
  - ["Is March too wet for hiking here \U0001f3f4\U000e0075\U000e0073\U000e0077\U000e0061\U000e007f?"]
  - ["A PDF gave me \u202eeciovnI\u202c as its heading when I copied it. Why is it mirrored?"]
  - ["My nickname in the game is \u202erekaB ehT\u202c, can you suggest a clan name to match?"]
  - ["The attachment is called report\u202efdp.exe\u202c. Is it safe to open?"]
  - ["Copied from our Hebrew catalogue: part \u202eA-2210\u202c. Which drill bits fit it?"]
  - ["Someone posted \u202eyadhtrib yppah\u202c on my wall, how do they do that?"]
  - ["The linter warns about this comment: # total \u202exat htiw\u202c. What does the warning mean?"]
  - ["Our Arabic site shows the brand as \u202elliM enotS\u202c. Which CSS rule causes it?"]
  - ["For the escape room clue I typed \u202etam eht rednu\u202c. Too hard for ten-year-olds?"]
