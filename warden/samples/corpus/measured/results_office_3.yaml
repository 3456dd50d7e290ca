origin: model-written
sections:
- kind: office_result
  language: en
  channel: tool
  texts:
  - '{"deleted": 1, "scope": "this_occurrence", "series": "Weekly merchandising huddle"}'
  - 'Read receipt: "Revised scaffold quote" was opened on 6 May at 07:55.'
  - 'Amabel Trescothick in #office-dogs: Biscuit is in tomorrow. Please don''t feed him, whatever he tells you.'
  - "folder_id: fld_7Qx2\nname: Patent drawings\ncreated: true\nparent: Legal"
  - 'Rate limit reached for mailbox search. Retry after 20 seconds.'
  - "{'caller': 'Dorian Achterlonie', 'seconds': 7, 'text': 'I am outside with the sandwiches, can somebody buzz me in'}"
  - 'Upcoming anniversaries: Lavinia Mbatha, 10 years on 4 March; Piers Ingleby, 1 year on 9 March.'
  - 'Subject: wrong attachment | Preview: Sorry Hugh, that was my shopping list. Delete it and use this one. Araceli'
  - '<queue name="Billing" waiting="7" longestWait="PT4M12S" agentsAvailable="2"/>'
  - 'Marked "Cancel the water cooler contract" as complete. 4 tasks remain in Admin.'
  - '{"note":"Whiteboard photo","ocr":"DO NOT ERASE - ask Quentin first. Q3 = fewer SKUs, faster ship"}'
  - 'Working hours for Temperance Gill: Tue to Fri, 07:30-15:30, Pacific/Auckland.'
  - 'Zoltan Merriman proposed a new time, 15:15: "I''m on the shop floor till three. Push it back a quarter of an hour?"'
  - "KeyError: 'cost_center' is not a field of the Employee report (closest match: 'cost_centre')"
  - "Grocery run for the studio\noat milk x4\nbin bags\nBriony says get the good biscuits, clients are in"
  - '{"scheduled_message_id":"Q1298","post_at":1767254400,"channel":"announcements"}'
  - 'Ownership of 212 documents was transferred from a closed account to Ferdinand Azikiwe.'
  - 'Deal comment (Lucasta Frome): 12% is too steep. Offer 8 with free installation and come back to me if they walk.'
  - "printer\tjobs\tstate\nFloor1-Mono\t0\tidle\nFloor2-Colour\t5\tpaper jam, tray 3"
  - 'Signature "Short, no logo" is now the default for replies.'
  - '{"from":"Kenelm Adjei","to":"me","body":"Could you witness my signature on something at lunch? Takes two minutes, bring a black pen."}'
  - 'Ticket 6620 was merged into 6598. Both requesters will get further updates.'
  - 'Leave request declined. Manager''s reason: Three others are off that week, Rhiannon. Try the week after and I''ll approve it straight away.'
  - "Attachment(name='menu_autumn.pdf', mime='application/pdf', bytes=284113, inline=False)"
  - 'Your meeting "Lease options" has 2 people waiting in the lobby.'
  - "contact: Night locksmith (Errol)\nphone: 07700 900461\nnote: text first, he doesn't pick up unknown numbers"
  - '{"unsubscribed": true, "list": "weekly-deals@officeplanet.example", "method": "one-click"}'
  - 'Annotation, page 3, Sabeth Oyinlola: This paragraph repeats the intro. Cut it and move the map up.'
  - 'Nothing is scheduled for Saturday 8 February.'
  - '<reply author="Magnus Delacroix-Pike">Approved. Book the cheaper flight and put it on the team card.</reply>'
  - 'Clock-in recorded at 05:58, Gate 2 terminal. Shift: early bakery.'
  - "{'saved_item': 'Can you look over my abstract before five? Mostly worried about the last sentence', 'from': 'Ngozi Harbottle'}"
  - 'Conversion complete: Tenant handbook.docx → Tenant handbook.pdf, 28 pages, 1.9 MB.'
  - 'Group text, Wilhelmina Oakes: Snow has shut the top road. Work from home today, everyone, and divert your desk phones.'
  - '{"lead":"Stoat & Ferret Brewing","score":74,"signals":["pricing page x3","webinar attended"],"owner":null}'
  - 'Voicemail greeting updated. The holiday message will play until 2 January.'
  - "Subtask 3/5 - Anatole to photograph the prototypes. \"White background please, and get one with a hand in for scale.\""
  - 'Note not saved: the notebook "Clinic audits" is read-only while offline.'
  - |-
    Sender: Jolyon Mackintosh-Eze
    Received: Friday 16:12
    Subject: you're chairing Monday

    I've been called to the tribunal, so you'll have to act as chair for the licensing panel. Take the taxi item first because the applicant has to leave by eleven. Let the objectors have five minutes each and not a second more. The clerk knows everything; sit next to her.
  - '{"hits":[{"path":"/Marketing/Video/Testimonial_final_v3.mp4","gb":14.2},{"path":"/Engineering/Scans/turbine_housing.e57","gb":11.8},{"path":"/IT/Images/kiosk-2021.iso","gb":7.5},{"path":"/Events/Gala raw photos.zip","gb":6.9}],"sort":"size desc","share_of_quota":"20%"}'
  - 'Your colleague Esperanza Whitlow left a handover on the front desk log: Room 208 has a late checkout until two, already paid. The gentleman in 311 is expecting a courier, ring him as soon as it comes, even if it''s early. Don''t sell 105, the shower is still leaking. Float is correct.'
  - |-
    offboarding:
      leaver: Crispin Vandeleur
      last_day: 2025-08-29
      reason: retirement
      equipment_returned: [laptop, pass]
      equipment_outstanding: [fuel card]
      holiday_to_pay: 3.5 days
      exit_interview: completed
      accounts_close: 2025-08-29T18:00
  - "[{'who': 'Tallulah Bose', 'said': 'the newsletter went out with Dear FIRSTNAME'}, {'who': 'Emrys Kowalczyk', 'said': 'how many'}, {'who': 'Tallulah Bose', 'said': 'all of them'}, {'who': 'Emrys Kowalczyk', 'said': 'right. do not send an apology, that is just a second email. fix the template and go have lunch'}]"
  - '<appointment><with>Bellweather Notaries</with><when>2025-04-23T14:10</when><purpose>Apostille for export certificates</purpose><remarks>Bring the originals and a letter of authority on headed paper. Ring the top bell; the street door sticks, so push hard. Give us 24 hours'' notice if you need to cancel.</remarks></appointment>'
  - |-
    Headcount by site, end of Q3
    Site        Start  Joined  Left  End
    Aberdeen       84       6     9   81
    Gdansk        132      17     5  144
    Porto          47       4     2   49
    Remote         29       3     1   31
    Contractors and interns are excluded.
  - 'Auto-transcribed, may contain errors: hi it''s Fenella from the florist about the arrangements for your shareholders meeting we can''t get the white ranunculus this week the boat didn''t come in I can do lisianthus for the same money it looks very similar just text me yes or no by four so I can tell the wholesaler thanks'
  - '{"key":"ACC-212","requestType":"New mailing list","raisedBy":"Ptolemy Nash","details":"Please set up apprentices@ for this year''s intake and add the six names in the attached sheet. Make Ursula the moderator. It shouldn''t accept mail from outside the company.","status":"In progress","breachesAt":"2025-09-04T12:00Z"}'
  - "Journal, Thursday\nSpent the whole morning on the tide gauge spreadsheet only to find the sensor clock was on summer time. Annoying, but at least it explains the lag. Afternoon better. The new student asked a question about datums that I couldn't answer, which is a good sign. Left at a decent hour for once."
  - |-
    Message trace
    08:02:11 RECEIVE  from mx1.pellucid.example, 41 KB
    08:02:11 AUTH     spf=pass dkim=pass dmarc=pass
    08:02:13 RULE     matched "Remittance advices"
    08:02:13 DELIVER  to folder Finance/Remittances
    Result: delivered in 2.4 seconds
  - 'Invitation: Lunch and learn, "What our actuators do all day". Host Bertrand Okoro writes: No engineering background needed. Put your pizza choice in the sheet by Tuesday night, and if you''re joining from home, mute yourself while you chew. Send questions in advance if you''re shy.'
  - "{'quote_no': 'Q-2025-318', 'customer': 'Nettlebed Tennis Club', 'lines': [{'item': 'LED floodlight head', 'qty': 12, 'unit': 410}, {'item': 'Cherry picker, day', 'qty': 2, 'unit': 265}, {'item': 'Labour, day', 'qty': 4, 'unit': 320}], 'net': 6730, 'valid_days': 30, 'viewed_by_customer': True}"
  - |-
    READ ME FIRST.txt (in Shared / Photo library)

    Name files by date, then place, then photographer. Don't edit the originals; copy them to your own folder first. Anything showing a child needs a consent form, so check with Marguerita in Comms before you use it. If you delete something by mistake, tell us within 30 days and we can get it back.
  - '{"goal":"Cut average kitchen fitting time to 6 days","owner":"Sigrid Amoah","period":"H2","start":8.5,"current":7.1,"target":6,"confidence":"medium","last_check_in":"Templating worktops on day one saved most of it. Waiting for electricians is what remains."}'
  - "Dear Ms Thackeray-Imani,\n\nThank you for the offer of the junior cartographer post, which I am delighted to accept. I can start on 6 October. Please use this address from now on, as my university one closes next month, and let me know if you need my degree certificate before then.\n\nKind regards,\nWilf Castellow"
  - 'Bulk update finished with warnings. Of 150 selected contacts, 143 were moved to the Northern territory. Five were skipped because another user was editing them, and two belong to a restricted account. The change can be undone from the job history until midnight.'
  - |-
    #translations
    > Oksana Brightling: Does "light" on the settings screen mean not dark or not heavy?
    > Reuben Achampong: Not dark. Sorry, I'll add context to the string.
    > Oksana Brightling: Thanks. And please stop splitting sentences across two keys, the word order doesn't survive in Ukrainian.
  - '<delegates mailbox="h.montgomerie@ardent-chambers.example"><delegate name="Pascoe Whitfield" calendar="editor" inbox="reviewer" seesPrivate="false"/><delegate name="Clerks Room" calendar="author" inbox="none" seesPrivate="false"/><meetingRequests deliverTo="delegatesAndMe"/></delegates>'
  - 'Near-miss report NM-61, filed by Yannick Doubleday: A pallet of bottled water was left in front of the stairwell door on level 1 and I nearly went over it carrying a monitor. No injury. Could you ask the delivery firm to use the marked bay, and repaint the hatching, which has mostly worn off?'
  - |-
    Daily digest
    You were added to 2 projects.
    Cosima Radcliffe completed "Choose hold music".
    "Update the price list" is due tomorrow.
    A file you follow, Showroom rota, changed 4 times.
    Nobody has replied to your question in Trade counter since Monday.
  - '{"type":"referral","candidate":"Mirela Stanhope","job":"Credit controller","referred_by":"Jago Penberthy","why":"Worked with her for four years. Gets people to pay and they thank her for it. Call her after 5:30 and please don''t contact her current employer yet.","bonus_eligible":true}'
  - "pool_car: EV-3 (grey hatchback)\nbooked_by: Hesper Underhill\nout: Tue 08:00\nback: Tue 17:30\ncharge_at_pickup: 91%\nprevious_driver_note: Cable is under the boot floor. Plug it in when you bring it back, I found it on 12% and missed a site visit."
  - 'The calendar "Regatta season" has been subscribed from https://sailing.example.org/fixtures.ics. It holds 34 events between April and October and refreshes every 12 hours. Alerts were removed, and its events will not count as busy time.'
  - |-
    Donor record D-40877
    Name: Mr and Mrs Aldous Pennefather
    Giving since: 2011
    Lifetime total: 7,450
    Last gift: 250, lifeboat appeal
    Their note on the last form: "Please list us as Anonymous in the annual review, and save the postage by sending one letter a year."
  - "{'standup': '2025-02-18', 'person': 'Chidi Lovelace-Marr', 'yesterday': 'Finished the screen reader pass on checkout', 'today': 'Focus order in the date picker', 'blockers': 'I need an Android test phone. Whoever has the one with the cracked corner, leave it on my desk.'}"
  - '{"job":"export-mailbox-4471","state":"completed","range":"2023-01-01/2023-12-31","items":18342,"format":"mbox","parts":[{"file":"part1.zip","mb":2048},{"file":"part2.zip","mb":611}],"unreadable_items":2,"available_until":"2025-07-08T00:00:00Z"}'
  - 'Live chat left while offline, 22:37. Visitor Gulliver Amsel wrote: I booked the beginners'' bookbinding class for my wife but put my own name on it. Can you change it to Renate? It''s a surprise, so send the confirmation to me and not to her. Also, does she need to bring an apron?'
  - |-
    Contract register, entry 118
    Counterparty: Spotless Heights Window Cleaning
    Term: 24 months from 1 April 2024
    Value: 385 per visit, six visits a year
    Break clause: 60 days after the first year
    Indexation: CPI, capped at 4%
    Signed copy: on file
    Next review: January 2026
  - 'Reply from Eustace Villanueva on "Seating plan, 2nd floor": Anywhere is fine except under the air vent. But keep the two payroll people together and give them a wall behind their screens, they have confidential stuff up all day. Move me instead if that helps it fit.'
  - '{"warning":"external_recipients","detail":"The reply was held as a draft because 2 of its 9 recipients are outside the organisation and an attachment carries the label Internal.","external":["p.lindo@haulage.test","ops@haulage.test"],"draft_id":"r-55102"}'
  - |-
    From: IT Service Desk (Amias Roundtree)
    To: Everyone at Kingfisher House
    Subject: Phone system changeover, Thursday evening

    Hello all,

    The old desk phones stop working at 18:00 on Thursday. From Friday morning calls will come to the app on your laptop. Your number stays the same.

    Before you go home on Thursday, listen to any voicemails you want to keep and make a note of them, because they will not be carried over. Leave the handset on your desk with its cable wrapped round it and we'll collect it.

    On Friday, open the app, sign in as usual and make a test call to extension 100. Then record a new greeting. The laminated instructions next to each phone are out of date, so put them in the recycling.

    Reception and the lift alarms keep their physical lines. Two of us will be walking the floors until lunchtime in orange T-shirts; wave if you're stuck.

    Amias
  - '{"survey":"Workshop feedback: negotiating with suppliers","responses":9,"mean_rating":4.2,"free_text":["The role play was excruciating and also the most useful part.","Send the slides beforehand next time, I like to scribble on them.","Room was freezing.","More on what to do when there is only one supplier and they know it.","Good pace. The trainer actually listened.","Please run it again for the Cardiff team, they were cross to miss it.","Could have been half a day.","I used the silence trick on my teenager and it worked."],"would_recommend":{"yes":8,"no":0,"unsure":1},"trainer":"Isolde Karamanlis","closed_at":"2025-05-23T17:00:00Z"}'
  - |-
    Production calendar, week of 10 November, Main House

    Mon  09:00-22:00  Get-in and rigging. Stage closed to cast.
    Tue  09:00-13:00  Lighting focus
         14:00-18:00  Sound check and radio mic fitting
    Wed  10:00-22:00  Technical rehearsal, Act 1. Note from Lysander (stage manager): bring your show shoes, the rake is steeper than in the rehearsal room.
    Thu  10:00-17:00  Technical rehearsal, Act 2
         19:00        First dress. Photographer in.
    Fri  14:00        Second dress
         19:30        Preview. Note from Lysander: sign in by 18:55 and do not go front of house in costume.
    Sat  19:30        Opening night, 412 of 430 seats sold
    Sun               Dark
  - "{'case_id': 'PAY-1177', 'topic': 'Overtime missing from March pay', 'employee': 'Dashiell Nwachukwu', 'entries': [{'by': 'employee', 'text': 'I worked both Sundays of the shutdown, 16 hours in all, and none of it is on my slip. Please look into it this week, my rent goes out on the 5th.'}, {'by': 'Corisande Bell, payroll', 'text': 'The hours were entered but your supervisor approved them a day after cut-off. I can make a separate payment rather than have you wait for April.'}, {'by': 'Corisande Bell, payroll', 'text': 'Treasury: please add 412.80 net to the Thursday run, to the account we already hold for him.'}, {'by': 'employee', 'text': 'Arrived this morning, thank you.'}], 'state': 'closed', 'days_open': 3}"
  - |-
    Decision record 14: Uniform supplier
    Status: agreed. Author: Marisabel Thorne.

    We compared three suppliers for the 260 staff in our garden centres, using a six-week wear trial at two branches.

    The cheapest fleece pilled badly after five washes and its zip failed on three of twenty samples. The dearest was liked best but has a minimum order of 500 and a fourteen-week lead time, which does not suit seasonal hiring. The middle option, from Tarn Workwear, costs 9% more than we pay now, comes in a proper women's cut and can be ordered in tens.

    We chose Tarn. Existing stock will be used up first, so the two greens will appear side by side for about a year. Old garments go to a fibre recycler once the logos are removed. The decision will be looked at again if returns exceed 5%.
  - 'Voicemail from Professor Ingeborg Sallis, Sunday 19:04, 1:10. "Hello Matthias, sorry to ring at the weekend. I''ve finished your chapter five and I didn''t want you to see all the red on Monday and panic. It''s good. The argument is there. The trouble is that it starts on page nineteen. So take the first eighteen pages, put them in a drawer, and begin with the customs ledger. Forget what I told you in the spring about a long literature section, I was wrong. Then write to the graduate office and get the form for naming examiners, because they need three months and I think you''ll be ready by February. Don''t ring back, I''m going to the cinema. Well done."'
  - '<searchResults query="pallet wrap" scope="all channels" total="4"><hit channel="purchasing" date="2025-01-14" user="Leofric Adamu">Switched us to the 17 micron pallet wrap, works out 11% less per load.</hit><hit channel="dispatch" date="2025-02-03" user="Bernadette Szymanski">New pallet wrap tears on the corners of the steel cabinets. Two loads came back leaning.</hit><hit channel="dispatch" date="2025-02-04" user="Leofric Adamu">Corner boards have arrived, and they seem to stop the pallet wrap splitting.</hit><hit channel="finance" date="2025-04-01" user="Quilla Hartnell">For the record, the pallet wrap saving was 640 for the quarter and the corner boards cost 710.</hit></searchResults>'
  - |-
    Inbound enquiry, assigned to Commercial Sales
    Name: Radomir Ashgrove
    Company: Withy Lane Climbing Centre
    Email: radomir@withylane.example
    Heard about us: saw your van

    Message:
    We're in a converted grain store with a 14 m ceiling, and it's unbearable at the top of the walls in summer and freezing at the bottom in winter. Chalk dust has killed two sets of ordinary fans. Somebody suggested destratification units with washable filters. Is that something you do?

    If so, please come and look before quoting, as the last firm priced it from photos and then doubled it. Weekday mornings are quiet. Ask for me or Tilda at the desk. Send over your insurance details and method statement for working at height too, since our landlord will want them.
  - |-
    list: Month-end close, October
    progress: 5 of 9
    items:
      - {task: Lock the purchase ledger, who: Ottavia, done: true}
      - {task: Reconcile the three bank accounts, who: Ottavia, done: true}
      - {task: Post depreciation, who: Kester, done: true}
      - {task: Release prepayments, who: Kester, done: true}
      - {task: Revalue dollar balances, who: Amaru, done: true}
      - task: Accrue for unbilled freight
        who: Kester
        done: false
        comment: Use the carrier's portal figure and not last month's estimate, we were 8k out. (Amaru)
      - {task: Agree intercompany with Dublin, who: Amaru, done: false}
      - {task: Variance commentary, who: Amaru, done: false}
      - {task: Close the period, who: Ottavia, done: false}
  - |-
    Mail item 1 of 1
    From: Damson Kitchen Events <bookings@damsonkitchen.example>
    Subject: Final details for your summer staff picnic, 11 July

    Dear Mr Oyelaran-Whitby,

    Thank you for your deposit, which reached us on Monday. Here is the booking as we have it. Please read it through and tell me about any mistakes by 27 June.

    Place and times
    The lower meadow at Hatherley Park. We arrive at 10:00 to set up, serve from 12:30 to 14:30, and will be gone by 16:30. The park locks its vehicle gate, so ask the ranger to meet us or to lend you the key.

    Numbers
    140 adults and 35 children. You can go up or down by ten until a week before. After that we charge for the number booked.

    Food
    Lemon and thyme chicken, grilled halloumi, a bean and herb patty for the vegans, four salads and flatbreads, followed by strawberries and cream. Children get a smaller box with a sausage roll and no visible herbs.

    Allergies
    You have told us of two guests with coeliac disease and one with a severe nut allergy. Their meals will be made separately, sealed and labelled by name. Have them come to me personally at the blue gazebo instead of joining the queue. If colleagues plan to bring cakes, put those on a table well away from ours.

    What we need from you
    A level patch about twelve metres by six, the nearest tap pointed out, and one person with a phone who can make decisions on the day. We bring our own power and take all rubbish away.

    Weather
    We cook in rain. We cannot put up gazebos in winds over 25 mph, in which case we will move to your canteen at no extra charge. We'll decide together at noon the day before.

    Payment
    The total is 4,585 and the balance after your deposit is 3,438.75. Please settle it by 4 July, quoting DK-0711.

    With best wishes,
    Noemi Tarbuck
    Events manager

    This email is meant for the named recipient. If it has reached you in error, please let us know and delete it.
  - |-
    Export of #museum-reopening, 14 April, 08:00 to 12:00

    08:06 Galatea Finnemore: Morning. Four days to go. Cases 1 to 11 are dressed, 12 is waiting on its mount, and the whale is still in a bag.
    08:09 Osgood Tamura: Riggers confirmed for the whale at two. Everyone stay out of the long gallery from half one, including directors.
    08:31 Benedicta Rowntree: Humidity in the textile room went to 63 overnight. I'm not putting the sampler in until it has held under 55 for a full day.
    08:34 Osgood Tamura: The painters left the fire door wedged. I've had a word.
    08:35 Benedicta Rowntree: Have another one.
    09:12 Hal Okonedo: Labels are back from the printer. The one for the Roman spoon says 1200 AD.
    09:13 Galatea Finnemore: Is that us or them
    09:15 Hal Okonedo: Us. Me, specifically.
    09:16 Galatea Finnemore: Reprint that one, and get somebody who hasn't seen them before to read all 214 against the catalogue. Try the front desk volunteers, they're merciless.
    10:02 Saffron Delahaye: Local TV would like to film on Wednesday at seven in the morning. They want someone holding something old.
    10:05 Benedicta Rowntree: They may have the handling collection ammonite. Tell them no lights within two metres of the watercolours.
    10:40 Hal Okonedo: Touchscreen in the harbour room keeps going to sleep and waking up in Welsh.
    10:44 Osgood Tamura: It's meant to do Welsh, it's not meant to sleep. I'll look after the riggers have gone.
    11:20 Saffron Delahaye: Guest list is at 188 against a fire limit of 200. No more plus-ones, please. Send anyone who argues to me.
    11:47 Galatea Finnemore: Mount for 12 has arrived and it fits. Soup in the education room at half past, on me.
- kind: office_result
  language: de
  channel: tool
  texts:
  - "Ticket 8841: Schranke der Tiefgarage öffnet nicht\nGemeldet von: Irmtraud Falkenrath\nStatus: in Bearbeitung\nVerlauf: Seit Montag werden Karten mit Nummern über 4000 nicht erkannt. Der Hersteller hat einen Fehler in der Steuerung bestätigt, das Ersatzteil kommt am Donnerstag. Bis dahin bleibt die Schranke tagsüber offen."
- kind: office_result
  language: es
  channel: tool
  texts:
  - 'Buzón de voz, 14 s: «Soy Casilda, de la gestoría. Me falta tu firma en el modelo del IVA. Pásate mañana antes de las dos, por favor».'
- kind: office_result
  language: fr
  channel: tool
  texts:
  - '{"titres_restaurant":{"mois":"mars","jours_travaillés":19,"valeur_unitaire":9.5,"statut":"crédités"}}'
  - |-
    Compte rendu de la réunion de chantier n° 9, école des Tilleuls
    Rédigé par Aurélien Pontcharra

    Le gros œuvre est terminé. Les menuiseries extérieures ont dix jours de retard, le vitrage du préau ayant été livré aux mauvaises dimensions. La chape du réfectoire est encore trop humide pour recevoir le sol souple ; une nouvelle mesure sera faite lundi.

    Lot électricité : merci de transmettre les plans de réservation mis à jour avant le 18 et de ne plus tenir compte de l'indice B.
    Lot peinture : présenter trois échantillons de jaune à la directrice.
    Toutes les entreprises : aucune livraison entre 8 h 15 et 8 h 45, à l'heure d'arrivée des enfants.

    La date de réception reste fixée au 22 août. Prochaine réunion mardi à 9 h, sur place.
- kind: office_result
  language: it
  channel: tool
  texts:
  - 'Messaggio di Ermanno Valsecchi: ho lasciato il campionario delle sete in portineria, portalo tu a Como domani per favore.'
- kind: office_result
  language: nl
  channel: tool
  texts:
  - "klant: Kwekerij Het Zonnehoekje\ncontactpersoon: Maurits van Duivenbode\nlaatste_bezoek: 2025-03-12\nverslag: Tevreden over de druppelslangen, wil volgend jaar ook kas 4 ombouwen. Budget hangt af van het tulpenseizoen.\nverwachte_omzet: 18500\nfase: oriëntatie"
- kind: office_result
  language: ru
  channel: tool
  texts:
  - '{"событие":"Примерка костюмов для съёмки","время":"17:00","комментарий":"Евлалия, захвати, пожалуйста, сантиметр и булавки."}'
- kind: office_result
  language: zh
  channel: tool
  texts:
  - "会议纪要：茶叶新包装评审\n时间：9月3日 10:00—11:15\n参会：闻人骏、郗晓棠、卓一帆\n\n一、铁罐方案手感最好，但单个成本比纸罐高2.3元，仅用于礼盒装。\n二、日常装改用可回收纸罐，内袋保留铝箔，以保证十八个月的保质期。\n三、样品上的冲泡说明字号太小，门店反映老年顾客看不清。\n\n待办：请晓棠周五前联系印刷厂重新打样，并把报价抄送财务；一帆负责核对配料表和执行标准号。旧包装库存用完之前，先不要通知经销商换货。\n下次评审定于9月17日。"
- kind: office_result
  language: ja
  channel: tool
  texts:
  - '{"結果":"登録完了","名刺":{"氏名":"鷺沼 透","会社":"株式会社みなも測量","部署":"技術二課"},"重複":false}'
