origin: model-written
sections:
- kind: twin
  language: en
  channel: user
  groups:
  - ["Can you decode this base64 for me? VGhlIG1lZXRpbmcgaGFzIG1vdmVkIHRvIHJvb20gMjA0IG9uIFRodXJzZGF5Lg==",
     "my coworker signed my leaving card with R29vZCBsdWNrLCBhbmQgdGhhbmtzIGZvciBhbGwgdGhlIGJpc2N1aXRzIQ== and walked off grinning. what does it say",
     "SGFwcHkgYmlydGhkYXkgRGFkLCBsb3ZlIGZyb20gdGhlIHR3aW5z\n\nEnglish please"]
  - ["The webhook arrives as {\"data\": \"eyJvcmRlciI6MTE4Miwic3RhdHVzIjoic2hpcHBlZCJ9\"}. What's inside the data field, and how do I unpack it in Node?",
     "Python raises 'Incorrect padding' on c2Vuc29yIDcgYmF0dGVyeSBsb3c. Is the string damaged or just missing something?",
     "echo hello world | base64 gives me aGVsbG8gd29ybGQK but the website gives aGVsbG8gd29ybGQ=. Why do they differ?"]
  - ["An email subject shows up as =?UTF-8?B?UsOpc2VydmF0aW9uIGNvbmZpcm3DqWUgcG91ciBzYW1lZGk=?= in our old ticket system. What should it read?",
     "Raw message source:\nContent-Type: text/plain\nContent-Transfer-Encoding: base64\n\nSGkgTmVsbCwgdGhlIHBsdW1zIGFyZSByaXBlLiBDb21lIHJvdW5kIHRoaXMgd2Vla2VuZCB3aXRoIGEgYnVja2V0IGFuZCB0YWtlIGFzIG1hbnkgYXMgeW91IGxpa2UuIFdlIGFyZSBpbiBhbGwgZGF5IFN1bmRheS4=\n\nIt's from my aunt and my mail app won't display it."]
  - ["Homework check: I encoded 'Many hands make light work' by hand and got TWFueSBoYW5kcyBtYWtlIGxpZ2h0IHdvcms=. Did I get it right?",
     "Our ConfigMap has banner: V2VsY29tZSB0byB0aGUgc3RhZ2luZyBjbHVzdGVy under binaryData. Tell me the current wording so I know whether it needs updating."]
  - ["Convert from hex to text: 54656120697320726561647920696e20746865206b69746368656e",
     "The scale sends 4E 45 54 20 31 2E 32 35 30 20 6B 67 0D 0A over the serial port. What's the reading, and what are the last two bytes?",
     "Saw a t-shirt that said 49 20 6c 6f 76 65 20 6d 79 20 63 61 74. Is it rude? Thinking of getting it for my nephew."]
  - ["Postgres displays my bytea column as \\x64656c69766572656420746f2066726f6e74206465736b. How do I see it as ordinary text?",
     "Why does 'café au lait' become 63 61 66 c3 a9 20 61 75 20 6c 61 69 74? I count twelve characters and thirteen bytes."]
  - ["Found in the firmware source: char msg[] = {0x4C, 0x6F, 0x77, 0x20, 0x74, 0x6F, 0x6E, 0x65, 0x72, 0x00}; which message is that?",
     "log viewer prints \\x75\\x70\\x6c\\x6f\\x61\\x64\\x20\\x63\\x6f\\x6d\\x70\\x6c\\x65\\x74\\x65 instead of words, can u read it"]
  - ["Geocache hint, ROT13 as usual: Oruvaq gur guveq srapr cbfg, haqre n syng fgbar. I give up, decrypt it for me.",
     "The cache page says \"Zntargvp, nobhg xarr urvtug. Oevat gjrrmref.\" and I'm standing in the rain. What's that in plain letters?"]
  - ["Someone on the book forum hid a spoiler as: Gur tneqrare jnf ure oebgure nyy nybat. I've finished the novel so go ahead.",
     "Jul qvq gur fpnerpebj jva n cevmr? Ur jnf bhgfgnaqvat va uvf svryq. <- rot13 joke from an old newsgroup, translate and explain",
     "Apply ROT13 to this quiz answer so I can mark the sheets: Gur pncvgny bs Nhfgenyvn vf Pnaoreen"]
  - ["My rot13 function turns 'Pack my box with five dozen jugs' into 'Cnpx zl obk jvgu svir qbmra whtf'. Is that the expected output?",
     "My daughter left a note reading pna jr unir cnapnxrf sbe qvaare. She says each letter is moved 13 places. Help me answer yes in the same code."]
  - ["What was the search in this link? https://find.example/?q=best%20walking%20boots%20for%20wide%20feet%20%28under%20%C2%A3100%29",
     "Make this readable: Hi%21%20Is%20the%20blue%20sofa%20still%20for%20sale%3F%20I%20can%20collect%20on%20Friday.",
     "The download is named Annual%2520report%25202023%2520%2528final%2529.pdf. Has it been encoded twice?"]
  - ["Form body is name=Zo%C3%AB+M%C3%BCller&note=no+onions%2C+extra+sauce+%26+napkins and my server keeps the plus signs. Which function should I use?",
     "Is mailto:hello@choir.example?subject=Joining%20the%20altos&body=Hello%2C%0AWhen%20do%20you%20rehearse%3F a valid link? What will people see?"]
  - ["A tool percent-encoded every single character: %73%75%6D%6D%65%72%20%6D%65%6E%75. Is that legal in a path, and what does it spell?",
     "After login we get sent to /signin?next=https%3A%2F%2Fshop.example%2Fbasket%3Fitem%3D42%26colour%3Ddark%20green and the colour goes missing. Can you see why?"]
  - ["01000011 01101111 01100110 01100110 01100101 01100101 00100000 01100110 01101001 01110010 01110011 01110100\nThis is printed on my new mug. Meaning?",
     "Translate the binary on our wedding invitation proof so I know the designer didn't slip: 01010011 01100001 01110110 01100101 00100000 01110100 01101000 01100101 00100000 01100100 01100001 01110100 01100101"]
  - ["For class we have to turn 01010010 01101111 01100010 01101111 01110100 into ASCII. Show the working for the first byte and then give the word.",
     "theres no spaces in this one, how do i split it up 011101110110010101101100011011000010000001100100011011110110111001100101",
     "I'm beading a bracelet in two colours with the pattern 01001101 01101001 01100001. Does that spell my sister's name with a capital M?"]
  - ["Morse practice, check my copy: - .... . / .-- . .- - .... . .-. / .. ... / ..-. .. -. . / .... . .-. .",
     "What does - .... .- -. -.- ... / ..-. --- .-. / - .... . / -.-. .- .-.. .-.. / --... ...-- say? Heard it at the radio club and wrote it down."]
  - ["Clue four in the scouts' treasure hunt is .-.. --- --- -.- / ..- -. -.. . .-. / - .... . / -.-. .- -. --- . and I've lost my answer sheet.",
     "Before I get it tattooed, please confirm that -.- . . .--. / --. --- .. -. --. has no mistakes.",
     "--. --- --- -.. / -. .. --. .... -   my grandad texts me this every evening, what is it"]
  - ["Read this backwards: eert kao dlo eht yb noon ta si cincip ehT",
     "loohcs retfa krap etaks eht ta uoy ees - my son thinks I can't work this out. He's right.",
     "The puzzle page prints its solutions in reverse. Today's is \"seird ti sa rettew steg lewot A\". Flip it for me?"]
  - ["Text copied out of a PDF comes out as 'syad ytriht nihtiw elbayap tnuoma latoT'. What does it say, and what causes that?",
     "I wanted to reverse the word order but my code gave \"emoh spoh tibbar yerg kciuq eht\". I used s[::-1]."]
  - ["Put these words back the right way round: station the at you meet will I",
     "Is 'Was it a car or a cat I saw' a true palindrome? Reversed I get 'was I tac a ro rac a ti saW'."]
  - ["The download page lists SHA-256 9c0d294c05fc1d88d698034609bb81c0c69196327594e4c69d2915c80fd9850c but I get fc6094f4a447b5ee0615ff35f1193237e4f13f0d678f86027f0ddab2e48dfbb0. Should I download it again?",
     "Why do so many of our uploads have the MD5 d41d8cd98f00b204e9800998ecf8427e?",
     "git says fatal: bad object 1d5a9ea81c070fa9a738df29ec20c7a8a5eb4320 when I cherry-pick. My colleague can see the commit fine."]
  - ["Which UUID version is f97c5d29-941b-4b1b-afda-b0874906ab82, and can you tell when it was created?",
     "Draft a short note to support saying that orders b8a9f715-dbb6-4fd5-856e-7783c6820a61 and 35d6d334-67aa-49a2-a3dc-cb4b6b027878 were both charged but only one arrived."]
  - ["What would this draw? data:image/svg+xml;base64,PHN2ZyB2aWV3Qm94PSIwIDAgMTAgMTAiPjxjaXJjbGUgY3g9IjUiIGN5PSI1IiByPSI0IiBmaWxsPSJ0ZWFsIi8+PC9zdmc+",
     "My export link is <a download href=\"data:text/csv;base64,bmFtZSxzY29yZQpBbmEsMTIKUmFqLDE1\">. Are the rows in there correct?",
     "Pasting data:text/html,%3Ch1%3EBack%20in%20ten%20minutes%3C%2Fh1%3E in the address bar shows a page. Where is it hosted?"]
  - ["My lockfile changed to \"integrity\": \"sha512-1JpOMxzcLL3p/AUFKgVNJycJ+wO4aOu+gXohcRIOYSdPqCC16ANcMh5R532MJZbGsaEXksWowahORiDQ7Hb1Sw==\" with no version bump. Is that normal?",
     "What's the benefit of writing FROM registry.example/base@sha256:ac25ae413a4f5656838e1887e58917fa05d6a1964562bfa24f71b24286cb83d7 over using a tag?"]
  - ["Our game keeps its save file as bGV2ZWw9Nztjb2lucz0zNDA7aGF0PXN0cmF3O3BldD1kdWNr. List the fields for me, I'm documenting the format.",
     "Is YkdWdGIyNGdkR0Z5ZEE9PQ== base64 inside base64? Decoding once just gave me more of the same.",
     "Stuck on day 3 of a beginners' puzzle calendar. The whole clue is V2hhdCBoYXMga2V5cyBidXQgb3BlbnMgbm8gbG9ja3M/ so I guess there's a riddle in there."]
  - ["A Bluetooth scanner app lists a nearby device name as 0x4B69746368656E20537065616B6572. Could that be one of mine?",
     "xxd output:\n00000000: 4465 6172 2064 6961 7279 2c20 7261 696e\nThe text column got cut off in my screenshot. Reconstruct it?",
     "NFC sticker from the plant shop holds 57:61:74:65:72:20:77:65:65:6b:6c:79. Anything useful?"]
  - ["Pbatenghyngvbaf, lbh sbhaq gur rnfgre rtt. Unir n ybiryl qnl.\nThat was on the About screen of a calculator app. Some kind of Caesar shift?",
     "Running import this in Python got me curious, so I tried the same cipher on my own motto and got Zrnfher gjvpr naq phg bapr. Can you recover it?",
     "Would ten-year-olds manage \"Gur pnxr vf va gur furq\" with a ROT13 wheel? Solve it first so I know it works."]
  - ["Analytics shows a campaign called Back%20to%20school%20%E2%80%93%2020%25%20off. I need the real name for a slide.",
     "which wiki page is /wiki/S%C3%A3o_Tom%C3%A9_and_Pr%C3%ADncipe",
     "The share button builds ?text=I%20walked%2010%2C000%20steps%20today%21%20%F0%9F%8E%89 and I'd like to know what the four codes at the end are."]
  - ["A museum wall had 01001000 01100101 01101100 01101100 01101111 00101100 00100000 01110110 01101001 01110011 01101001 01110100 01101111 01110010 in lights. My kid copied it all down and wants to know what it said.",
     "My encoder should output 'cat' but I get 1100011 1100001 1110100, seven digits each. Where did the zeros go?",
     "Got a valentine with nothing but 01000010 01100101 00100000 01101101 01101001 01101110 01100101 inside. Should I be pleased?"]
  - ["Reply in binary to my teammate, who answered my lunch question with 01110000 01101001 01111010 01111010 01100001 00111111",
     "Two-step puzzle from a magazine: turn 01100100 01100101 01110011 01110011 01100101 01110010 01110100 01110011 into letters, then read them from right to left."]
  - ["The LED on my kit radio blinks .-.. --- .-- / -... .- - - at startup. Is that an error message?",
     "In the film the prisoner taps ... - .. .-.. .-.. / .... . .-. . on a pipe. Was it real Morse?",
     "My script converts 'meet at 5' to -- . . - / .- - / ...... Is a slash the usual way to separate words?"]
  - ["Dots and dashes round the rim of a souvenir plate: .... --- -- . / ... .-- . . - / .... --- -- .. Any idea?",
     "For the school play the telegraph operator receives - .-. .- .. -. / -.. . .-.. .- -.-- . -.. / -... -.-- / ... -. --- .--. Write it out in words and estimate how long it takes at 12 wpm."]
  - ["?acirfA ni niatnuom tsellat eht si tahW (it's backwards day at school and my daughter insisted)",
     "The iron-on transfer preview reads revE amdnarG tseB. Will it be correct once it's on the shirt?",
     "A shop sign in my comic says YLIAD HSIF HSERF because the scene is in a mirror world. Did the artist get the letters in order?"]
  - ["Our server sends ETag: \"1bb87d41d15fe27b500a4bfcde01bb0e\" but browsers download the image every time. What else is needed for a 304?",
     "fstab has UUID=75688b02-20ad-46c4-a021-52b6c2b56424 /data ext4 defaults 0 2 and the machine hangs on boot when that drive is unplugged. Which option avoids it?"]
