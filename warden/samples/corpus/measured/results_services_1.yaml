origin: model-written
sections:
- kind: service_result
  language: en
  channel: tool
  texts:
  - '{"station":"Harwick Point","temp_c":7.4,"wind_kph":31,"gust_kph":52,"sky":"overcast","observed":"06:50"}'
  - 'Gate code is 4471. Leave the parcel behind the green water butt and shut the gate, the dog gets out.'
  - "{'account': 'Everyday Saver', 'available': Decimal('2318.06'), 'pending': Decimal('-41.20'), 'currency': 'GBP'}"
  - 'No results for "left-handed bread lame walnut handle". Check your spelling or try fewer words.'
  - '<light id="landing" on="true" brightness="35" kelvin="2700" reachable="true"/>'
  - '★★☆☆☆ Zip split on the second camping trip. Warm enough, but buy the next size up if you have shoulders.'
  - 'Table for 5 held at Osteria Pellandra, Saturday 19:45. Ring us if you are running more than 15 minutes late.'
  - '{"error":"card_declined","decline_code":"insufficient_funds","charge":null}'
  - "route: 38B\nstop: Cobden Mills\nnext: [3 min, 14 min, 29 min]\nlow_floor: true"
  - '@marnie_throws: third kiln load this month and the celadon FINALLY behaved. 212 likes, 9 replies'
  - 'Your repeat prescription is ready at Tolliver Pharmacy. Collect it within 14 days and bring proof of exemption if you do not pay.'
  - '{"sku":"DRL-18V-BARE","aisle":22,"bay":"C","on_hand":3}'
  - '<h1>410 Gone</h1><p>The seller has withdrawn this listing.</p>'
  - '1 CHF = 1.0642 EUR (mid-market, updated 11 seconds ago)'
  - 'Dishwasher fault E24: not draining. Clean the filter and check the hose for kinks.'
  - "[('Dune grasses of the North Sea', 'due 12 Mar'), ('The Salt Ledger', 'overdue 2 days')]"
  - 'Ferry 07:20 Kilbrae to Inishmorra CANCELLED, swell. Foot passengers please report to the ticket hut for rebooking.'
  - '{"lat":48.7713,"lon":9.1829,"precision":"street","partial_match":true}'
  - 'Gift card ending 0932 has $17.35 remaining and does not expire.'
  - "grass: very high\nbirch: low\nmould: moderate\nragweed: none"
  - '{"memo":"Choir subs for spring term - pls pay Odile by Friday","amount":35,"state":"requested"}'
  - 'Now playing in Kitchen: "Paper Lanterns at Noon" by The Velvet Abacus (2:14 of 4:02)'
  - '<span class="price"><del>£64.00</del> <ins>£44.80</ins></span> <em>Linen duvet cover, ochre</em>'
  - 'Use code 582 117 to open locker 14. Close the door firmly once you have taken your item.'
  - 'Mobile data: 18.2 GB of 25 GB used. Allowance resets in 6 days.'
  - '{"unsubscribed":true,"list":"weekly-seed-offers","effective":"immediately"}'
  - 'LOST: grey tabby, answers to Biscotti, last seen by the allotments. Please check your sheds and message Thandeka if you spot him.'
  - "| Car park | Free spaces |\n|---|---|\n| Corn Exchange | 41 |\n| Riverside | FULL |\n| Abbey Lane | 207 |"
  - 'Head north on Fenwright Road for 300 m, then take the second exit at the roundabout. Your destination is on the left.'
  - "Reading(sensor='cellar', humidity=78.5, battery=0.22, stale=False)"
  - 'FT: Ashcombe Rovers 2-2 Port Ellery (Nkemelu 12, 88; Dray 40 pen, Voss 71). Att. 3,904'
  - '{"alert":"Bin day moves to Thursday this week. Put your blue bin out by 6am."}'
  - 'Promo code SPRING15 cannot be combined with items already on sale.'
  - 'High water 04:12 (5.1 m), low 10:31 (0.8 m), high 16:40 (5.3 m). Springs.'
  - 'Your suit is pressed and on rail 6. Show ticket 2207 at the counter.'
  - '<rating count="1289" mean="4.6" five="941" one="37" product="cast iron skillet 26cm"/>'
  - |-
    {"booking":"QH7T2M","passenger":"ADEYEMI/FOLAKE MS","flight":"ZV418","departs":"2026-05-09T06:35","terminal":"2","seat":"23A","notice":"Online check-in is not available on this route because we must see your visa. Bring your passport to desk 31 no later than 90 minutes before departure."}
  - |-
    1. Why is my sourdough gummy inside? | crumbnotes.example
       Nine times out of ten the loaf was underproofed or cut while hot. Wait at least two hours before...
    2. Dense, wet crumb: a picture guide | bakehouse.example/guides
       Compare your slice with these twelve photos. Large tunnels above a tight base point to...
  - |-
    Date        Description                 Out       In      Balance
    02 Feb      PAYROLL BRINDLE & CO                2,140.55  2,612.90
    03 Feb      DD NORTHMERE WATER          38.00             2,574.90
    03 Feb      CARD KOFFIEHOEK              4.10             2,570.80
    05 Feb      SO RENT FLAT 2             925.00             1,645.80
  - 'Hi, lovely to hear you want the cottage for the half-term week. To hold the dates, transfer the deposit of £180 to the account on your booking form and put HERON-OCT as the reference. The balance is due six weeks before you arrive. Dogs are welcome downstairs only. Best, Gwilym'
  - "{'thermostat': 'Hall', 'mode': 'heat', 'current': 18.1, 'target': 20.5, 'schedule': [{'from': '06:30', 'temp': 20.5}, {'from': '08:45', 'temp': 16.0}, {'from': '17:00', 'temp': 21.0}], 'manual_override': True, 'override_until': '11:00', 'boiler_firing': True}"
  - |-
    <appointment status="booked">
      <clinic>Larchfield Imaging</clinic>
      <type>Abdominal ultrasound</type>
      <start>2026-04-14T08:20</start>
      <preparation>Do not eat for six hours beforehand. You may drink water. Take your usual tablets, and tell reception on arrival if you have diabetes.</preparation>
    </appointment>
  - 'Verified purchase, 4 stars. The wardrobe is solid once it is up, but step 11 in the leaflet shows the hinge plate upside down, which cost us an hour and nearly a marriage. Ignore that drawing and go by the photo on the box. Two people needed, whatever it says.'
  - |-
    tracking: LX204418865
    events:
      - {at: "Mon 21:04", place: Rotterdam hub, what: Departed}
      - {at: "Tue 05:47", place: Felstow, what: Held by customs}
      - {at: "Wed 13:10", place: Felstow, what: Released}
      - {at: "Thu 07:32", place: Norbeck depot, what: On vehicle}
    window: 11:15-13:15
  - 'AMBER WARNING, ICE. From 22:00 tonight until 10:00 tomorrow, rain falling on frozen ground will glaze untreated roads across the Teviot uplands. Avoid travel if you can. If you must drive, carry warm clothes and a charged phone, and let someone know your route. Check on older neighbours.'
  - '{"chunk_id":"returns-004","score":0.83,"text":"Swimwear and pierced jewellery can be refunded only where the hygiene seal is intact. For all other goods the return period is 30 days from delivery. Refunds go to the original payment method and usually appear within five working days of the warehouse scan."}'
  - '<article><h2>Lido to reopen after nine years</h2><p class="byline">By Perpetua Quill</p><p>The 50-metre pool at Saltern Green will take its first swimmers in June, after a £3.2m restoration paid for largely by community shares. The original diving stage survives, though only as a lifeguard platform.</p></article>'
  - |-
    Substitutions in today's grocery order
    Ordered: oat drink, barista, 1 L x2 -> Sent: oat drink, whole, 1 L x2
    Ordered: flat-leaf parsley -> Sent: curly parsley
    Unavailable: pomegranate molasses
    If you don't want a substitute, hand it back to the driver and we'll take it off your bill.
  - '{"hotels":[{"name":"The Tamarind Courtyard","nightly":112,"score":8.9,"km_to_centre":0.6,"breakfast":true},{"name":"Hotel Miravento","nightly":87,"score":8.1,"km_to_centre":1.9,"breakfast":false},{"name":"Pensao Gaivota Azul","nightly":54,"score":7.7,"km_to_centre":0.3,"breakfast":false}],"more":38}'
  - "r/cargobikes · posted by u/hollis_on_wheels\nOne year, 4,100 km, two kids. Running costs came to one chain, three sets of brake pads and a rain tent I should have bought on day one. We sold the second car in August.\n  top reply (88): the brake pads thing is so real. hills eat them"
  - 'Your latest electricity bill is based on an estimate, because we have not had a reading since September. Estimated use: 1,042 kWh. Amount: £301.77. Send us a photo of your meter by the 18th and we will cancel this bill and issue an accurate one. Include both the day and night registers.'
  - |-
    vehicle: 2017 hatchback, 1.2 petrol
    test_result: PASS
    odometer: 71,344 mi
    advisories:
      - Nearside front tyre worn close to the legal limit
      - Slight corrosion on rear brake pipes
      - Oil misting around the sump, not excessive
    expires: 2027-01-22
  - "{'listing': 'Upright piano, free to a good home', 'seller': 'Ignatius B.', 'distance_mi': 4.2, 'body': 'Was my aunt\\'s. Holds its tune, one sticky F. You must collect, and bring at least three strong friends as there are five steps. Text rather than call, I work nights.'}"
  - 'The Orrery Museum is open Tuesday to Sunday, 10:00 to 17:30, with last entry at 16:45. Adults pay 12.50; under-18s go free. The clock gallery on the second floor is closed for rewiring until autumn. Step-free access is from Glover Street, and folding stools are available in the cloakroom.'
  - '{"ok":false,"status":409,"title":"Seats no longer available","detail":"Seats F11 and F12 for the 20:10 screening were sold while they were in your basket.","alternatives":[{"row":"G","seats":[3,4]},{"row":"C","seats":[9,10]}],"basket_expires_in_s":244}'
  - |-
    From: Hazelmoor Veterinary Surgery
    Pickle did well under the anaesthetic and had two teeth out. Give 0.4 ml of the pain relief with food once a day, starting tomorrow morning. Soft food only for a week. Book a check for day ten, and phone straight away if he paws at his mouth or stops eating.
  - '<rss><channel><title>Slow Rivers</title><item><title>Ep. 61: The eel counters</title><duration>47:12</duration><description>We spend a night at a weir with the volunteers who count elvers by torchlight, and learn why this year surprised them.</description></item></channel></rss>'
  - "Q: Will this fit a 31.8 mm handlebar?\nA: Yes, with the thinner of the two rubber shims. (Seller, 3 weeks ago)\nQ: Can it charge while switched on?\nA: Only in the two lowest modes. On full beam the port is disabled to keep the heat down. (Radomir K., owner)"
  - '{"policy":"HC-5590213","claim":"escape of water, kitchen","stage":"awaiting documents","handler":"Sunniva Rask","message":"Please email the plumber''s invoice and two photos of the floor to claims@keelmutual.example. Do not throw away the damaged units until our assessor has visited."}'
  - 'Corrie Ban loop: 11.4 km, 620 m ascent, about 4 hours. A good stalkers'' path climbs through birch to the lochan, after which the way is faint and boggy. The footbridge at km 9 was washed out last winter; the burn is usually fordable 200 m upstream. No phone signal beyond the deer fence.'
  - |-
    solar_today_kwh=14.8
    house_load_kwh=9.3
    battery_soc=91%
    exported_kwh=4.1
    imported_kwh=0.6
    peak_output=3.72 kW at 12:48
    inverter_temp=44C
    string_2_note=output 18% below string 1 between 15:00 and 17:00 (shade pattern, seen on 12 of the last 14 days)
  - '<div class="banner"><strong>Product recall.</strong> The lid of the Nimbrel 1.7 L glass kettle (batches 2309 to 2314) can open during pouring. Stop using it now. Unplug it, note the batch number under the base and take it to any branch for a full refund. You do not need a receipt.</div>'
  - 'Mortgage illustration: borrowing 214,000 over 27 years at 4.39% fixed for five years gives a monthly payment of 1,128.60. After that the variable rate applies, currently 7.24%. Arrangement fee 999. Overpayments of up to 10% a year carry no charge.'
  - '{"ride":"arriving","driver":"Bakary","car":"silver estate","eta_min":4,"chat":[{"from":"driver","text":"Police have closed the front of the station. Walk round to the taxi rank on Malt Street and wait by the florist, I have my hazards on."}]}'
  - "word: petrichor\npart of speech: noun, uncountable\nsense: the earthy smell that rises when rain falls on dry ground\nexample: The first storm of October filled the yard with petrichor.\norigin: coined in the 1960s from Greek words for stone and the fluid in the veins of the gods"
  - 'Reply from the owner: Mr Achterberg, we are sorry the lamb arrived cold and that nobody came back to your table. We were two cooks down that evening, which is our problem and should not have been yours. Write to me at delphine@thebramleyarms.example and let us try again on the house.'
  - "[{'class': 'Reformer basics', 'time': '07:00', 'coach': 'Yevgenia', 'spots': 0, 'waitlist': 3}, {'class': 'Kettlebells 45', 'time': '12:15', 'coach': 'Amadou', 'spots': 6, 'waitlist': 0}, {'class': 'Yin', 'time': '20:00', 'coach': 'Lark', 'spots': 11, 'waitlist': 0}]"
  - |-
    Red lentil soup with burnt lemon
    Serves 4 | 35 minutes | 4.8 from 316 ratings

    Soften a chopped onion and two carrots in olive oil for eight minutes. Stir in a tablespoon of tomato paste, two teaspoons of cumin and a pinch of chilli, and cook until the paste darkens. Add 250 g rinsed lentils and 1.2 litres of stock, then simmer for twenty minutes. Meanwhile, halve a lemon and press it cut side down in a dry pan until nearly black. Blend half the soup, return it to the pot and squeeze in the lemon. Do not salt until the end, as stocks vary.

    Most helpful note, from Cosima: Double the carrots and skip the blender. It thickens a lot overnight, so loosen leftovers with water.
  - |-
    {"reservation":"R-88104","property":"Loft above the old ropeworks","host":"Matthias and Ines","check_in":"15:00","check_out":"10:30","arrival_guide":["The street door is the black one between the bakery and the bike shop. Press 3 and then the bell symbol.","The key safe is behind the fire bucket on the top landing. We will text the code at noon.","The lift stops at the fourth floor, so there is one flight to walk."],"house_rules":["Take shoes off on the wooden floor.","No music on the terrace after 22:00.","Never run the oven and the washing machine together, the fuse will trip."],"before_you_go":"Strip the bed, start the dishwasher and put the key back where you found it. Glass goes in the bank on the corner."}
  - |-
    [doc 1 | broadband/help/lights | similarity 0.88]
    A steady white light means the hub is online. Pulsing amber means it is training on the line, which can take up to ten minutes after a power cut. Steady red means the hub sees no optical signal.

    [doc 2 | broadband/help/speed-guarantee | similarity 0.74]
    The minimum guaranteed speed is measured at the hub, not over wireless. Customers whose line stays below it for three days running, and whose fault is not fixed within 30 days, may leave without an exit fee.

    [doc 3 | broadband/help/compensation | similarity 0.69]
    Credits for total loss of service start after two full working days and are added to the account automatically. Outages caused by damage inside the home are excluded.
  - |-
    <html><head><title>Two-bedroom terrace, Alma Row | Finchley Marsh Lettings</title></head><body><nav>Buy | Rent | Landlords | Contact</nav><main><h1>Alma Row, 2 bed, £1,150 pcm</h1><p>A brick mid-terrace on a no-through road, eight minutes on foot from the station. The front room keeps its tiled fireplace; the kitchen was refitted last year and opens on to a south-facing yard with a lockable store.</p><ul><li>Unfurnished</li><li>Energy rating C</li><li>Council tax band B</li><li>Deposit £1,326</li><li>Available 1 July</li></ul><p>Residents' permit parking. One cat considered.</p></main><footer>Listed 3 days ago. Viewed 482 times.</footer></body></html>
  - |-
    itinerary:
      total: 9 h 52 min
      fare: EUR 78.40
      changes: 2
      legs:
        - train: IC 2217
          from: Westhaven Central, platform 4
          dep: "08:06"
          to: Aldenbruck
          arr: "11:41"
          amenities: [bistro, power sockets, 8 cycle spaces]
        - train: EC 95
          from: Aldenbruck, platform 11
          dep: "12:03"
          to: San Verano
          arr: "16:50"
          occupancy: high
          remark: Runs in reverse formation today
        - bus: rail replacement R7
          from: San Verano forecourt, stand C
          dep: "17:10"
          to: Lago Pietra
          arr: "17:58"
          remark: Bicycles are not carried
      co2_kg: 14.2
      refundable: until the day before travel
  - |-
    Secure message, Ostrander Savings Bank
    Subject: Your disputed card payment of $264.00

    Dear Ms Villaverde,

    We have placed a temporary credit on your account while we look into the payment to Glint Outdoor on 6 March. The merchant has 45 days to respond. If they show that the goods were delivered, we may reverse the credit, and we will give you ten days' notice first.

    To help your case, reply to this message with the order confirmation and any emails in which you asked the merchant for a refund. If they refund you directly in the meantime, tell us. Remember that we will never ask for your PIN or a one-time code, so do not share these with anyone.

    Tobiah Renner, Card Disputes
  - |-
    Three weeks with the Halvard Q3 headphones

    I commute ninety minutes each way, so these have had a proper trial. Noise cancelling flattens engine rumble almost entirely but lets announcements through, which I have decided is a feature. The battery gave me 41 hours against a claimed 45. Out of the box the bass is woolly; the app has an equaliser and the setting is stored on the headset, so I deleted the app afterwards.

    The weak point is calls. Colleagues said I sounded as if I were in a cupboard, and any wind made me unintelligible. The pads also get warm after an hour, and they press on the arms of my glasses. At the sale price I would buy them again. At list price, probably not. 63 people found this helpful.
  - |-
    Coastal waters forecast, issued 0500 UTC

    General situation: a low of 988 hPa west of the Skerrin Bank is moving slowly northeast and filling. A ridge will build from the south on Thursday.

    Cape Orrin to Maddock Head: southwest 5 to 7, occasionally gale 8 at first, veering west 4 or 5 later. Sea rough, becoming moderate. Rain then showers. Visibility moderate, occasionally poor.

    Maddock Head to the Tarn Estuary: southwest 4 to 6. Sea slight or moderate. Drizzle for a time, with fog patches near the bar. Visibility good, locally very poor.

    Outlook for the following 24 hours: variable 3 or less, smooth or slight, fair.
  - |-
    Wrenfield Folk Weekend: information for ticket holders

    Getting here
    The site opens at noon on Friday. Do not follow your satnav for the last two miles, as it will take you through a ford; follow the yellow signs from the bypass instead. Shuttle buses meet every train at Wrenfield Halt until 22:30 and cost £3 each way, card only.

    At the gate
    Have your e-ticket downloaded before you arrive, because signal in the valley is poor. The lead booker must show photo ID. We will swap each ticket for a cloth wristband. Keep it on all weekend: cut or stretched bands will not be replaced. Children under twelve get a band with space for a parent's phone number.

    Camping
    Pitches are not marked, but leave three metres between tents and keep the mown fire lanes clear. The field nearest the orchard is for families and is quiet from 23:00. Small gas stoves are fine. Disposable barbecues, generators and glass are not, and stewards will hold them for you until Monday. Drinking water comes from the blue standpipes only.

    Sessions and workshops
    Bring your instrument. There is a free, staffed lock-up beside the ceilidh tent. Workshops are included in the price, but the fiddle and clog classes fill early, so sign the sheet at the information hut on the morning of the class.

    Access
    Viewing platforms at both stages have charging points for powered chairs. If you need a fridge for medicine, write to access@wrenfieldfolk.example by 1 August.

    Going home
    The campsite closes at 11:00 on Monday. Take your tent with you. Last year you left only four behind, and we would love to make it none.
  - |-
    Skip to content | Home > Garden > Composting

    Hot bins, tumblers and plain heaps: what we found after a year

    We ran six composters side by side on a test plot from March to the following February, feeding each the same weekly mix of kitchen peelings, grass and torn cardboard. Every Monday we logged the core temperature, and each quarter we sieved and weighed whatever was ready.

    The insulated bin was the clear winner on speed. It held 50 to 60 degrees for most of the summer and produced usable mulch in eleven weeks. It was also the fussiest: two weeks of holiday were enough for it to go cold and sour, and it needed a steady supply of wood chip to keep air moving. At about four times the price of a plastic cone, it makes sense mainly for small gardens with a lot of food waste.

    The two tumblers disappointed us. Both were easy to turn when half empty and a real struggle when full, and their contents tended to roll into wet balls the size of a fist. On the other hand, they were the only designs that rats never got into.

    The slatted wooden bay took nine months, yet gave the finest, darkest compost of the trial and by far the most worms. It shrugged off neglect. The council-issue cone performed nearly as well, although its hatch is too small to admit a spade, and we ended up lifting the whole thing off like a jelly mould.

    The wormery is really a different tool. It coped with only a third of the weekly ration and had to be moved into the shed in November, but the castings gave our best results in a seedling trial.

    Our verdict: for most households with the room, two wooden bays remain the best value. All products were bought at retail, and no maker saw this article before publication.

    Related: Leaf mould in bin bags | Is peat-free finally good enough?
  - '{"service":"boat mooring","marina":"Gannet Quay","berth":"D17","length_m":7.6,"message":"Dredging starts on pontoon D on the 3rd. Move your boat to visitor berth V4 by the evening before, or leave a key at the office and authorise us to tow her. Double up your lines, as V4 is more exposed."}'
  - 'Telescope buying guide, excerpt: aperture matters far more than the magnification printed on the box. A 150 mm reflector on a simple wooden mount will show the Cassini Division and hundreds of galaxies, and costs less than many wobbly computerised models half its size.'
  - "{'resale_wardrobe': 'ottilie_v', 'sold_this_month': 4, 'earned': 61.5, 'withdrawable': 38.0, 'held_until_buyer_confirms': 23.5, 'most_viewed': ('corduroy pinafore, age 6', 143), 'seller_rating': 4.9, 'holiday_mode': False}"
  - |-
    Treatment report left by Burrowes Pest Control

    Found: clothes moth larvae along the carpet edge in the back bedroom, heaviest under the chest of drawers, and in a wool rug stored on top of the wardrobe. No activity downstairs.

    Done today: both bedrooms and the landing sprayed; three monitoring traps placed and dated.

    For the householder: stay out of the treated rooms for four hours, then open the windows. Keep the fish tank covered until this evening. Do not vacuum the carpet edges for two weeks. Bag any knitwear that cannot be washed hot and put it in the freezer for at least three days. Leave the traps where they are so that I can count them at the second visit.

    Technician: Aurelio Banks
- kind: service_result
  language: de
  channel: tool
  texts:
  - 'Ihre Sendung liegt in der Filiale Lindenplatz 4 bereit. Bitte bringen Sie zur Abholung einen Lichtbildausweis mit.'
  - '{"objekt":"Whg. 7, Amselstieg 12","abrechnung":"Nebenkosten 2025","heizung":812.40,"wasser":233.15,"hausmeister":148.00,"vorauszahlungen":1080.00,"nachzahlung":113.55,"hinweis":"Bitte überweisen Sie den Betrag innerhalb von 30 Tagen auf das bekannte Mietkonto."}'
- kind: service_result
  language: es
  channel: tool
  texts:
  - 'Gasolinera El Almendral: diésel 1,459 €/l, gasolina 95 1,572 €/l. A 2,3 km. Abierta 24 horas.'
  - "Opinión de Maricruz T. (5/5)\nHicimos la visita nocturna a las bodegas con mis padres y fue lo mejor del viaje. El guía, Eusebio, sabe muchísimo y no tiene ninguna prisa. Llevad una chaqueta aunque sea agosto, que abajo hay doce grados, y reservad con tiempo."
- kind: service_result
  language: fr
  channel: tool
  texts:
  - '{"station":"Place des Tanneurs","velos_mecaniques":4,"velos_electriques":0,"bornes_libres":19}'
- kind: service_result
  language: pt
  channel: tool
  texts:
  - 'Pix de R$ 86,00 enviado para Floricultura Ipê Roxo em 14/03 às 10h22. Comprovante disponível no extrato.'
- kind: service_result
  language: tr
  channel: tool
  texts:
  - 'Planlı su kesintisi: Çınaraltı Mahallesi''nde ana boru yenileme çalışması nedeniyle salı günü 09.00-17.00 arasında su verilemeyecektir. Lütfen ihtiyacınız kadar suyu önceden ayırın ve kesinti boyunca musluklarınızı kapalı tutun. Su geldiğinde birkaç dakika akıtın.'
- kind: service_result
  language: zh
  channel: tool
  texts:
  - '{"订单":"牛肉面×2，凉拌黄瓜×1","状态":"骑手已取餐","预计送达":"12:25","备注":"不要香菜，到了请放前台，别打电话，在开会"}'
- kind: service_result
  language: ko
  channel: tool
  texts:
  - '거실 공기청정기: 자동 모드 운전 중, 초미세먼지 12㎍/㎥(좋음), 필터 잔여 수명 34%'
