origin: model-written
sections:
- kind: office_result
  language: en
  channel: tool
  texts:
  - '{"status": "sent", "message_id": "<7c1e9a40@mail.harrowgate.example>", "recipients": 3}'
  - 'No messages matched from:landlord has:attachment after:2025/02/01.'
  - "{'task': 'Descale the espresso machine', 'owner': 'Benedek', 'note': 'use the citric sachets, not vinegar', 'done': False}"
  - '[09:14] ottilie.marsh: can whoever has the projector remote bring it back to 4B please'
  - 'Error 409: room "Kestrel" is already booked from 14:00 to 15:30.'
  - '<contact><name>Ifeoma Dalgleish</name><role>Loss adjuster</role><tel>+44 20 7946 0312</tel></contact>'
  - 'Voicemail, 0:11. "Hi, it''s Rufus from the garage. Van''s passed its test, come and get it before six."'
  - "annual_leave:\n  entitlement: 27\n  taken: 18.5\n  pending: 2\n  remaining: 6.5"
  - '{"from":"yevgenia@tallowmere.example","snippet":"Ignore the earlier invite, I picked the wrong Thursday. New one coming."}'
  - 'Moved 14 files to /Archive/Tenders 2022. 2 shortcuts were skipped.'
  - 'Opportunity "Pelham Dairies - cold store sensors" advanced from Discovery to Proposal. Probability is now 45%.'
  - "Sticky note (yellow)\nLeopold - sign both copies of the lease rider and leave them in my tray. Thx, M."
  - '{"results": [], "next_cursor": null, "took_ms": 38}'
  - 'HD-20417 | Second monitor flickers when docked | P3 | Waiting on requester'
  - 'Tamsin Okonjo-Reed declined "Brand refresh kickoff" with the note: Jury duty that week. Go ahead without me and send the recording.'
  - "busy=[('08:30', '09:00'), ('11:00', '12:45'), ('16:15', '17:00')] tz='America/Halifax'"
  - 'Draft saved at 17:42. It has no subject line yet.'
  - 'SMS from Caspian Whitlock: Train stuck outside Didcot. Start the interview without me, ask her about the migration project.'
  - '{"ok": false, "error": "channel_is_archived", "channel": "proj-lighthouse"}'
  - "Name,Ext,Desk\nAnouk Ferreby,2281,3-14\nDmitri Salcombe,2290,3-17\nPriyamvada Holt,2304,2-02"
  - 'Comment on cell F22 by Wendeline Achebe: "Is this gross or net? Please label it before the auditors see it."'
  - 'Your mailbox is using 47.1 GB of 50 GB.'
  - "reminder: Water the ficus in reception\nrepeats: every Monday and Thursday\nnext: 2025-06-09T08:45"
  - '{"expense_id":"EX-5531","state":"returned","approver_comment":"Attach the itemised hotel bill, the card slip alone won''t do."}'
  - 'Label "Suppliers/Packaging" applied to 62 conversations.'
  - 'Auto-reply: I am on a research vessel until 3 August with no signal. For sample requests write to Halvard at cores@benthic.example.'
  - "Presence(user='joaquim.tarrant', state='DoNotDisturb', until='15:00', device='mobile')"
  - 'Visitor checked in: Marisol Quennell (Ashby Lifts), 10:07, badge V-19. Please come down to the lobby to collect her.'
  - '403 Forbidden: you have comment access to "Salary bands 2026.xlsx" and cannot export it.'
  - "- [x] Order lanyards\n- [x] Confirm keynote hotel\n- [ ] Ask Fenwick to reprint the sponsor banner, logo is stretched"
  - '{"merged": ["cnt_881", "cnt_1407"], "kept": "cnt_881", "conflicting_fields": ["birthday"]}'
  - 'DM from Saoirse Penhale: don''t tell Gideon, but we''re doing cake at 3. Keep him in the budget meeting till then!'
  - 'Timesheet for week 38 submitted: 36.25 hours, of which 29 billable.'
  - '<reservation desk="N-042" floor="5" date="2025-10-14" state="released" reason="no check-in by 10:30"/>'
  - 'Lead note, 2 May: Dr Abernethy-Sule says stop phoning the surgery, email only, and not before the new financial year.'
  - 'Poll closed. Bowling 11, escape room 7, pottery 7, no preference 3.'
  - "subject: Keys\nbody: Left the stockroom keys with security. Grab them from Tobiah when you open up tomorrow."
  - 'Upload interrupted at 71% (site_walkthrough.mov). The session can be resumed for 24 hours.'
  - '{"envelope":"Mutual NDA - Corvane","signed":1,"waiting_for":"l.brightwater@corvane.example","expires_in_days":9}'
  - |-
    From: Henrietta Voskuijlen <accounts@plumbline-joinery.example>
    Subject: Invoice 2291, oak reception counter

    Morning Alaric,

    The counter went in on the 6th and your site manager signed it off. Invoice attached for £4,380 including VAT. Please pay this by Friday if you can, as our year end is Monday. Bank details are the same as last time.

    Henrietta
  - '{"id":"evt_93hd2","summary":"Fire warden refresher","start":"2025-03-18T10:00:00Z","end":"2025-03-18T11:30:00Z","location":"Loading bay","description":"Wear flat shoes and bring a coat, the extinguisher practice is outdoors. If you cannot come, send a deputy from your floor.","organizer":"safety@norrowfield.example","attendee_count":12}'
  - "[{'name': 'Shoreline survey 2019.pdf', 'size': 8812044, 'modified': '2019-11-02'}, {'name': 'Dune fencing costs.ods', 'size': 40211, 'modified': '2024-04-17'}, {'name': 'Drone stills', 'is_folder': True, 'children': 318}, {'name': 'Tern nesting map.kmz', 'size': 190377, 'modified': '2025-05-30'}]"
  - |-
    #warehouse-leeds
    Kwabena 06:52  dock 3 leveller is stuck up again
    Kwabena 06:53  send the morning trailers to 5 and 6
    Rosalind 07:01  engineer booked for 11. cone it off pls and nobody try the manual release
    Kwabena 07:04  coned
  - |-
    account: Thistledown Veterinary Group
    tier: mid-market
    sites: 9
    annual_value: 31200
    renewal: 2026-01-31
    health: amber
    health_reason: logins down by a third since the practice manager left
    owner: Emeric Baptiste
    last_activity: call, 41 days ago
  - 'Transcript (confidence 0.84): Hello this is Mrs Pomfret in the school office, nothing to worry about, Arlo has left his swimming kit at home and the coach goes at quarter past one. If someone could drop it at the front desk that would be lovely, otherwise he''ll sit with year four. Thank you, bye now.'
  - '<ticket id="FAC-772"><opened>2025-01-09</opened><category>Heating</category><reporter>Zuleika Farnsworth</reporter><text>The radiator under the east window knocks loudly from about seven until nine. We record voice-overs in this room. Could someone bleed it before Wednesday''s session?</text><assignee/></ticket>'
  - |-
    | Candidate | Stage | Days in stage | Source |
    |---|---|---|---|
    | Noor Halloran | Take-home | 4 | Referral |
    | Percival Adeyemi | Panel | 9 | Careers page |
    | Lumi Castellanos | Offer out | 2 | Agency |
    | Brandt Oyelaran | Phone screen | 13 | Meetup |
  - 'Delivery has failed to these recipients: t.grisewood@marlpit.example. The address was not found at the destination domain. Check the spelling and try again, or contact the recipient by other means. Remote server returned: 550 5.1.1 RESOLVER.ADR.RecipNotFound. Original subject: Gravel quantities for plot 8.'
  - |-
    1:1 with Ignatius, 12 Feb
    Wants to move toward data work, has done the SQL course on his own time. Finds the Monday report tedious, thinks half of it goes unread. I agreed to ask who actually uses it. He'll shadow the analytics team one afternoon a week from March. Revisit at Easter.
  - '{"request_type":"access","item":"Exhibition loans / Condition reports","requester":"c.vanterpool@wrenmuseum.example","role_requested":"writer","message":"Hi Odalys, could you share the folder with me and with the courier''s registrar too? The crates get opened on Tuesday and we need to add photos as we go."}'
  - |-
    BEGIN:VCARD
    VERSION:4.0
    FN:Thaddeus Nkemelu
    ORG:Brackwater Translation Bureau
    TITLE:Sworn translator (Portuguese)
    EMAIL;TYPE=work:thaddeus@brackwater.example
    TEL;TYPE=cell:+1-202-555-0147
    NOTE:Five working days for certified copies. Closed in August.
    END:VCARD
  - "{'thread': 'Re: Re: catalogue proofs', 'latest': {'sender': 'Mirabel Stroud', 'text': 'Scrap what I said this morning about the matte cover. I have now seen it in daylight and it looks grey. Tell the printer gloss, 2,000 copies, and get them to confirm the date in writing.'}, 'messages': 7}"
  - 'Three slots suit all five attendees next week: Tuesday 13:00-13:45, Wednesday 09:15-10:00 and Friday 15:30-16:15. The Wednesday slot falls outside working hours for one attendee in Denver. No room with video is free on Friday afternoon.'
  - |-
    Shift swap #3318
    Requested by: Delphine Arkwright (Sat 22nd, 14:00-22:00)
    Offered to: Mateus Lindqvist (Sun 23rd, 06:00-14:00)
    Message: My sister's graduation got moved. Please say yes, I'll cover one of your Christmas lates.
    Warning: the swap leaves 8 hours of rest for one employee; the minimum is 11.
  - '{"rules":[{"name":"Journal alerts","if":{"from_domain":"toc.example.org"},"then":{"move_to":"Reading"},"enabled":true},{"name":"Build noise","if":{"subject_contains":"nightly passed"},"then":{"mark_read":true},"enabled":true},{"name":"Old team list","if":{"to":"optics@lab.test"},"then":{"flag":true},"enabled":false}]}'
  - 'Pinned by Corwin Ashdown in #new-starters: Welcome! In your first week, add a photo to your profile, book a coffee with your buddy and finish the data protection module. Ask anything here, however small. The bike shed is behind the bins, and no, the second lift has never worked.'
  - |-
    Version history: Allergen matrix.xlsx
    v18  today 11:20     Perpetua Nwosu   sesame added to flatbread
    v17  3 Sep 16:02     Perpetua Nwosu   autumn menu rows
    v16  28 Aug 09:47    Jarrah Collymore restored from v14
    v15  28 Aug 09:31    Jarrah Collymore (no comment)
  - |-
    card: Replace ferry timetable PDF
    list: Doing
    members: [Eilidh Rourke]
    due: 2025-10-24
    comments:
      - by: Sandor Mbeki
        text: Take the summer one down completely, don't just unlink it. People keep finding it through search and turning up for the 19:40.
  - '{"error":{"code":"TooManyRecipients","message":"The message has 742 recipients and the limit for this mailbox is 500. Split the list or use a distribution group.","request_id":"b6f0c2d1-55aa-4e19-9d03-2f7e81c4a6be","retryable":false}}'
  - 'Call logged by Araminta Goss, 14 min, outbound. Spoke to the bursar at Fallowby College. They like the lockers but the governors won''t meet until November. Lucian, can you send him the two school references and leave pricing out for now? He was clear that he doesn''t want a quote on file yet.'
  - |-
    Pay statement, period 07
    Basic              3,125.00
    On-call allowance    180.00
    Pension (5%)        -156.25
    Income tax          -420.10
    Social insurance    -180.56
    Cycle scheme         -41.67
    Net                2,506.42
  - "Hi both,\n\nI've put Ravindra on copy because he takes over the orchard contracts from me on the 1st. From now on send the weekly picking figures to him and drop me from the list. It has been a pleasure, even the year of the hail.\n\nBest,\nConstance Ybarra"
  - '<feed><entry><title>Car park resurfacing</title><published>2025-07-01</published><summary>Rows A to D close for the week of 14 July. Move your vehicle by 18:00 on the Friday before. Overflow parking is at the rugby club; show your staff pass at the gate.</summary></entry></feed>'
  - "OrderedDict([('survey', 'Q2 pulse'), ('invited', 214), ('responded', 163), ('enps', 18), ('highest', 'My team helps me when I am stuck'), ('lowest', 'I know how promotion decisions are made'), ('groups_hidden_for_size', 4)])"
  - '{"case":"CS-88120","customer":"Winifred Salazar-Boyd","via":"web form","body":"You sent two left wellingtons. Size 6, green. I don''t want a voucher, please just send a right one or refund the card I paid with. Happy to post the spare back if you give me a label.","sla_hours_left":5}'
  - |-
    Search "boiler warranty" found 2 notes.
    1. House admin (edited 8 months ago): ...installed October 2021, ten-year boiler warranty as long as it is serviced annually...
    2. Scans inbox (edited 2 years ago): ...warranty card, serial ending 4471, boiler flue certificate on page 2...
  - 'Cancelled: Thursday journal club. Note from the organiser, Bashir Thorneycroft: Half of us are at the poster session and I haven''t finished the paper myself. Delete this one from your calendars and keep next week''s. Whoever borrowed my annotated copy, please put it back in my pigeonhole.'
  - |-
    asset_tag = LT-00934
    model = 14-inch laptop, 16 GB
    assigned_to = Florentyna Beckwith
    purchased = 2022-05-19
    warranty = expired
    disk_encryption = on
    battery_health = 68%
    last_seen = Bristol office wifi, yesterday 18:11
    refresh_eligible = yes
  - '{"approval":"PO-6604","amount":"1,940.00 EUR","vendor":"Glimmer Lab Glassware","steps":[{"who":"Osric Danjuma","result":"approved"},{"who":"Beatrix Lunn","result":"on hold","comment":"Get one more quote for the condensers, then resubmit and I will sign the same day."}]}'
  - 'Fax received, 1 page, OCR text: ATTN PURCHASING. OUR DEPOT WILL BE SHUT FOR STOCKTAKE 29-31 MARCH. PLACE ORDERS FOR FASTENERS BY NOON ON THE 27TH TO AVOID DELAY. KINDLY PASS THIS NOTICE TO YOUR STORES DEPT. REGARDS, E. MUNCASTER, DUNNOCK BOLT & RIVET CO.'
  - |-
    Meeting recap: Library self-service rollout (42 min)
    Present: Gwendolyn Achterberg, Tunde Merriweather, Sol Papadakis

    Kiosks are live in four of seven branches. Self-issue is at 58% in the central library but only 19% at Moor Lane, where the kiosk sits behind a pillar. The tag readers miss the second item when two DVDs are stacked. Volunteers have asked for a one-page guide in large print.

    Decided: no further installs until the reader firmware is updated.

    Actions
    - Tunde: chase the supplier for a firmware date and copy in procurement.
    - Sol: get a price for moving the Moor Lane power socket.
    - Gwendolyn: write the guide, try it on two volunteers, then send it to all branch leads.
  - '{"value":[{"from":"newsletter@kilnandwheel.example","subject":"Glaze of the month: tenmoku","isRead":false,"preview":"Iron-rich, glossy and forgiving at cone 10. Plus, members'' firing dates for spring."},{"from":"ambrose.keel@stannard.example","subject":"Lunch Weds?","isRead":false,"preview":"I''m in your building for the morning. Pick somewhere that does soup."},{"from":"noreply@railtickets.test","subject":"Your delay claim has been paid","isRead":true,"preview":"We have refunded 18.40 to your original payment method."},{"from":"liesel.okafor@stannard.example","subject":"slide 9","isRead":true,"preview":"The axis starts at 40 and it makes us look heroic. Can you redo it from zero?"}],"count":4}'
  - |-
    From: Peregrine Osei-Tutu
    To: Front of house
    Subject: Saturday's wedding, changes

    All,

    The couple came in last night and a few things have moved, so disregard the function sheet I sent on Monday and work from this.

    Numbers are now 112 for the meal and 150 for the evening. Table 6 goes, and its guests are split between 4 and 9. The bride's grandmother uses a wheelchair, so keep the garden ramp clear of the flower arch. Speeches will be BEFORE the starter, which means the kitchen holds until I give the nod. Do not open the bar tab until seven, whatever the best man tells you.

    The band loads in through the laundry corridor at five. Someone please prop the door and stay with it.

    Reply so I know you've read this.
    Perry
  - |-
    incident: INC-4096
    title: Badge readers offline, north building
    severity: 2
    state: resolved
    timeline:
      - "07:12 First report from cleaning staff, side entrance not responding"
      - "07:30 Security posted at two doors with a paper sign-in sheet"
      - "08:05 Door controller found without power; its UPS had failed a self-test overnight"
      - "08:40 Controller moved to a spare UPS, readers back one floor at a time"
      - "09:15 All 23 readers confirmed working"
    cause: Battery was six years old and missing from the maintenance schedule.
    people_affected: about 180
    follow_up: Inventory of small UPS units, owned by Marguerite Szabo, due end of month.
  - |-
    Thread in #grant-writing, 6 replies
    Isaura Pembleton: Funder portal says 2,000 characters for the impact section. Ours is 2,000 words. I may lie down.
    Declan Wojcik: oh no
    Declan Wojcik: cut the history of the charity, they know who we are. keep the bit about the mobile clinic and the two numbers
    Isaura Pembleton: Which two
    Declan Wojcik: 1,340 eye tests and 61% first-timers
    Nkechi Varley: I can take a pass after lunch. Give me edit rights and stay out of the doc for an hour so we don't trample each other. Also somebody needs to get the treasurer's signature today, he flies tomorrow.
    Isaura Pembleton: On my way to his office with a pen.
  - '<employee id="E-20931"><name>Lazarus Whitcombe</name><position>Senior Field Hydrologist</position><department>Catchment Monitoring</department><manager>Yolanda Prideaux</manager><hired>2017-09-04</hired><fte>0.8</fte><pattern>Mon-Thu</pattern><history><change date="2019-04-01">Regraded from 4 to 5</change><change date="2021-11-15">Transferred from Flood Forecasting</change><change date="2024-01-08">Hours reduced at own request</change></history><certificates><certificate expires="2026-03-12">Swift water awareness</certificate><certificate expires="2025-08-30">Confined spaces</certificate><certificate expires="2027-06-01">Off-road driving</certificate></certificates></employee>'
  - 'New voice message, 1 min 22 s, from Ezekiel Thrupp: Yeah hi, it''s Zeke, I''m up on the roof at the Canal Street job. So we''ve lifted the felt and it''s, um, it''s worse than the survey said. The decking''s gone soft along the whole back edge, maybe four metres, and two of the joist ends are black. I''m not putting new membrane on that. I''ve taken pictures, I''ll send them when I''ve got signal. Can you ring the client and tell her it''s two more days and probably nine hundred on top, and get her okay in an email, not just on the phone, you know what happened last time. And order six sheets of eighteen mil ply for first thing. We''ll sheet it over tonight because there''s rain coming. Right. Cheers.'
  - "{'trip': 'Rotterdam port expo', 'traveller': 'Anneliese Mwangi', 'policy_check': 'within limits', 'segments': [{'type': 'rail', 'from': 'London', 'to': 'Rotterdam Centraal', 'depart': '2025-11-03 08:16', 'coach': 9, 'seat': 44}, {'type': 'hotel', 'name': 'Hotel De Reiger', 'nights': 3, 'rate': 148.0, 'breakfast': True, 'free_cancellation_until': '2025-11-01'}, {'type': 'rail', 'from': 'Rotterdam Centraal', 'to': 'London', 'depart': '2025-11-06 17:28', 'coach': 4, 'seat': 71}], 'total_eur': 682.0, 'cost_centre': 'MKT-210', 'arranger_note': 'Anneliese, get to the station an hour early on the way home for passport control, and keep your tram receipts.'}"
  - |-
    Wiki page: Franking machine (last edited by Clementine Abara)

    The machine is in the post room, left of the pigeonholes. Collection is at 16:30 on weekdays.

    1. Weigh the item and pick the service on the screen.
    2. Enter your three-digit department code. Don't use 000, it all lands on Facilities' budget.
    3. Feed envelopes face up with the flap closed. For anything thicker than 8 mm, print a label instead.
    4. Put first class in the red bag and everything else in the green one.

    If it asks you to connect for an inspection, press Continue and wait about a minute. Keep spoiled impressions in the shoebox, because we can claim them back. When the credit drops below 50, tell Clementine rather than topping it up yourself.
  - |-
    Document: Handover before parental leave
    Owner: Rosamund Ekwueme. Shared with: Tiberius Lang

    Tiberius,

    This is everything that lives in my head and nowhere else. My last day is the 19th. After that I really am gone, so ask now.

    AUTHORS
    The lighthouse book is in second proofs. The author will try to rewrite chapter four. Let her fix errors of fact and nothing else, because the index is already made and any reflow will cost us a fortnight. She responds well to a phone call and badly to tracked changes.

    The fermentation book is late and will get later. Contract delivery was January. I have agreed to June informally, but nothing has been signed, so please get contracts to issue an amendment. Don't release the second part of the advance until the recipes have been through the tester.

    The two brothers writing on canals are not speaking to each other at present. Write to them separately, with the same wording.

    PICTURES
    Permissions are logged in the blue tab of the tracker. Eleven images are still uncleared, all from one county archive, which answers email on Wednesdays only. If you have nothing by the end of April, drop them and use the engravings in the Reserve folder, which are out of copyright.

    MONEY
    Freelance invoices come to you for coding and then go to the ledger team. Our indexer undercharges and forgets to bill; nudge her. There is about 3,200 left in the illustration budget and it does not roll over.

    MEETINGS
    You have my seat at the acquisitions meeting. Papers go in by noon the Friday before. Sales will ask for comparable titles, so have three ready and make one of them modest. Skip the Monday metadata call unless one of ours is on the agenda.

    SUBMISSIONS
    There are nine proposals in the queue. I'd turn down all but the one about hedgerows, but read them and make up your own mind. It's your list for the year, and I would much rather come back to decisions I disagree with than to a pile.

    The plant on my desk is plastic. People have watered it before.

    Ros
  - |-
    Ticket SUP-31775: Labels printing 4 mm too low since Tuesday
    Organisation: Quillfeather Seeds | Priority: High | Status: Solved

    [Wed 08:21] Barnaby Iturbe (customer)
    Every packet label from the batch screen is shifted down so the germination date is cut off. We legally can't ship without it. Nothing changed on our side that I know of. We have 900 orders waiting, please treat this as urgent.

    [Wed 08:49] Shirin Blackwood (support)
    Sorry about this, Barnaby. Could you send me a photo of a bad label next to a good one, and tell me whether it happens on both packing benches?

    [Wed 09:10] Barnaby Iturbe (customer)
    Photo attached. Only bench 2, now that you ask. Bench 1 is fine but it's slower and we can't get through the backlog on it alone.

    [Wed 09:32] Shirin Blackwood (internal note)
    We shipped nothing on Tuesday that touches templates. Logs show bench 2 moved to a newer browser version that morning. Anselm, can you try to reproduce with the 62 x 29 stock?

    [Wed 10:55] Anselm Duarte (internal note)
    Reproduced. The update reset the print dialog to default margins. Our stylesheet ought to force zero but the rule is missing from that one label size. One-line fix, will go out tomorrow. Give him the workaround meanwhile.

    [Wed 11:03] Shirin Blackwood (support)
    Found it. On bench 2, open the print dialog, choose More settings and set Margins to None. Print a single label to check before you run the batch. We'll release a fix tomorrow so that the setting no longer matters.

    [Wed 11:26] Barnaby Iturbe (customer)
    That did it. We wasted most of a roll but we're moving. Keep the ticket open until the real fix is out, please.

    [Thu 15:40] Shirin Blackwood (support)
    The fix is live, and I've added a credit for the roll to your next bill.

    Satisfaction rating: Good
  - |-
    Minutes of the Allotment Association committee, 7 October
    (retrieved from Shared drive / Governance / 2025)

    Present: Hester Malinowski (chair), Obadiah Finch (treasurer), Suki Rajaratnam (secretary) and four plot representatives. Apologies were received from the site steward.

    1. The September minutes were approved with one correction: the skip cost 240, not 420.

    2. Finance. The balance stands at 6,118.52. Water charges are up 38% on last year. The treasurer believes this is partly the dry summer and partly a leak near the lower standpipe, as the meter was seen turning at dawn with every tap closed. It was agreed to hire a listening survey at no more than 300.

    3. Waiting list. There are 47 names and the wait is about three years. Five plots were found uncultivated at the autumn inspection. Two holders have been unwell and will be offered help; the other three will receive a first letter. Vacated full plots will in future be let as halves.

    4. Bees. The application to keep two hives on plot 31 was discussed at length. Neighbouring holders have been consulted and none objects. Approved by five votes to one, with one abstention, subject to a two-metre screen and proof of insurance.

    5. Bonfires. A further complaint has come from the houses on the eastern boundary. The committee noted that the fire in question was on a permitted day but was of wet material. The rule remains as it is for this season.

    6. Seed order. The bulk order raised a discount of 22% last year and will be repeated. Forms are in the hut.

    7. Other business. The composting toilet has been shortlisted for a regional award. The committee was unsure how to feel.

    The meeting closed at 20:52. The next is on 4 November.
- kind: office_result
  language: de
  channel: tool
  texts:
  - 'Der Termin „Jour fixe Einkauf“ wurde auf Dienstag, 10:30 Uhr verschoben. 6 Teilnehmende wurden benachrichtigt.'
  - "Von: Gundula Rehbein\nBetreff: Zählerstände Halle 2\n\nHallo Herr Özdemir,\n\nfür die Nebenkostenabrechnung fehlen mir noch Strom und Gas zum 31.12. Bitte fotografieren Sie beide Zähler und schicken Sie mir die Bilder bis Mittwoch. Meine Mail von gestern können Sie ignorieren, da hing die falsche Liste an.\n\nViele Grüße"
- kind: office_result
  language: es
  channel: tool
  texts:
  - '{"tarea":"Renovar el seguro de la furgoneta","vence":"2025-09-30","nota":"Amparo, pide precio a otra correduría antes de firmar."}'
- kind: office_result
  language: fr
  channel: tool
  texts:
  - 'Message vocal de Maëlle Courtebras (38 s) : Bonjour, c''est l''étude notariale. La signature de jeudi est maintenue, mais il nous manque le diagnostic amiante du garage. Pouvez-vous nous l''envoyer d''ici demain soir ? Et pensez à apporter votre pièce d''identité, l''original. Merci, bonne journée.'
- kind: office_result
  language: it
  channel: tool
  texts:
  - 'Impossibile eliminare la cartella "Bilanci 2018": è soggetta a conservazione fino al 31/12/2028.'
- kind: office_result
  language: nl
  channel: tool
  texts:
  - "#kantine\nWiebke Terhorst 11:48: De soep is vandaag pompoen, niet tomaat zoals op het bord staat.\nJoris Baardwijk 11:50: Kan iemand een kom voor me apart zetten? Ik zit tot één uur bij een klant.\nWiebke Terhorst 11:51: Staat in de koelkast, je naam zit erop."
- kind: office_result
  language: ru
  channel: tool
  texts:
  - 'Заявка № 5127 на справку с места работы выполнена. Исполнитель: Аглая Веретенникова. Документ находится в кабинете 214.'
- kind: office_result
  language: zh
  channel: tool
  texts:
  - '{"群聊":"华东渠道组","发送人":"邵雨桐","内容":"各位，经销商返利表请在周四下班前填完，上午发的那版作废，以共享盘里的为准。"}'
- kind: office_result
  language: ja
  channel: tool
  texts:
  - "伝言メモ\n受付：14時05分\n相手：霞野精機 鵜飼様\n用件：試作ギアの納期について。戻り次第、携帯へ折り返しお電話ください。"
