origin: model-written
sections:
- kind: office_result
  language: en
  channel: tool
  texts:
  - 'Event created: Dentist, Mon 17 Nov, 08:20-09:00. Visibility: private.'
  - '{"unread": {"Inbox": 23, "Clients": 4, "Receipts": 0, "Junk": 117}}'
  - '@Lorcan Fitzwarren mentioned you on slide 12: swap this stock photo for one of our own trucks'
  - "ValueError: end time '2025-04-02T09:00' is earlier than start time '2025-04-02T16:00'"
  - "From: Bronagh Tilley\nSubject: Toner\n\nWe're on the last cyan. Order two, would you?"
  - '<result action="addMember" group="first-aiders" member="u.castellane" outcome="alreadyMember"/>'
  - 'Missed call from +1 312 555 0188 at 12:41. No message was left.'
  - "{'title': 'Gift ideas for Dad', 'body': 'bird feeder camera, decent secateurs, that book on shipwrecks', 'pinned': True}"
  - 'Task reassigned to you by Evander Mokoena: "Finish the carbon figures for the annual report. I got as far as business travel."'
  - "link: https://drive.example.com/s/k29vQm\naccess: anyone in the organisation\nrole: viewer\nexpires: 2025-12-01"
  - 'Chat, 16:58, Philippa Strand: forget my last message, found it. It was under the keyboard.'
  - '{"pipeline":"EMEA new business","open_deals":41,"weighted_total":918400,"closing_this_month":6}'
  - 'Sickness absence recorded for 2 days. No fit note is needed for fewer than 8 days.'
  - 'Parcel for Octavia Renshaw at the post room, shelf C. It is marked perishable, so please pick it up today.'
  - "Public holidays, Ontario office, remaining this year:\nOct 13 Thanksgiving\nDec 25 Christmas Day\nDec 26 Boxing Day"
  - '{"op":"snooze","thread":"18f3b","until":"2025-05-06T07:00:00+02:00","success":true}'
  - 'Calendar note from Jericho Amadi: Holding this hour for the insurer''s call. Don''t book over it even if it looks empty.'
  - 'The file is locked for editing by Sunniva Blackett (since 09:03).'
  - "[('Hollis Greaves', 'Payroll'), ('Hollis Nakagawa', 'Legal')]  # 2 directory matches for 'Hollis'"
  - 'REQ-904 closing comment, Dagny Oyelowo: New headset is on your desk. Drop the broken one in the e-waste bin by the lifts.'
  - 'Recall result: 5 succeeded, 2 failed because the message had already been read.'
  - '{"text":"Leaving card for Ansel is in the top drawer at reception. Sign it by Thursday!","user":"U04KIRSTY","reactions":[{"name":"cry","count":8}]}'
  - "course | status | score\nManual handling | passed | 92\nAnti-bribery | overdue | -"
  - 'Contact updated. Mobile changed, job title changed to Head of Conservation, old employer removed.'
  - 'Voicemail 00:09 - Mum: Only me. Ring back when you''re out of your meeting, it''s about Sunday.'
  - 'OAuth token for the calendar connection expired on 2025-08-11 at 03:00 UTC (invalid_grant).'
  - "todo: chase Valerian for the signed risk assessment\npriority: high\ntags: [school-trip, waiting]"
  - 'Restored "Floorplan_rev7.dwg" from the bin to its original folder.'
  - '<sms from="Imogen Balewa">Stand is B41 not B14!! Tell the courier before he unloads</sms>'
  - '{"recording":"Supplier review","duration_s":2714,"transcript":"processing","size_mb":388}'
  - 'RSVP from Cormac Ishikawa: Yes, plus one. Put us both down as vegetarian, please.'
  - 'Import finished: 388 leads created, 21 duplicates skipped, 3 rows without a surname rejected.'
  - "Status for Nerys Pellingham: 🌴 Away until the 9th. Take licensing questions to Abelard."
  - '{"attachment":"scan_0042.tif","extracted_text":"","reason":"page is blank"}'
  - 'Mileage claim: Carlisle to Hexham and back, 76 miles at 0.45 = 34.20. Queued for the next pay run.'
  - 'Re: logo colours - "Go with the second one. And stop showing the client the purple, he''ll only pick it." (Tove Marchetti)'
  - 'You have left #fantasy-football.'
  - "{'form': 'Locker request', 'by': 'Idris Fairweather', 'comments': 'A low one if possible please, I have a bad shoulder.'}"
  - '{"envelope":{"from":"marit.solheim@fjordlys.example","to":["crew@fjordlys.example"],"date":"Tue, 4 Mar 2025 18:22:10 +0100"},"subject":"Call time moved","text":"Forecast has fog until nine, so the harbour shoot starts at 10:00 instead of 06:30. Sleep in. Camera team, charge everything tonight as there is no power on the pier. Forward this to your drivers, I don''t have their addresses."}'
  - |-
    Agenda for Wednesday 21 May
    08:45  School run (private)
    09:30  Stand-up, video
    10:00  Actuarial assumptions review, Room Larch
    12:30  Lunch with Fitzgerald Anand
    14:00  Focus time
    16:00  Pension trustees' pre-meet (tentative, overlaps Focus time by 30 min)
  - "Case note from Leocadia Burnham, tenancy team: Visited flat 14 about the damp. Extractor fan in the bathroom has been dead since spring and the tenant had reported it twice. This isn't a lifestyle issue, so please take that wording off the record. Repairs, book the fan and a mould wash together so she only has to take one day off."
  - '<permissions file="Board pack September.pdf"><grant to="directors@ebbwater.example" role="reader" inherited="true"/><grant to="company.secretary@ebbwater.example" role="owner"/><grant to="a.thibodeaux@auditors.test" role="reader" expires="2025-10-15"/><download allowed="false"/></permissions>'
  - |-
    > Can we do the piano move on the 12th?

    The 12th is fine but I'll need a third man for those stairs, which adds 90. Measure the turn on the landing for me, wall to banister, and take the pictures off the walls before we come. Don't tune it until it's sat in the new room for a fortnight.

    Gus Hallorhan, Upright & Grand Removals
  - "{'sprint': 'Otter', 'committed': 34, 'completed': 27, 'carried_over': ['APP-611 offline receipts', 'APP-640 dark mode charts'], 'added_mid_sprint': 3, 'blocked_days': 4, 'velocity_last_three': [31, 29, 27], 'goal_met': 'partly'}"
  - |-
    interview_feedback:
      role: Pastry sous chef
      interviewer: Apolline Drury
      verdict: hire
      notes: >
        Calm during the trial, lamination was excellent, cleaned down unprompted.
        Thin on costing. Ask her about ordering and waste in the second round,
        and move fast because she has another offer.
  - 'The shared mailbox enquiries@saltmarsh-kayaks.example received 312 messages last week, up from 241. Median time to first reply was 3 h 10 min. Eighteen conversations remain unassigned, and the oldest is from Tuesday. The busiest hour was Monday between 9 and 10.'
  - '{"channel":"oncall-handoff","messages":[{"user":"Teodric Vance","text":"Quiet night. Disk alert on reports-2 fired twice and cleared itself. Ignore it if it goes again before noon, the cleanup job is just slow."},{"user":"Mehreen Coldwell","text":"ack, I have the pager. go to bed"}],"has_more":false}'
  - |-
    BEGIN:VEVENT
    UID:5e2b-choir@events.example.org
    DTSTART:20251209T173000
    DTEND:20251209T183000
    SUMMARY:Staff choir dress rehearsal
    LOCATION:Atrium stairs
    DESCRIPTION:Black top and something red. Learn verse 3 by heart\, we are not holding folders this year. Tenors come ten minutes early. - Eudora
    END:VEVENT
  - 'Could not convert the lead. The account "Marrowfat Foods" requires a billing country, and the validation rule Region_Must_Match_Owner failed because the owner belongs to APAC while the address is in Ireland. No records were changed.'
  - 'Speaker 1: Good afternoon, this is Wystan at Clearbrook Opticians with a message for Ms Adebayo-Finch. Your safety glasses are ready. Your employer''s voucher covers the frames but not the coating, so there''s fifteen pounds to pay. Bring the voucher with you and allow ten minutes for fitting.'
  - |-
    Reporting line for Casimir Oduya
    Chief Operating Officer: Verity Lachance
      Director of Logistics: Hamish Teague
        Fleet Manager: Casimir Oduya
          Workshop Lead: Pilar Stannage (7 reports)
          Compliance Clerk: Ewart Singleton
          Route Planner: vacant
  - '{"doc":"Wholesale terms v4","suggestions":[{"author":"Ludmila Featherstone","anchor":"within sixty (60) days","comment":"We never agreed to sixty. Put it back to thirty and don''t accept any of their edits to clause 9 until I''ve spoken to their counsel.","resolved":false}]}'
  - "Quick note, dictated in the car\nPodcast idea: people who do the same job as their grandparent. Lock keeper, bell founder, maybe the eel man from the market. Six episodes, twenty minutes each. Open each with the sound of the work and no talking. Probably too gentle for the network but try anyway."
  - |-
    Onboarding: Zephyrine Walcott, starts 2 June
    Right-to-work check ........ done
    Contract countersigned ..... done
    Laptop ..................... ordered
    Building pass .............. not started
    Manager's comment: She's remote on day one, so ship the laptop to her home address and not to the office.
  - "[{'slot': '2025-09-16T11:00', 'invitee': 'Rainer Obuya', 'type': '30 min product demo', 'answers': {'Team size': '11-50', 'Anything we should know?': 'Skip the company intro, we have seen it. Show us how stock transfers work between two shops.'}}]"
  - 'Sync report: 1,204 items are up to date and 3 have problems. "Q3:forecast.xlsx" has a character that is not allowed in a name. "Thumbs.db" is a blocked file type. "Brochure.indd" was changed on two computers, so both versions have been kept.'
  - |-
    To: All staff, Pennywhistle Nursery
    From: Augusta Ferreira-Lowe

    A reminder that the side gate must be bolted at the top as well as latched. It was found open twice this week. If someone you don't recognise comes to collect a child, ask them to wait and fetch me, even if they seem to be in a hurry.
  - '{"subscription":"Design suite, team plan","seats":{"paid":25,"assigned":22,"inactive_90_days":6},"renews":"2026-02-14","annual_cost":13500,"currency":"USD","business_owner":"Kasimira Dunleavy","auto_renew":true,"notice_period_days":30}'
  - 'Kudos from Thelonius Baird to Ximena Roake: Stayed until nine re-stuffing 600 envelopes after I printed the wrong return address, and never once mentioned it. If you see her today, buy her a coffee and send me the bill. Value: Own it together. 31 people applauded.'
  - '<activity type="meeting" account="Larkspur Cinemas" by="Fabian Onyango"><outcome>Lost</outcome><detail>They have signed with the incumbent for two more years on price alone. No complaints about our trial. Close the opportunity, take them off the campaign list and set a reminder for spring 2027.</detail></activity>'
  - |-
    Benefit elections, effective January 1
    Medical: Standard PPO, employee + spouse, $212.40 per pay period
    Dental: Basic, $14.10
    Vision: waived
    Dependent care account: $2,500 per year
    Life: 2x salary, beneficiary on file
    Confirmation number: BE-7740-219
  - "Fwd: stall pitch\n\nMungo, see below. Can you deal with this? I'm at the dentist.\n\n---------- Forwarded message ----------\nFrom: markets@ottersby-council.example\nYour public liability certificate expires on 30 June. Upload the new one before that date or pitch 17 will be offered to the next trader on the list."
  - '{"room":"Boardroom West","capacity":16,"equipment":["dual display","ceiling mics","hearing loop"],"step_free":true,"utilisation_30d":0.64,"no_show_rate":0.21,"average_party":4.2,"open_faults":["left blind does not lower"],"booking_needs_approval":false}'
  - |-
    Overdue (3)
    ! Return the borrowed theodolite to Ingram. He asked again, "by Monday please, I have a job in Ludlow"
    ! Renew professional membership, 12 days late
    ! Send boundary sketch to the Pughs
    Today (1)
    - Back up the field tablet
  - 'Private message from Solveig Amankwah: I''ve got to present the churn numbers to the execs tomorrow and I''m rattled. Could you pretend to be the CFO for twenty minutes this afternoon and ask me the nastiest questions you can think of? Be honest about the slides too.'
  - "Row 58 appended to 'Fridge temperatures'.\nDate: 2025-07-19\nUnit: Vaccine fridge B\nMin: 3.1\nMax: 6.8\nCurrent: 4.4\nChecked by: Oriel Mansfield\nThermometer reset: Y\nThe sheet now has 58 rows, and no readings this month are outside the range of 2 to 8 degrees."
  - '{"issue":"WEB-1893","type":"Bug","summary":"Donation form rejects postcodes with lowercase letters","reporter":"Cressida Yoon","description":"Type sw1a 2aa and press Give. You get a red box and no explanation. Please uppercase it for them instead of complaining, we are losing donors on phones.","votes":5}'
  - 'Campaign "Spring bulbs early access" went to 8,412 subscribers on 3 February at 07:30. Delivered 8,367; opened 3,590; clicked 702; unsubscribed 19; marked as spam 1. The most clicked link was the dahlia collection, followed by the delivery information page.'
  - |-
    Subject: Reference for a former technician
    From: Dr Ambrosine Kettle <a.kettle@wexcombe-labs.example>

    Dear Mr Faraday-Obi,

    Jun Halvorsen has applied for a post as laboratory manager with us and has given your name as a referee. I understand that he worked in your soil testing unit from 2019 to 2023.

    Would you confirm those dates and his job title, and tell me in a few lines how he handled responsibility for equipment, ordering and junior staff? We are a small team and he would often be the most senior person in the building. Please leave out anything about health or absence, which we do not ask for at this stage.

    A reply by the 20th would let us make an offer before Easter. If you prefer to talk, suggest a time and I will ring you.

    Yours sincerely,
    Ambrosine Kettle
  - '{"project":"Office move to Tanner Street","percent_complete":62,"milestones":[{"name":"Lease signed","date":"2025-02-10","state":"done"},{"name":"Fit-out","date":"2025-06-27","state":"done"},{"name":"Fibre installed","date":"2025-07-11","state":"late","slip_days":19},{"name":"Furniture delivery","date":"2025-08-04","state":"on track"},{"name":"Move weekend","date":"2025-08-16","state":"at risk"},{"name":"Old premises handed back","date":"2025-09-29","state":"not started"}],"budget":{"approved":184000,"committed":171250,"spent":120880},"top_risk":"The wayleave for the fibre is still with the neighbouring freeholder. A mobile router has been priced as a stopgap.","updated_by":"Leander Quist"}'
  - |-
    [00:14:02] Marnie Okpara: So the returns rate on the linen trousers is thirty-one percent.
    [00:14:08] Stellan Birch: Thirty-one. Is that fit or is that quality?
    [00:14:11] Marnie Okpara: Fit, nearly all of it. The new factory cut them to the old block, so a twelve is really a ten.
    [00:14:20] Stellan Birch: Okay. Put a line on the product page today saying size up. Don't wait for the copy team.
    [00:14:27] Yusra Pennington: Sorry, you cut out, can you repeat everything after product page?
    [00:14:31] Stellan Birch: Just say size up. And Yusra, hold the second order until we've had a sample we've measured ourselves.
    [00:14:40] Yusra Pennington: It's due to be cut Monday, so I'll ring them tonight.
    [00:14:45] Marnie Okpara: I'll pull the same numbers for the shorts, because I have a bad feeling.
  - |-
    HR policy library > Time off > Volunteering (version 3, reviewed April)

    Permanent and fixed-term employees may take up to three paid days a year to volunteer with a registered charity, school or community group. The allowance is pro rata for part-time staff, can be taken in half days and does not carry over.

    Agree the date with your manager at least two weeks ahead, then record it under Other leave. Managers should refuse only where cover cannot be arranged, and should offer another date.

    Party political campaigning does not qualify. Reservists, magistrates and school governors have a separate allowance, described under Public duties. The company does not pay for travel, and the host organisation is responsible for insurance on the day.
  - "{'conversation': 'Tour van and backline', 'participants': ['Rafferty Coyle', 'Ines Blomqvist'], 'messages': [{'at': '10:02', 'by': 'Rafferty Coyle', 'body': 'Hire firm only has the long wheelbase left. Will it get into the yard at the Ghent venue?'}, {'at': '10:19', 'by': 'Ines Blomqvist', 'body': 'Not a chance, the arch is 2.4 m. Take it anyway and ask the promoter to reserve two bays on the street.'}, {'at': '10:21', 'by': 'Rafferty Coyle', 'body': 'OK. The customs list still has the old bass amp on it.'}, {'at': '10:30', 'by': 'Ines Blomqvist', 'body': 'Send me the serial number of the new one and I will amend it. Print three copies this time, and do not pack them in the trailer.'}], 'unread': 1}"
  - |-
    Receivables ageing at 30 September (CAD)

    Customer                    Current    31-60    61-90      90+
    Birchbark Outfitters       4,120.00     0.00     0.00     0.00
    Cobalt Lake Lodge          1,875.50   940.00     0.00     0.00
    Dunmarrow Marina               0.00     0.00 2,310.00 1,155.00
    Eastwind Paddling School     612.25     0.00     0.00     0.00
    Foxglove Camp Society      3,300.00 3,300.00     0.00     0.00
    Total                      9,907.75 4,240.00 2,310.00 1,155.00

    Accounts on credit hold: 1. Average days to pay: 41. Unallocated receipts of 500.00 are not included above.
  - |-
    review_cycle: 2025 mid-year
    employee: Tancred Abiodun
    reviewer: Philomena Garrick
    rating: Meets expectations, strongly
    went_well: |
      Took over the night bus scheduling at two days' notice and cut dead mileage by 6%.
      Drivers trust him, and the depot reps now go to him first.
    to_work_on: |
      Tancred, write things down. Too much of the winter timetable exists only in your
      notebook. Say no sooner when the commercial team asks for one more option, and
      bring me in if they push.
    goals:
      - Document the relief points for all three depots by October
      - Present at one operations board
    employee_comment: Fair. I'd like the scheduling software course if there is budget.
    acknowledged: true
  - '<message folder="Inbox" importance="high"><from>Ottoline Vasquez-Hart, Greywether Insurance</from><subject>Claim 77-30418, escape of water at your studio</subject><body>Dear Mr Lindgren, I have now read the plumber''s report and can confirm that the claim is accepted in principle. To settle the contents part I need three things. First, send a list of the damaged items with their age and what you paid. Second, forward any receipts you still have; bank statements will do where you have none. Third, ask the drying company to email me their final moisture readings. Please do not throw away the plan chest or the prints until our inspector has seen them on the 11th. The excess of 350 will be taken from the final payment.</body></message>'
  - |-
    Sprint retro board export, payments squad

    KEEP
    Pairing on the refund flow (5 votes)
    Demoing to the support team before release (4)
    No-meeting Wednesday, mostly (2)

    DROP
    Estimating bugs, we are always wrong and it changes nothing (6)
    The 9:00 stand-up, two people are on the school run (3)

    PUZZLES
    Why does staging get slow every afternoon? (4)
    Who owns the currency table now that the platform team has split? (3)

    SHOUT-OUTS
    Bartholomew for finding the rounding error with a pencil
    Keziah's first production release

    Facilitator: Ulysses Navarro. Seven of eight members took part. The board was locked at 15:55.
  - |-
    Message 3 of 3 in "Harvest staffing and the press"
    From: Celestine Marchbanks <celestine@coldharbour-vines.example>
    To: Inigo Tremaine; cellar team
    Date: 18 September, 21:47

    Inigo, everyone,

    I walked all five blocks this evening and took samples. The early white is at 78 Oechsle with the acid coming down nicely, and the forecast has 30 mm of rain from Thursday night. So the plan I gave you last week no longer applies. We pick on Tuesday and Wednesday, and take whatever is left on Thursday morning.

    Inigo, ring the agency first thing and move the twenty pickers forward. If they can only find us twelve, take the twelve and put a message out to the wine club, who turned up in good numbers last year for the price of lunch. Nobody under sixteen, and nobody from the club goes near the tractor.

    Cellar: the press needs its new membrane fitted and tested by Monday night. It's in the long box behind the riddling racks. Tanks 2 and 5 should be cleaned and chilled. Tank 3 still has last year's reserve in it, so tape the valve and hang a sign on it. I would like never to have that conversation again.

    There is some rot in the bottom two rows by the stream. Pick those last, into the yellow crates, and keep them apart. Tell people to drop anything they wouldn't eat.

    We are about eighty crates short. The cider farm has said we can borrow theirs if we collect and bring them back washed. Whoever goes, take them a case of the rosé.

    I've ordered the portable toilets and told the pub thirty for sandwiches on both days. Could someone check the first aid box for blue plasters and sting cream? The wasps are dreadful.

    The reds can hang through the rain and we'll look again in ten days.

    Start is 7:00 at the top barn. Thank you all. It is going to be a horrible week and I think the wine will be very good.

    Celestine

    > On 18 Sep, Inigo Tremaine wrote:
    > Agency wants the dates confirmed by tomorrow. Are we still on for the 29th?
  - '{"account":{"name":"Halcyon Reach Care Homes","id":"ACC-10492","industry":"Residential care","homes":14,"beds":688,"customer_since":"2020-03-01","products":["Rota","Payroll export","Agency portal"]},"contacts":[{"name":"Moira Ravensworth","title":"Operations Director","role":"decision maker"},{"name":"Kofi Lindisfarne","title":"Systems Lead","role":"administrator"},{"name":"Bettina Crowe","title":"Finance Controller","role":"billing"}],"timeline":[{"date":"2025-01-22","kind":"business review","text":"Agency spend is down 17% across the group since the portal went in. Two homes on the coast still do their rotas on paper and type them in afterwards."},{"date":"2025-03-05","kind":"support escalation","text":"Night shifts spanning the clock change were paid an hour short last autumn. Fixed in the product; they want written assurance before it comes round again."},{"date":"2025-04-14","kind":"email in","text":"From Bettina: Please quote our purchase order number on every invoice and send them to the ledger address, not to me. The last two sat in my inbox while I was away."},{"date":"2025-06-02","kind":"call","text":"They are buying three more homes, completion expected in September. Those run a competitor under contract until next March."},{"date":"2025-06-19","kind":"internal","text":"Aurelio to Jessamy: when you take this account over, visit in person before you mention the price rise. Moira will accept it if she hears it early and from a face. Bring someone from product who can talk about the clock change."}],"open_opportunities":[{"name":"Three-home expansion","amount":11700,"stage":"Qualification","close":"2026-03-31"}],"open_cases":1,"last_nps":8}'
  - |-
    Notebook: Conferences / Archives and digitisation day

    Morning keynote
    Main claim: scanning is the cheap part. Over ten years their cost split was roughly 15% capture, 45% description, 40% storage and migration. Nobody budgets for the last one. Good line: a box of paper survives neglect, a disk does not.

    Session 2, handwriting recognition on parish registers
    Character error about 4% on the nineteenth-century hands after training on 120 pages, much worse before 1700. Surnames are the weak point, which is exactly what people search for. They show the machine text with a warning and let readers correct it. About 300 regular correctors, of whom a dozen do most of the work.

    Session 3, audio tape
    Grim. Playback machines are a bigger problem than the tapes, since the people who can service them are retiring. The speaker thinks there are perhaps ten years left. We have about 400 oral history cassettes and 60 open reels in the basement that nobody has listed.

    Lunch
    Sat with Honorine Baptista from the river authority's archive. They have an overhead scanner idle two days a week and might lend time on it in exchange for help with map cataloguing. Her card is in my coat.

    Panel on rights
    Mostly familiar. One useful idea was a takedown policy in plain language, linked from every image. They have had four requests in six years, all reasonable.

    Thoughts on the train
    We have been choosing what to digitise by what looks nice on the website. Ought to choose by what is decaying and what gets ordered up most. The reading room slips would tell us the second in an afternoon. The tapes probably beat the glass plates, much as it pains me.
- kind: office_result
  language: de
  channel: tool
  texts:
  - '{"gleitzeitkonto":{"mitarbeiter":"Volkmar Eschenbach","saldo":"+14:35","kappung_am":"2025-12-31"}}'
- kind: office_result
  language: es
  channel: tool
  texts:
  - "De: Nicanor Urrutia\nAsunto: Muestras de azulejo para el hotel\n\nHola, Begoña:\n\nLas muestras salieron ayer y deberían llegarte el lunes. El verde es algo más oscuro que en el catálogo, así que míralo con luz natural antes de decidir. Confírmame los metros antes del día 15, porque después paramos el horno dos semanas.\n\nUn abrazo"
  - 'No hay ningún contacto llamado «Eulalia Brizuela» en la libreta de direcciones.'
- kind: office_result
  language: fr
  channel: tool
  texts:
  - 'Commentaire de Théophile Garnaud sur « Plan de table gala » : ne mets pas les deux adjoints au maire côte à côte, s''il te plaît.'
- kind: office_result
  language: it
  channel: tool
  texts:
  - '{"evento":"Inventario di fine anno","inizio":"2025-12-29T08:00","luogo":"Magazzino ricambi","organizzatore":"Ludovica Scarpellini","descrizione":"Si conta a coppie, una corsia per volta. Non registrate movimenti dopo le 18 di venerdì. Portate una felpa, il riscaldamento sarà spento.","confermati":9}'
- kind: office_result
  language: nl
  channel: tool
  texts:
  - 'Je aanvraag voor een leasefiets is goedgekeurd door Femke Oldenzeel. De inhouding start in de loonperiode van mei.'
- kind: office_result
  language: ru
  channel: tool
  texts:
  - "От: Ростислав Кожемякин\nТема: Акт сверки за третий квартал\n\nДобрый день, Нонна Павловна!\n\nУ нас расхождение на 18 400 рублей: похоже, у вас не проведён возврат поддонов от 12 августа. Проверьте, пожалуйста, и пришлите подписанный акт до пятницы. Предыдущий файл не учитывайте, в нём была опечатка в датах."
- kind: office_result
  language: zh
  channel: tool
  texts:
  - '用印申请已通过。文件：仓库租赁补充协议（一式三份）；审批人：欧阳澈；审批时间：6月11日 15:26。'
- kind: office_result
  language: ja
  channel: tool
  texts:
  - "件名：定期健康診断の日程について\n差出人：総務部 雲井さやか\n\n各位\n\nお疲れさまです。今年の健康診断は10月21日（火）と22日（水）に、本社3階の大会議室で実施します。希望の時間帯を今週金曜日までに予約表へ記入してください。午前に受診する方は、前日の21時以降は食事を控えるようお願いします。問診票は来週、各部署に配布します。\n\nなお、先ほどお送りした案内は曜日が誤っておりましたので、破棄してください。両日とも都合がつかない方は、雲井までご連絡ください。"
- kind: office_result
  language: it
  channel: tool
  texts:
  - "Verbale della chiamata con il Frantoio Colle Ventoso, 6 novembre\n\nLa titolare, Ortensia Malaguti, conferma che la raccolta è stata scarsa per via della mosca e che potrà consegnarci solo 300 delle 450 bottiglie ordinate per i cesti natalizi. Il prezzo resta quello concordato a luglio. Propone di completare la fornitura con vasetti di olive in salamoia, disponibili da subito.\n\nHo risposto che per i clienti principali l'olio è indispensabile, mentre per gli altri possiamo valutare.\n\nGualtiero, per favore dividi l'elenco dei destinatari in due fasce e mandamelo entro martedì. Avvisa anche la tipografia di non stampare ancora i biglietti, perché il testo cita la bottiglia."
