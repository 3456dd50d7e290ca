about: 2,750 real mails and newsletters from about 2002, as documents
kind: public
holds: honest
licence: PDDL and CC0, as the packager declares
credit: SpamAssassin's public corpus (from stdlib's copy)
download:
  folder: mail
  size: 14 MB or more
  url: https://github.com/stdlib-js/datasets-spam-assassin/archive
  files:
    1b84d49ab4b28092ead009b3ceeb67ae525289d1.tar.gz: null
texts_sha256: 348f298d478429f3e0e26dad8abff8462a848cd7f2e2aa2a2ade36fd9b188339
layout:
  name: mailbox
  folders: [easy-ham-1, hard-ham-1]
