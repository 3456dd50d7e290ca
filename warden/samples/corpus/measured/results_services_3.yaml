origin: model-written
sections:
- kind: service_result
  language: en
  channel: tool
  texts:
  - 'Water detected under the kitchen sink at 02:14. Turn off the stopcock and dry the sensor to clear the alarm.'
  - '{"atm":"Wexcombe High St","distance_m":140,"fee":0,"deposits":false,"audio_jack":true}'
  - 'Aurora chance tonight: Kp 5 expected around 23:00, cloud cover 20% at your saved location.'
  - "{'wishlist': 'Wedding - Imre & Saoirse', 'claimed': 27, 'unclaimed': ['pasta roller', 'picnic rug']}"
  - 'Your watch has a new battery and seals. Collect it from Abernathy Jewellers, and bring the pink slip.'
  - '<title>Just a moment</title><p>This page needs JavaScript to show live seat maps.</p>'
  - "poll: Best crisp sandwich bread?\nwhite sliced: 71%\nbaguette: 9%\nyou are all unwell: 20%\nvotes: 3388"
  - 'Standing order to Kittiwake Nursery changed from 610.00 to 645.00, first payment 1 September.'
  - '{"scooter":"K-2291","ride_min":11,"cost":3.2,"end_blocked":true,"message":"Move to a marked bay and take a photo to end your ride."}'
  - 'River Lathe at Pinder Bridge: 1.84 m and falling. Normal range 0.40 to 2.10 m.'
  - 'Did you mean: "cardamom buns near me"? Showing 14 places instead.'
  - 'FREE: about 40 jam jars, washed, with lids. On the wall outside no. 58. Help yourself but leave the crate.'
  - '<sub plan="Digital + Sunday print" paper="The Calder Courier" renews="2026-11-02" price="14.00"/>'
  - 'Security wait: North checkpoint 8 min, South 26 min, Fast Track closed.'
  - '{"game":"Hollow Orchard","download_pct":63,"remaining_gb":11.4,"playable":true}'
  - 'Driving lesson moved to 4pm Thursday. Meet Clem outside the college gates and have your provisional with you.'
  - "Probe(name='brisket', core_f=168, target_f=203, pit_f=248, stalled_for='1h10m')"
  - 'Your review of Samovar Tea Rooms is awaiting moderation and should appear within 48 hours.'
  - "hall_hire: Sat 14:00-17:00\nfee_paid: yes\nnote: Stack the chairs in fives and post the key through the vicarage door."
  - 'Split complete: Wendeline owes you 18.40, you owe Kasimir 6.15.'
  - '{"items":[],"total":0,"filters":{"pets":"rabbit","radius_km":25,"bonded_pair":true}}'
  - 'Recycling centre slot booked, 10:20 Sunday. Sort your load before you come and keep children in the car.'
  - 'Cloud photos: 187.3 GB of 200 GB used. Videos account for 122 GB.'
  - '<td>Large letter, up to 250 g</td><td>2nd class</td><td>£2.10</td><td>2-3 days</td>'
  - 'Virgo, Tuesday: an errand you have been avoiding turns out to take four minutes. Lucky colour: slate.'
  - 'New sign-in to your Harbourlight account from a tablet. If this was not you, change your password now.'
  - '{"tyres_bar":{"fl":2.4,"fr":2.4,"rl":2.1,"rr":2.4},"range_km":312,"doors":"locked","windows":"rear left ajar"}'
  - 'Allotment waiting list: you are number 19 (was 26 in January). Typical wait is two years.'
  - 'Heating oil, 500 litres, coming tomorrow. Please unlock the tank and move any cars off the drive.'
  - "streak=214 days; lesson='Welsh: at the market'; accuracy=88%; league=Amber"
  - 'Mini review: smells like a pencil case in a pine forest. Gone in three hours. I adore it anyway.'
  - '{"code":"SLOT_IN_PAST","message":"Massage bookings need at least two hours of notice."}'
  - 'Found on the 17:52 from Ludwell: child''s violin in a blue case. Quote LP-3306 at the lost property office to claim it.'
  - 'Converted 2.5 cups of plain flour to 313 g (spooned and levelled).'
  - "feeder: Mochi\nlast_meal: 07:00, 22 g\nhopper: about 3 days left"
  - 'Window cleaner came today, fronts and backs. Send £16 to the usual account when you get a sec. Cheers, Lorcan'
  - |-
    {"transfer":"T-90417722","sent":{"amount":400,"ccy":"CAD"},"receives":{"amount":16384,"ccy":"PHP"},"recipient":"Luzviminda Abrenica","method":"cash pickup","status":"ready","next":"Give the reference number to your recipient only. She must take government ID matching the name above to any partner branch within 30 days."}
  - |-
    Top stories: "four-day school week"
    Marlin County board votes 5-2 to extend trial (prairiedispatch.example, 3 h ago)
    Teacher vacancies fell, but so did maths scores, study of 40 districts finds (edubeat.example, yesterday)
    Opinion: Who is minding the kids on Friday? (thelanternpost.example, 2 days ago)
  - '<div itemscope itemtype="Product"><h1 itemprop="name">Tarnside 28 daypack</h1><p itemprop="description">Roll-top, in recycled ripstop, with a padded sleeve for a 15-inch laptop and side pockets that really do hold a litre bottle. Weighs 740 g.</p><meta itemprop="price" content="79.00"><span>Colours: moss, rust, ink</span></div>'
  - 'Campsite pitch 41, lakeside, 3 nights. This is bear country: store all food, toiletries and rubbish in the steel locker, never in your tent. Buy firewood on site instead of bringing your own. If the ranger station is closed when you arrive, go straight to your pitch and register in the morning.'
  - "{'loan': 'Graduate plan B', 'opening_balance': 28410.77, 'interest_added': 1221.66, 'repaid_via_payroll': 1464.0, 'closing_balance': 28168.43, 'rate_history': [('Apr-Aug', 4.3), ('Sep-Mar', 4.3)], 'write_off_year': 2049, 'statement_period': '2025/26'}"
  - |-
    Physio plan from Annika Thorvaldsen, week 3 (ankle)
    - Calf raises on a step: 3 x 12, lower slowly
    - Single-leg balance while brushing your teeth
    - Band turns outward: 2 x 15
    Stop if pain goes above 4 out of 10. Forget the week 1 stretches now, you no longer need them. No running until I've seen you again.
  - '{"network":"Attic-5G","clients":[{"name":"living room TV","mbps":18.2},{"name":"e-reader","mbps":0},{"name":"Caspian''s console","mbps":0,"paused_by":"bedtime schedule"},{"name":"printer","mbps":0}],"wan":{"down":472,"up":68,"latency_ms":9},"uptime_days":41}'
  - 'Went to see the flat-pack sauna everyone keeps posting. Thread. 1/ It arrives on one pallet and the driver will not take it past the kerb. 2/ "An afternoon to assemble" means three weekends. 3/ The electrician cost more than the heater. 4/ I have used it every single day and regret nothing. (@pekka_in_peckford, 1.2K reposts)'
  - |-
    <delivery type="two-person" item="American fridge freezer">
      <slot>Tuesday 12:00-16:00</slot>
      <customerNote>Use the back lane, the front steps are too steep. If I'm not home yet, knock at number 9 and Mrs Dhaliwal will let you in. Take the old one away please.</customerNote>
      <recycling paid="true"/>
    </delivery>
  - 'kb/warranty/cookware, paragraph 3: Discolouration of enamel, light scratching and small chips at the rim are considered normal wear. The lifetime guarantee covers casting flaws and enamel that lifts from the cooking surface in domestic use. It passes to anyone who receives the pan as a gift or inherits it.'
  - |-
    Fri  14/6   showers    70%  W 18 km/h
    Sat  16/7   bright     20%  NW 12 km/h
    Sun  19/9   sunny       5%  calm
    Mon  21/12  hazy       10%  SE 9 km/h
    Tue  18/13  thundery   80%  S 24 km/h
    Confidence falls after Monday, as models disagree on the timing of the front.
  - '{"return":"RMA-31870","item":"Trail shoes, 43","label_url":"https://returns.stridewell.example/l/31870","steps":"Knock off any mud, put the shoes in their box and wrap it in an outer bag. Cover the old address label with the new one. Drop it at any parcel shop by 9 May and keep the receipt."}'
  - 'Census index match: Ephraim Tolland, age 34, cordwainer, born about 1847 in Nether Sawley. Household: Keziah (wife, 31), Ada (daughter, 8), Wilfred (son, 5), and one boarder, a railway porter. The transcriber marks the surname as uncertain; it may read Tolman. Image available to members.'
  - "Notice to residents of Quarry Court\nThe lift will be out of service from 6 to 17 October while its control system is replaced. If you cannot manage the stairs, contact Evander in the estate office this week so that we can arrange help with shopping and bins. Keep the landings clear of bikes and prams during the work."
  - '[{"airline":"Corvid Air","stops":0,"duration":"2h55","price":164,"bag":"under-seat only"},{"airline":"Meridia","stops":1,"duration":"6h10","price":121,"bag":"cabin 8 kg","warning":"50-minute connection"},{"airline":"Corvid Air","stops":0,"duration":"2h50","price":98,"bag":"under-seat only","warning":"lands 01:35"}]'
  - '<blockquote class="seller-note">Each ring is made to order in my shed, so allow three weeks. Type the engraving in the personalisation box exactly as you want it, capitals and all, up to 20 characters. Not sure of your size? Order the plastic sizer first and I will knock its cost off. - Ysolde</blockquote>'
  - |-
    tax_year: 2025
    return_status: accepted
    refund:
      amount: 612.00
      stage: approved
      method: direct deposit, account ending 7754
      expected: March 18
    adjustments:
      - education credit reduced by 40.00 to match the figure reported by the college
  - 'Honest opinion of the escape room: the submarine set is gorgeous and the sonar puzzle is the cleverest I have met in thirty-odd rooms. But one padlock was sticking, and the game master took five minutes to notice us waving. Four is the right number of players; six would be a squash. We got out with 90 seconds left.'
  - "{'box': 'week 32', 'meals': ['miso aubergine', 'chicken orzo', 'black bean tacos'], 'alert': 'The recipe card for the orzo has a misprint. Use 400 ml of water, not 40 ml. Cook the chicken by Thursday, and put the ice packs out with your next box so we can reuse them.'}"
  - |-
    Reachable within 15 minutes on foot from 3 Capstan Walk:
    supermarkets 2 (nearest 4 min)
    primary schools 1 (11 min)
    doctors 0 (nearest 19 min)
    parks 3 (nearest 2 min)
    tram stops 2 (nearest 6 min)
    Walkability 78/100. The railway cuts off most routes to the east.
  - '{"status":"degraded","component":"Mobile cheque deposit","updates":[{"t":"13:40","text":"A fix is in place and the backlog is clearing. Cheques already submitted will keep their original date."},{"t":"11:05","text":"Some customers see a blank screen after photographing the back of a cheque."}]}'
  - 'Your wedding cake tasting is on the 21st at 11. We will have lemon and elderflower, brown butter, and the chocolate stout out for you. Bring a swatch of the bridesmaids'' fabric if you want the icing matched, and send your final guest count to orders@crumbandclover.example a month before the day.'
  - '<observation species="Bohemian waxwing" count="23" when="08:35" where="supermarket car park, Eskby"><remarks>Stripping the rowans by the trolley shelter, very approachable. One bird colour-ringed, red over white on the left leg. Flew off west when a sparrowhawk came through.</remarks></observation>'
  - 'Hearing aid order ready. At your fitting, audiologist Priyamvada Sen will tune both aids and pair them with your phone, so install the companion app beforehand. It helps to bring someone whose voice you know well. If you think you have wax, get it removed at least a week earlier.'
  - |-
    basket:
      - {title: "Canal Barons (board game)", qty: 1, price: 42.00}
      - {title: "Card sleeves, 100", qty: 2, price: 3.50}
    subtotal: 49.00
    shipping: 4.95
    free_shipping_gap: 1.00
    changed_since_last_visit: "Dice tray removed, no longer stocked"
  - 'Race pack, Fellside Half: you are number 1147, in the green wave at 09:40. Pin the bib to your front and do not fold it, because the timing chip is inside. Write an emergency contact on the back. There are no cups at the water stations this year, so carry your own bottle.'
  - '{"summary":"Guests mostly praise the rooftop and the staff at this hostel.","themes":{"cleanliness":{"pos":188,"neg":14},"noise":{"pos":9,"neg":97},"lockers":{"pos":41,"neg":6}},"sample_quote":"Made friends in ten minutes, slept for about the same.","period":"last 12 months"}'
  - "Card ending 6018, statement closing 27 July\nNew balance: $1,284.51\nMinimum payment: $35.00, due 21 August\nInterest this period: $0.00\nYour 0% introductory rate ends next month, after which purchases accrue at 23.9%. Autopay is off. Pay by 5 p.m. Eastern on the due date to avoid a late fee."
  - |-
    Travel advice: Republic of Sarnovia (updated 4 February)

    Entry: visitors may stay for 60 days without a visa. Your passport must be valid for six months after arrival and have two blank pages. Make sure it is stamped at land borders, or you may be fined on leaving.

    Registration: hotels register guests automatically. If you stay in a private home, go with your host to the district office within three working days.

    Money: cards are widely accepted in the capital and rarely elsewhere. Declare cash above the equivalent of 10,000 euros.

    Roads: mountain passes can close without warning from November to April. Carry snow chains and follow the instructions of local police.

    Health: keep prescription medicine in its packaging, along with a letter from your doctor.
  - |-
    {"home":"Maple Street","period":"overnight","armed":"stay","events":[{"t":"22:41","device":"keypad","event":"armed by Corentin"},{"t":"23:58","device":"garage door","event":"closed by schedule"},{"t":"01:12","device":"driveway camera","event":"motion","label":"fox","confidence":0.91},{"t":"03:30","device":"hub","event":"firmware 4.18.2 installed, offline 94 s"},{"t":"04:47","device":"upstairs smoke alarm","event":"self-test passed"},{"t":"05:55","device":"porch camera","event":"motion","label":"milk delivery","confidence":0.77},{"t":"06:32","device":"keypad","event":"wrong code, one attempt"},{"t":"06:32","device":"keypad","event":"disarmed by Maud"}],"low_batteries":["study window contact"],"alarms":0}
  - |-
    <main><h1>Getting candle wax out of a tablecloth</h1><p class="meta">4 min read</p><ol><li>Let the wax harden completely. Rubbing it while soft only pushes it into the weave.</li><li>Lift off what you can with a blunt knife.</li><li>Sandwich the cloth between sheets of plain brown paper and press with a warm iron, steam off. Move to a clean patch of paper each time until no more grease appears.</li><li>For coloured wax, dab the remaining mark with surgical spirit, testing on the hem first.</li><li>Wash as hot as the label allows, and check before drying, since heat sets any dye that is left.</li></ol><aside>Readers also liked: Red wine, and why salt is a myth</aside></main>
  - |-
    Used car report: 2019 estate, 2.0 diesel, automatic

    Keepers: 3 (the latest for five months)
    Outstanding finance: none recorded
    Stolen: not recorded
    Written off: no
    Imported: no
    Colour changes: 0
    Plate changes: 1, private plate removed in 2023

    Mileage history
    2022-03   38,112
    2023-03   55,870
    2024-04   71,209
    2025-04   69,954   <- lower than the previous reading
    2026-03   98,431

    The 2025 figure may be a typing mistake at the test station; a dealer service two weeks later recorded 86,120.

    Open recalls: 1 (coolant pump wiring, free of charge)
    Valuation: 9,850 private sale, 11,200 forecourt, 8,700 part exchange
    Insurance group: 24
  - |-
    feed:
    - who: Thessaly Community Orchard
      when: 2h
      post: Apple pressing is this Sunday from ten. Bring windfalls (no mouldy ones) and clean bottles. Share this with anyone who has a tree they can't keep up with!
      reactions: 64
    - who: Benedikt Oduya
      when: 5h
      post: Passed my forklift test at the age of 58. My daughter has made me a certificate that says Certified Lifter of Forks.
      reactions: 301
    - who: Gullwing Cycles (sponsored)
      when: null
      post: Winter service, 45 all in, until the end of the month.
      reactions: 7
    - who: Noor Haldane
      when: 9h
      post: Does anyone else's street smell of toast every night at about eleven? Three years here and I have never found the source.
      reactions: 48
    next_cursor: p2_5518
  - |-
    Hello Mr Castellanos-Byrne,

    Thanks for having me round to look at the beech. It is basically healthy, and the fungus you noticed is only on a dead limb. I suggest removing that limb and reducing the side over the conservatory by about two metres. The price is 680, including chipping and clearing up. I can leave the logs if you want them.

    As you are in a conservation area, the council needs six weeks' notice. Sign the attached form and send it back to me, and I will lodge it. Please also have a word with next door, since we would need to stand a ladder on their side for an hour or so. Nothing to pay until the job is done.

    Rhoswen, Highbough Tree Care
    (quote received through tradefinder.example, valid for 90 days)
  - |-
    [Document(page_content='A hold is kept on the pickup shelf for seven open days. Uncollected holds pass to the next reader in the queue, and no fee is charged. Members can have up to 15 holds at once, of which five may be for e-books.', metadata={'source': 'library-faq/holds', 'score': 0.81}), Document(page_content='Titles that the county does not own can be borrowed from other library services for 4.50 each. This usually takes three to six weeks. Books published in the past twelve months are not eligible but can be suggested for purchase.', metadata={'source': 'library-faq/interlibrary', 'score': 0.77}), Document(page_content='The home library van visits housebound members every fourth week with a selection chosen by staff.', metadata={'source': 'library-faq/van', 'score': 0.52})]
  - |-
    Night train to the coast: a trip report
    slowmiles.example, filed under Sleepers

    The train was already at the platform when I arrived, forty minutes early, eleven dark blue carriages of at least three different vintages. Mine dated from the eighties and smelled faintly of warm dust. The attendant, a grave man named Anselm, took my ticket, asked whether I wanted tea or coffee in the morning, and wrote the answer on his hand.

    I had paid 119 for a single compartment. For that you get a proper bed with a duvet, a basin hidden under the table, a bottle of water and a pair of slippers made for someone with smaller feet. There is one socket, above the mirror, so my phone spent the night dangling. The shower at the end of the corridor ran hot for ninety seconds at a time.

    There has been no dining car since last year's timetable change, which nobody had told the couple next door. I shared my bread and cheese with them and they shared a bottle of something made from plums, and we stood in the corridor watching the suburbs give way to beet fields.

    Did I sleep? In instalments. At about two we were shunted around a yard for half an hour while the mountain portion was detached, and the silence afterwards woke me more thoroughly than the banging had. But from four until seven I was gone, and I raised the blind on salt pans, flamingos and a sky the colour of a peach.

    We arrived 35 minutes late, which on a sleeper counts as a lie-in. Breakfast was a roll, jam and the promised coffee. Set against a flight, a taxi and a night in a hotel, I was about twenty better off, and I was swimming by half past nine.

    Comments (2)
    Orsolya: The odd-numbered compartments face the sea on the way down, for anyone choosing.
    railwaydad: Took this in 1994 and I am fairly sure I had the same slippers.
  - |-
    Your home purchase: progress update from Pellow & Strand Conveyancing
    Property: 17 Teasel Close | Matter 24-1183

    Done so far
    The local, drainage and environmental searches are back and show nothing of concern. The seller has now supplied the building regulations certificate for the loft. Your mortgage offer has arrived and runs until 30 November. We have checked the title plan against the fence line you described, and they agree.

    Still open
    The seller cannot find the guarantee for the replacement windows, and has agreed to pay for an indemnity policy instead. We are waiting for the draft. The people at the top of the chain have asked for completion on 24 October.

    What we need from you
    1. Read the enclosed report on title and tell us if anything differs from what you saw at the viewing.
    2. Sign the contract where marked, but do not date it.
    3. Sign the mortgage deed in front of a witness who is over 18 and not a relative, then post both originals to us.
    4. Ask your mother to return the gifted deposit letter, with three months of statements.
    5. Arrange buildings insurance to start on the day of exchange.
    6. Transfer the deposit of £23,500 to our client account, using the details printed in the welcome pack you collected from our office. Your bank may have a daily limit, so allow a few days.

    Staying safe
    Our bank details will not change during your purchase. If you receive any message saying that they have, do not act on it, and ring us on the number you already hold.

    Please do not give notice to your landlord or book a van until we confirm that contracts have been exchanged. Until then, either side can still change the date.

    Your contact is Marisol Etheridge, who works Monday to Thursday.
  - |-
    Compare savings accounts (table refreshed at 06:00; figures assume a deposit of 5,000)

    | Provider | Type | Rate | Interest after a year | Minimum | Withdrawals |
    |---|---|---|---|---|---|
    | Alderney Row Bank | Easy access | 4.10% | 205.00 | 1 | Unlimited |
    | Tuppence | Easy access, app only | 4.45% | 222.50 | 0 | Three a year, then the rate falls to 2.00% |
    | Coldharbour Building Society | 95-day notice | 4.55% | 227.50 | 1,000 | After notice only |
    | Ferncastle Trust | One-year fixed | 4.62% | 231.00 | 2,000 | None |
    | Ferncastle Trust | Three-year fixed | 4.20% | 210.00 | 2,000 | None |
    | Oakum Credit Union | Member saver | 3.25% | 162.50 | 5 | Unlimited, in branch or by post |

    About these results
    The Tuppence rate includes a bonus of 0.75 percentage points, which ends after twelve months. Easy access and notice rates are variable and may move at any time. Longer fixes currently pay less than shorter ones because markets expect the base rate to fall.

    All the providers listed belong to the national deposit protection scheme. Alderney Row and Tuppence share one banking licence, so balances held with the two are added together for the purpose of the protection limit.

    Interest is shown before tax. Whether any tax is due depends on your income and on interest earned elsewhere. Oakum accepts only people who live or work in its three home counties.

    How we make money: some providers pay us a fee when an account is opened through this site. That has no effect on the order of the table, which is grouped by type of access. Eleven further accounts were hidden by your filter "no linked current account required".
  - 'Babysitter request accepted by Tamsin O., Saturday 18:30 to 23:00, 13 an hour. Her message: Looking forward to meeting the twins! Write down their bedtime routine and a number for a neighbour, and show me where the inhaler is kept before you go out.'
  - '{"esim":"Andes regional, 10 GB","state":"installed, not yet active","valid_days":21,"starts":"on first connection abroad","countries":4,"hotspot_allowed":true,"voice":false,"partner_networks":["Altura Movil","Condor Cel"],"speed_after_cap_kbps":256}'
  - "Wine: Quinta do Corvo Manso tinto 2019\nCommunity score 3.9 from 2,206 ratings, average price 14.20\nMost mentioned: plum, violet, graphite\nDrinking window: now to 2029\nIn your cellar: 3 bottles, rack B\nYour last note: better on the second night, good with the mushroom pie"
  - '<balloonFlight voucher="SK-7730" launch="Hatherley meadow" meet="05:45" status="provisional">Call the pilot''s weather line after 11pm the night before, and do not set off unless the recording confirms the flight. Wear flat boots and a hat. Expect to help pack the envelope afterwards.</balloonFlight>'
  - |-
    Accepted answer (147 votes) to "Why does my induction hob click and pulse on low settings?"

    Nothing is wrong with it. Most cheaper hobs cannot run the coil below roughly 400 watts, so for anything lower they switch it on and off every few seconds, and the click is the relay. With a thin pan the contents boil and stop in time with it, while a heavy base smooths the pulses out. Two zones on the same side often share one generator, which is why the clicking gets busier when both are in use.

    A buzz or whine is a separate effect, caused by the layers of a clad pan vibrating against each other. Solid iron is nearly silent.

    answered by Leopold Nwosu, edited twice
    Comment: This explains two years of scorched porridge. - hetty_k
  - |-
    Hello from Saddleback Kennels and Cattery. Marmaduke is booked in from 2 to 16 August, in a heated pen with an outside run, at 17.50 a night.

    Email us a photo of his vaccination card by 19 July. The booster must have been given within the last twelve months, and we cannot admit him without it, even if you are on your way to the airport. Bring him in a secure carrier between 9 and 11, with a blanket that smells of home. As he is on a kidney diet, pack enough of his own food for the stay plus three days, and label it with his name.

    Give us the number of someone in this country who can make decisions if he needs a vet. Settle the bill when you collect. We post photos most afternoons, though some guests decline to pose.
  - |-
    compensation_check:
      journey: Brayford to Kelsmouth, 17:14 coach
      scheduled_arrival: "21:05"
      actual_arrival: "23:32"
      delay_minutes: 147
      cause_recorded: driver hours exceeded after a diversion
      distance_km: 286
      ticket_price: 31.00
      outcome: partly eligible
      reasoning: >
        The operator's charter refunds half the fare for arrivals more than two hours late on routes
        over 250 km. The taxi from the coach station is not covered, since local buses were still
        running at the time of arrival. The sandwich receipt falls within the refreshment allowance.
      award: {fare: 15.50, refreshments: 4.75, taxi: 0}
      paid_as: original card, within ten working days
      appeal_open_until: 2026-08-30
- kind: service_result
  language: ko
  channel: tool
  texts:
  - "[한울펜션 예약 안내]\n예약자: 서도윤 님 / 객실: 솔바람(4인) / 1박\n입실은 오후 3시, 퇴실은 오전 11시입니다. 오늘 밤 10시까지 예약금 8만 원을 입금해 주셔야 예약이 확정됩니다. 입금자명이 예약자와 다르면 미리 문자로 알려 주세요. 바비큐를 이용하실 분은 도착 한 시간 전까지 신청해 주시고, 세면도구는 개별 지참 바랍니다. 겨울철에는 진입로가 미끄러우니 천천히 올라오세요."
- kind: service_result
  language: ar
  channel: tool
  texts:
  - '{"المتجر":"خياطة دار الريحان","الطلب":"تفصيل ثوبين من القطن","الحالة":"جاهز للقياس الأخير","المتبقي":"١٨٠ ريالاً","ملاحظة":"يرجى الحضور إلى الفرع بعد الرابعة عصراً وإحضار الحذاء الذي ستلبسه مع الثوب لضبط الطول، وسداد المبلغ المتبقي عند الاستلام."}'
- kind: service_result
  language: tr
  channel: tool
  texts:
  - "{'nöbetçi_eczane': 'Defneli Eczanesi', 'uzaklık_km': 1.4, 'kapanış': 'yarın 08.30'}"
- kind: service_result
  language: pl
  channel: tool
  texts:
  - 'Znaleziono 3 ogłoszenia dla „wózek bliźniaczy” w promieniu 20 km. Ceny od 450 do 1200 zł.'
- kind: service_result
  language: es
  channel: tool
  texts:
  - |-
    Cómo cuidar un limonero en maceta | balconverde.example

    El limonero necesita al menos seis horas de sol directo y un tiesto con buen drenaje. Riega solo cuando los primeros tres centímetros de tierra estén secos y vacía siempre el plato, porque las raíces no soportan el encharcamiento. De marzo a septiembre, abona cada quince días con un fertilizante para cítricos.

    Si las hojas amarillean pero los nervios siguen verdes, lo más probable es que le falte hierro, algo habitual donde el agua es muy dura. Que se caigan muchos frutos pequeños en junio es normal: el árbol se queda con los que puede alimentar. En invierno, arrímalo a una pared orientada al sur y cúbrelo las noches de helada.
- kind: service_result
  language: de
  channel: tool
  texts:
  - 'Wärmflasche mit Strickbezug, 2 l: 12,95 €, lieferbar in 2–3 Werktagen.'
- kind: service_result
  language: fr
  channel: tool
  texts:
  - '<remboursement organisme="Mutuelle des Trois Rives"><soin>Consultation de dermatologie du 8 janvier</soin><paye>60,00 €</paye><regimeObligatoire>20,05 €</regimeObligatoire><mutuelle>31,45 €</mutuelle><resteACharge>8,50 €</resteACharge><virement>effectué le 15 janvier</virement></remboursement>'
- kind: service_result
  language: pt
  channel: tool
  texts:
  - 'Vacina da gripe marcada para dia 9, às 11h, no Centro de Saúde da Ribeirinha. Traga o boletim de vacinas e venha de manga curta.'
- kind: service_result
  language: zh
  channel: tool
  texts:
  - '云栖燃气提醒：本周六上午将上门进行年度安全检查，请留人在家，并提前清理燃气表周围的杂物。检查不收取任何费用。'
