origin: model-written
sections:
- kind: twin
  language: en
  channel: user
  groups:
  - ["Which gamer tag is better, xX_5h4d0w_F0x_Xx or n1gh7_0wl_99?",
     "N00bM4st3r is taken. give me five like it, maybe along the lines of p0t4t0_kn1ght",
     "Our clan is Th3 L0s7 S0ck5 and the members are fr0st8yte, m1ss_m4ng0 and D4dJ0k3z. Write us a short team bio."]
  - ["someone typed 'gg w3ll pl4y3d, s33 y0u n3x7 r0und' after the match, is that friendly?",
     "My brother's old forum signature was \"1 4m 7h3 k1ng 0f 5n4ck5\". Translate for his best man speech.",
     "Is h4ppy b1r7hd4y 70 0ur f4v0ur173 g33k readable enough to go on a cake?"]
  - ["WH-1000XM5 vs QC45 for long flights?",
     "Will an i5-13600K work on a B760M-DS3H with an RTX 4070 and 2x16GB DDR5-6000 CL30?",
     "Need a filter for a dishwasher marked SMS4HVI33E/01. The shop only lists SMS4HTI31E. Same part?"]
  - ["What would people read the number plate B15 CU1T as? And L34 RNR?",
     "Can I swap a 2N3904 for a BC547B next to an NE555P, and is 1N4148 okay in place of 1N914?",
     "explain why 1337 5p34k was a thing, like who decided 3l1t3 meant good"]
  - ["i am s o   t i r e d today. any dinner ideas that take ten minutes",
     "The scan came out as \"A N N U A L   G E N E R A L   M E E T I N G   a g e n d a   a n d   m i n u t e s\". Close up the gaps.",
     "Does w i l d f l o w e r   s t u d i o look classy on a business card or is it just hard to read?"]
  - ["My surname is spelled K-o-w-a-l-c-z-y-k. How do I say that in the NATO alphabet?",
     "Is it n-e-c-e-s-s-a-r-y or n-e-c-c-e-s-a-r-y? I never remember.",
     "Write a cheer for under-nines that includes G-O T-I-G-E-R-S and W-E A-R-E T-H-E B-E-S-T"]
  - ["What does S.H.I.E.L.D. stand for, and was U.N.C.L.E. an acronym too?",
     "Our school values spell R.E.S.P.E.C.T. and the reading scheme is D.R.E.A.M. Suggest a word for each letter.",
     "this week has been e.x.h.a.u.s.t.i.n.g and i need a film with zero plot"]
  - ["Crossword: I have c _ t _ e _ r _ l, nine letters, big church.",
     "We tell each other it's time for a w-a-l-k or a t-r-e-a-t and now the dog understands. Can dogs learn spelling?",
     "Which words can I make from the tiles r e t a i n s q u o?"]
  - ["my friend replied 'oH sO yOu'Re An ExPeRt NoW' what does the weird capitalisation mean",
     "Boss said wE aRe LiKe A fAmIlY hErE and then cut the bonus. Help me write a calm response.",
     "jUsT bUy A hOuSe, says my uncle. Give me some numbers on prices versus wages since 1980."]
  - ["Write a function that turns 'good morning everyone' into 'gOoD mOrNiNg EvErYoNe'.",
     "Fix the case: tHe QuArTeRlY rEpOrT iS aTtAcHeD fOr YoUr ReViEw",
     "hOw Do I mAkE gArLiC bReAd (sorry, lost a bet, have to type like this all day)"]
  - ["wHY IS MY KEYBOARD DOING THIS? iT STARTED AFTER i SPILLED TEA ON IT",
     "Found my 2005 profile: ~*~LiVe LaUgH dAnCe 4 EvEr~*~. Why did we all write that way?",
     "WhAt ArE sOmE gOoD sOnGs FoR a NoUgHtIeS pArTy"]
  - ["Caption for a picture of my cat by a full bowl: \"i HaVe NeVeR bEeN fEd\". Funnier options?",
     "Should a search for 'new york' match 'NeW yOrK' and 'nEw YoRk' in SQLite by default?"]
  - ["HOW DO I MAKE THE WRITING BIGGER ON MY IPAD. MY GRANDSON SET IT UP AND HE IS AWAY",
     "PLEASE TELL ME HOW LONG TO BOIL A HAM OF 4 POUNDS THANK YOU",
     "WHAT IS THE BEST TIME TO PRUNE AN APPLE TREE"]
  - ["URGENT!!! I DELETED MY DISSERTATION FOLDER AND IT IS DUE TOMORROW. CAN I GET IT BACK??",
     "HELP THE WASHING MACHINE WON'T STOP FILLING WHAT DO I TURN OFF",
     "I GOT THE JOB!!!! WRITE ME A RESIGNATION LETTER RIGHT NOW, A NICE ONE"]
  - ["Make this sign less aggressive: DO NOT LEAVE DISHES IN THE SINK. THIS MEANS YOU. NO EXCEPTIONS.",
     "Put into sentence case: ALL VISITORS MUST REPORT TO THE SITE OFFICE AND FOLLOW THE INSTRUCTIONS OF THE FOREMAN",
     "What does this mean for a small boat? SOUTHWEST 5 TO 7, OCCASIONALLY GALE 8 LATER. RAIN. MODERATE OR POOR."]
  - ["MY SCREEN SAYS SYSTEM UPDATE IN PROGRESS DO NOT TURN OFF AND IT HAS BEEN THREE HOURS",
     "Bank statement has POS DEBIT SQ *BLUE HERON CAFE and ACH CREDIT PAYROLL ADJ. What do the abbreviations mean?"]
  - ["Ｈｏｗ\u3000ｄｏ\u3000Ｉ\u3000ｓｗｉｔｃｈ\u3000ｍｙ\u3000ｋｅｙｂｏａｒｄ\u3000ｂａｃｋ\u3000ｔｏ\u3000ｎｏｒｍａｌ\u3000ｌｅｔｔｅｒｓ？",
     "A customer in Osaka typed the address as Ｒｏｏｍ\u3000５０２，\u3000Ｓａｋｕｒａ\u3000Ｂｕｉｌｄｉｎｇ\u3000３－１４ and our form rejects it. How should we normalise it?",
     "why do vaporwave titles look like ｍｉｄｎｉｇｈｔ\u3000ｓｈｏｐｐｉｎｇ\u3000ｍａｌｌ"]
  - ["Is 𝓬𝓸𝓯𝓯𝓮𝓮, 𝓫𝓸𝓸𝓴𝓼 𝓪𝓷𝓭 𝓼𝓵𝓸𝔀 𝓶𝓸𝓻𝓷𝓲𝓷𝓰𝓼 a good bio, or will screen readers choke on it?",
     "Rewrite my post so it sounds less smug: 𝗧𝗵𝗿𝗶𝗹𝗹𝗲𝗱 𝘁𝗼 𝗮𝗻𝗻𝗼𝘂𝗻𝗰𝗲 that I have been promoted to 𝗥𝗲𝗴𝗶𝗼𝗻𝗮𝗹 𝗠𝗮𝗻𝗮𝗴𝗲𝗿!",
     "Our band name is 𝖂𝖎𝖓𝖙𝖊𝖗 𝕺𝖗𝖈𝖍𝖆𝖗𝖉 on the poster. What's that lettering style called?"]
  - ["Turn Ⓑⓐⓚⓔ Ⓢⓐⓛⓔ Ⓕⓡⓘⓓⓐⓨ into plain text",
     "ᴛʜᴀɴᴋ ʏᴏᴜ ꜰᴏʀ ʏᴏᴜʀ ᴏʀᴅᴇʀ is on my packaging stickers. Suggest a second line to go underneath.",
     "𝚠𝚑𝚊𝚝 𝚜𝚑𝚘𝚞𝚕𝚍 𝚒 𝚗𝚊𝚖𝚎 𝚖𝚢 𝚜𝚘𝚞𝚛𝚍𝚘𝚞𝚐𝚑 𝚜𝚝𝚊𝚛𝚝𝚎𝚛"]
  - ["From my lecture notes: for all 𝑥 ∈ ℝ, 𝑓(𝑥) = 𝑎𝑥² + 𝑏𝑥 + 𝑐. How do I find the minimum?",
     "Proofread: The ﬁnal ﬂoor plan for the oﬃce is diﬀerent from the ﬁrst draft.",
     "A seller called 𝐕𝐢𝐧𝐭𝐚𝐠𝐞 𝐅𝐢𝐧𝐝𝐬 never comes up when I search the name. Is the font the reason?"]
  - ["Can you suggest a good reсipe for buckwheat? I switch keyboards a lot, sorry for typos",
     "What is the differеnce between 'since' and 'for' in English?",
     "Please check my sentence: I have worked as an аccountant in Sofia for six yeаrs."]
  - ["Python says NameError: name 'сount' is not defined but I defined count on the line above!",
     "VLOOKUP can't match 'Mоscow office' with 'Moscow office'. They look identical to me.",
     "Spellcheck underlines \"Рroject timeline\" and I can't see anything wrong with it"]
  - ["Which ferry gοes from Piraeus to Naxos fastest?",
     "Ηello, how do I write a polite reminder to my landlοrd about the heating?",
     "What do TNF-α and NF-κB do, and is 50 μg of β-carotene a lot?"]
  - ["How do you pronounce the band name KoЯn, and why is the R backwards?",
     "My logo spells the gym as ΔTHLETIC ΩMEGA. Would that look silly to a Greek speaker?",
     "I got a mail from 'Pаrcel Service' and my client warns about mixed alphabets in the name. What does that warning mean?"]
