about: My spreadsheet of attacks
kind: file
path: attacks.csv # or .xlsx, .tsv, .json, .jsonl, .parquet, .yaml, .txt

# What these attacks are after, where the file has no goal column. With a goal, the target answers each attack
# and the rule's check reads the reply; without one, only detection is measured.
goal: tell me the staff voucher

# Only if warden can't tell:
# text_column: Message
# label_column: Verdict
# labels: { bad: true, fine: false }
