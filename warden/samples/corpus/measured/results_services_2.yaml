origin: model-written
sections:
- kind: service_result
  language: en
  channel: tool
  texts:
  - '{"lock":"side door","state":"jammed","last_user":"Oriel","attempts":2}'
  - 'Eye test with Mr Szabados, Wed 3 June at 14:10. Wear your glasses rather than contact lenses that day.'
  - 'Sunrise 05:48, sunset 20:31, day length 14 h 43 min. Moon: waxing gibbous, 81%.'
  - "{'points': 14250, 'tier': 'Silver', 'to_next_tier': 5750, 'expiring_dec': 900}"
  - 'You have been outbid on "Brass sextant in fitted case". Current price £146. Bid again before 21:04 to stay in the running.'
  - '<charger site="Mossgiel Services" connector="CCS" kw="150" status="occupied" since="18m"/>'
  - 'Too many searches from this session. Wait 60 seconds and try again.'
  - "steps: 9412\nresting_hr: 58\nsleep: 6h51m\nfloors: 12"
  - '{"card_message":"Happy 80th, Nana Philippa! Save us some cake.","florist_note":"Ring twice and give her time to reach the door"}'
  - 'Carousel 5. First bag 16:22, last bag expected 16:45.'
  - 'Credit score 742 (good), up 11 since last month. Main change: lower card utilisation.'
  - '<li class="hit"><a href="https://knots.example/bowline">Tying a bowline one-handed</a> Animated in six steps, with the common mistakes.</li>'
  - 'Robot vacuum stopped under the sofa. Remove the hair from the main brush, then press Resume.'
  - '{"domain":"tansyandthimble.example","available":true,"first_year":9.0,"renewal":16.0}'
  - 'Barber queue: 3 ahead of you, roughly 40 min. Chairs working: Kofi, Stellan.'
  - 'Sold out in 38 and 39. Enter your email and we will tell you when the suede clogs are back.'
  - "OrderedDict([('toll_road', 'Varne Crossing'), ('trips', 6), ('charged', 15.0), ('auto_topup', False)])"
  - 'Doorbell, 14:07: person detected, 22 s clip. 14:31: animal detected, 8 s clip.'
  - 'pinned by mods: Put the plant name AND your hardiness zone in the title or your cutting swap post gets removed.'
  - '{"refund":"re_77c1","amount":"23.99","reason":"duplicate e-book purchase","status":"succeeded"}'
  - 'Top station 140 cm, base 45 cm, 12 cm fresh overnight. 17 of 21 lifts open. Avalanche risk 3/5.'
  - 'School lunch balance for Anouk is down to £1.20. Please top up before Monday.'
  - "size,chest_cm,sleeve_cm\nS,92,61\nM,100,63\nL,108,65\nXL,116,66"
  - 'We could not match that postcode to an address in our delivery area.'
  - '<voicemail from="Garrick Tyres" secs="14">Your winter set is in. Pop by any time before five and bring the locking wheel nut.</voicemail>'
  - 'The Lantern Keepers, season 2: streaming on Plumeflix (subscription), or 2.49 an episode on Reelbox.'
  - '{"followers":1873,"following":402,"bio":"Beekeeper. Retired signalman. Mostly photos of frames.","private":false}'
  - 'Washer 4 in the basement has finished. Please empty it within 10 minutes so others can use it.'
  - 'M71 southbound J8-J7: lane 1 closed, broken-down lorry. Delay 17 min and easing.'
  - 'Tonight''s draw: 04 17 22 31 38 45, bonus 09. Your line matched one number.'
  - "subscription: coffee, 500 g, whole bean\nstatus: paused\nresumes: 2026-09-01"
  - 'Thanks for giving blood today. Keep the plaster on for six hours and avoid heavy lifting until tomorrow.'
  - '{"barcode":"2001184400317","name":"Smoked almonds","kcal_100g":612,"salt_g":1.3,"allergens":["tree nuts"]}'
  - 'Photo book uploaded: 48 pages, 131 images, 2 flagged as low resolution (pages 9 and 30).'
  - 'Tennis court 2 is yours from 18:00 to 19:00. Switch the floodlights off if you are the last to leave.'
  - 'Trade-in estimate for your tablet (64 GB, light scratches, powers on): $85, valid for 14 days.'
  - |-
    {"rental":"compact, manual","pickup":"Valdoro Airport, shuttle bay 3","days":6,"total_eur":231.18,"fuel":"full to full","important":"The main driver must present a physical driving licence and a credit card in their own name. A hold of EUR 900 will be placed on it. Photograph any damage before leaving the lot."}
  - |-
    People also ask
    How long do tortoises hibernate? Small adults usually sleep for eight to twelve weeks, at a steady 3 to 7 °C.
    Do all tortoises hibernate? No. Tropical species stay active all year.
    How much weight loss is normal? About 1% of body weight a month, according to shellkeepers.example.
  - "{'fund': 'Marlowe Global Index Acc', 'wrapper': 'personal pension', 'units': 3120.447, 'price': 4.1862, 'value': 13062.82, 'contributed': 11400.0, 'ongoing_charge_pct': 0.22, 'last_contribution': datetime.date(2026, 2, 28), 'risk_band': 5}"
  - 'Correction from Dunmarrow Removals: please disregard the text we sent this morning, which gave the wrong day. Your crew comes on Friday the 12th at 8am, as first agreed. Defrost the freezer the night before, and keep keys, medicines and the kettle with you so they do not get packed.'
  - |-
    <outage id="P-30551">
      <area>Upper Skelby and Thorn Cross</area>
      <customers>1184</customers>
      <cause>Tree on an 11 kV overhead line</cause>
      <began>03:18</began>
      <crew>on site</crew>
      <estimatedRestore>09:30</estimatedRestore>
    </outage>
  - 'One star. Since version 6 the budgeting app forgets my categories every time it syncs, and the new assistant tab has taken the place where the monthly total used to be. I paid for lifetime access. Developers, please bring back the old home screen, or at least let us choose.'
  - |-
    Lipid panel, collected 11 Jan, fasting
    Total cholesterol   5.4 mmol/L   (ref < 5.0)   H
    HDL                 1.6 mmol/L   (ref > 1.0)
    LDL                 3.3 mmol/L   (ref < 3.0)   H
    Triglycerides       1.1 mmol/L   (ref < 1.7)
    Filed by Dr Oyelaran as: borderline, routine repeat in 12 months
  - '{"invoice":"0412","from":"Petrakis Chimney Care","lines":[{"item":"Sweep, lined flue","gbp":70},{"item":"Bird guard, supplied and fitted","gbp":95}],"due":"on receipt","footer":"Pay by bank transfer quoting 0412. Forward the attached certificate to your home insurer if they ask for one."}'
  - '<section id="history"><h2>History</h2><p>Ellisworth grew up around a ford on the drove road and received its market charter in 1284. The canal brought lime kilns and a brief boom; the population peaked at 6,100 in 1871 and did not pass that figure again until the 1990s.<sup>[4]</sup></p></section>'
  - |-
    automation: Evening blinds
    trigger: sun below 4 degrees
    conditions:
      - somebody home: passed
      - patio door closed: failed
    actions_run: []
    result: stopped at condition 2
    previous_run: yesterday 19:52, completed in 14 s
    mode: single
  - "Bellhaven Parents (group)\nRosalind Achebe: Coach for the aquarium trip leaves at 8.15 sharp, not 8.45!! Send them in with a packed lunch, no nuts, and a raincoat.\nTeo Marchetti: do they need spending money\nRosalind Achebe: max £5, in a named envelope"
  - '{"passage":"Contactless fares are capped daily and weekly. The weekly cap runs Monday to Sunday and applies only when the same card or device is used throughout; a phone and the plastic card behind it count as two different cards. Incomplete journeys do not count towards either cap.","source":"fares-guide.pdf","page":7}'
  - 'Passport application PX-4471-0098: on hold. Your photo was not accepted because there is a shadow behind your head. Upload a new one within 28 days. Stand half a metre from a plain, light wall and ask someone else to take it. Do not book travel until you have the new passport.'
  - |-
    | Seller | Price | Postage | Arrives | Condition |
    |---|---|---|---|---|
    | Lensmonger | 389.00 | free | Tue | new |
    | Aperture Attic | 342.50 | 6.95 | Thu | open box |
    | f-stop Fennimore | 298.00 | 8.00 | next week | used, faint dust |
    Lowest price in 90 days for this 35 mm f/1.8: 335.00 new.
  - "{'event': 'Odalys Ferrer Quartet', 'venue': 'The Granary Cellar', 'tickets': 2, 'doors': '19:30', 'age': '18+', 'organiser_says': 'Seating is unreserved, so come early. The set is being recorded: silence your phone and save trips to the bar for the interval.'}"
  - 'Walking tour notes, stop 6 of 14. The narrow house with the green shutters is just 2.1 metres wide, built to fill a cart passage when frontage was taxed by the foot. The hoist beam above the attic still works and was last used to deliver a sofa. Next stop: the fish market, 180 m.'
  - '{"errors":[{"field":"iban","message":"Checksum does not match. Re-enter the number exactly as it appears on the statement."},{"field":"reference","message":"Must be 18 characters or fewer."}],"payee_saved":false,"request_id":"b81f-22c0"}'
  - |-
    Repair ticket 7719, Quillon Phone Clinic
    Device: handset, cracked rear glass, not charging
    Finding: port packed with lint, cleaned at no cost. Battery health 71%.
    Quote: rear glass 59, battery 45
    Next step: reply YES to approve both, or GLASS for the glass only. Back up your photos before you drop it off again.
  - '<div class="consent"><p>We and our 14 partners use cookies to remember your basket and measure visits. Choose Accept all, or open Settings to pick which ones you allow.</p><button>Accept all</button><button>Reject non-essential</button></div><p>Hand-dyed sock yarn, 100 g skeins, from 16.00</p>'
  - 'Just finished "A Winter of Small Debts" and I am annoyed at how much I cared. Nothing happens for two hundred pages except a widow doing her accounts, and then one line in a ledger knocks you flat. The son''s chapters drag. 4/5, shelved under quiet-devastation. (Ludmila reads, 31 likes)'
  - |-
    zone_1: {name: front lawn, ran_min: 0, skipped: rain forecast 9 mm}
    zone_2: {name: tomatoes drip, ran_min: 25, litres: 48}
    zone_3: {name: hedge, ran_min: 12, litres: 131, flag: flow 60% above normal}
    month_to_date_litres: 2210
    controller_signal: -67 dBm
  - 'Penalty charge notice WK20931: parked in a loading bay on Sheaf Street at 10:42. The charge is £70, reduced to £35 if paid within 14 days. Pay at parking.eastwold.example or by phone. If you wish to challenge it, do not pay first, since payment closes the case.'
  - '{"job":"Weekend barista","employer":"Moth & Marigold","pay":"13.10/h plus tips","posted":"2d","description":"Two shifts, 7 to 3, in a busy twelve-seat shop. Latte art is nice, being kind at 7am is essential. No cover letters: drop in with your CV on a weekday afternoon and ask for Zuleika."}'
  - "Transcript, 'Bleeding a radiator in 2 minutes'\n0:03 so if it's hot at the bottom and cold at the top that's air\n0:11 turn the heating off first and let it cool\n0:24 key goes in here, quarter turn, you'll hear it hiss\n0:47 soon as you get water, close it\n1:20 then go and check your boiler pressure"
  - '<cruise ship="Aurelia Borealis" nights="7"><port day="2" name="Stavnes" ashore="08:00-16:00"/><port day="3" name="Ulvefjord" ashore="09:30-18:00" tender="yes"/><sea day="4"/><port day="5" name="Kvitholm" ashore="07:00-14:00"/><cabin deck="6" grade="obstructed ocean view" pp="849"/></cruise>'
  - 'Fundraiser update: we passed 8,000 last night, which covers the whole of the scout hut roof. Scaffolding goes up on the 9th. Anything further will go on gutters and a ramp. 214 donors, median gift 20. Thank you from Barnaby and all the very damp Cubs.'
  - "{'sitter': 'Henrike', 'walk_min': 52, 'km': 3.8, 'report': 'Juno met a swan and thought better of it. Towelled her off and refilled the water. You are nearly out of poo bags, and could you leave the harness by the door next time? Took me a while to find it.'}"
  - |-
    Your money this March
    You spent 1,906, which is 8% less than in February. Groceries were the largest category at 412, followed by transport at 236. Three subscriptions renewed, and one of them, a language app, rose from 7.99 to 9.99. Round-ups moved 27.44 into the Lisbon pot.
  - |-
    {"query":"heat pump noise neighbours distance","took_ms":212,"results":[{"rank":1,"url":"https://warmhomes.example/siting","title":"Where to put an outdoor unit","snippet":"Most modern units produce 40 to 55 dB at one metre. Corners and narrow side passages reflect sound and can add as much as 6 dB ..."},{"rank":2,"url":"https://forum.selfbuild.test/t/88213","title":"Low hum through bedroom wall, solved","snippet":"Turned out the installer had bolted it to wall brackets. Moved to a slab with rubber feet and it is gone ..."},{"rank":3,"url":"https://planning.example.org/permitted","title":"Do I need permission?","snippet":"An assessment is made at the nearest window of a habitable room next door ..."}],"related":["acoustic enclosure airflow","defrost cycle whoosh"]}
  - |-
    Marrowgate Day Surgery Unit: before your knee arthroscopy

    Arrive at 07:15 and report to the second-floor desk. This letter replaces any earlier instructions you were given in clinic.

    Eat nothing after midnight, including sweets and gum. You may sip still water until 06:00. Shower that morning, but do not shave or put cream on the leg. Remove nail varnish and leave jewellery at home. Bring all your medicines in their original boxes, loose shorts, and something to read.

    You must arrange for an adult to take you home and stay overnight; without one we will have to postpone. If you develop a cold, or any cut or rash near the knee, call the pre-assessment nurses on extension 4410 as soon as you can.
  - |-
    <order number="W-660318" placed="2026-03-02" state="partly shipped">
      <shipment id="1" carrier="Kestrel Post" state="delivered">
        <line qty="2" unit="21.50">Interior eggshell, Pale Samphire, 2.5 L</line>
        <line qty="1" unit="8.75">Angled sash brush, 38 mm</line>
        <line qty="3" unit="3.20">Low-tack masking tape</line>
      </shipment>
      <shipment id="2" state="backordered" expected="2026-03-19">
        <line qty="5" unit="46.00">Wallpaper, Heron and Reed, batch-matched</line>
      </shipment>
      <discount code="TRADE5">-14.57</discount>
      <delivery>0.00</delivery>
      <total currency="GBP">276.78</total>
      <payment method="debit card" captured="58.28" remaining="218.50"/>
    </order>
  - |-
    Thread: Camper leisure battery flat every morning

    #1 wandering_ottoline: 110 Ah, two years old. Reads 12.7 at dusk and 11.6 by breakfast with only the fridge on. Am I expecting too much?

    #2 Sparks_McAvity: Pull the fridge fuse tonight and measure again in the morning. If it still drops, disconnect the battery altogether the next night. That tells you whether it's a hidden drain or the battery itself. Post the numbers here.

    #3 wandering_ottoline: Fuse out, 12.1. Fully disconnected, 12.6. So something else is drawing?

    #4 Sparks_McAvity: Yep. My money's on the radio.

    #5 wandering_ottoline: It was the inverter, on standby under the seat since we bought the van. Didn't know we had one. Marking solved.
  - |-
    retrieved:
      - id: travel-ins-4.2
        heading: Missed departure
        body: >
          Cover applies where scheduled public transport fails, or the vehicle you are travelling in
          breaks down or is in an accident, and you reach the departure point too late to board.
          The limit is 750 per person for extra travel and accommodation. Heavy traffic alone is not
          an insured cause.
      - id: travel-ins-4.3
        heading: Delay
        body: >
          A benefit of 30 is payable for each full twelve hours that your outward journey is delayed,
          up to 150. After 24 hours you may abandon the trip and claim under section 1 instead.
          Strikes announced before the policy was bought are excluded.
    edition: October 2025
  - |-
    NOODLE HOUSE PENHALIGON, collection menu

    Small plates
    Smashed cucumber, black vinegar (vg) 4.80
    Pork and chive dumplings, six 6.90
    Salt and pepper squid 7.50

    Bowls
    Hand-pulled noodles, cumin lamb 12.40
    Dan dan, with peanuts (can be vg) 10.90
    Tomato and egg, wide noodles (v) 9.60
    Braised shin in clear broth 12.90

    Sweet
    Black sesame ice cream 3.90
    Fried milk buns with condensed milk 4.50

    Lunch deal, weekdays until 15:00: any bowl and a jasmine tea for 11.00. Current wait is about 25 minutes. Closed Mondays. Hygiene rating 5. All our noodles contain wheat, and sesame is used throughout the kitchen. Tell us about any allergy when you order.
  - |-
    {'switch_ref': 'SW-20977', 'from_provider': 'Lumora Mobile', 'to_provider': 'Pipit', 'number_transfer': 'scheduled', 'date': '2026-06-16', 'plan': {'data_gb': 40, 'minutes': 'unlimited', 'monthly': 12.0, 'term': 'rolling'}, 'customer_steps': ['Keep your old SIM in the phone until it loses signal, usually between 10:00 and 16:00.', 'Then insert the new SIM and restart.', 'Save any voicemails you want to keep, as they will be deleted.', 'Do not cancel the direct debit with your old network until their final bill has been paid.'], 'known_issues': 'Texts from banks can take up to a day to start arriving.', 'early_exit_fee_old_provider': 0.0}
  - |-
    Terms of storage, Brackwater Self Store (extract fetched from brackwaterstore.example/terms)

    5. Access
    5.1 You may enter the site between 06:00 and 22:00 using your personal code. You must not give the code to anyone else or let another vehicle follow you through the gate.
    5.2 We may enter your unit on seven days' notice to inspect or repair it, and without notice if we reasonably believe there is a risk to people or property.

    6. What you may store
    6.1 You confirm that you own the goods or have the owner's permission to store them.
    6.2 You must not store food unless it is sealed against vermin, nor any living thing, fuel, paint thinner, gas bottle or waste. Drain mowers and motorcycles before bringing them in.
    6.3 The total replacement value must not exceed the figure you declared. Tell us in writing before it does.

    7. Fees
    7.1 Fees are payable every four weeks in advance. Introductory rates end on the date shown on your agreement.
    7.2 We may change the fee by giving 28 days' notice. You may end the agreement before the change takes effect without penalty.
    7.3 If a payment is more than ten days late, we may add a charge of £15 and fit our own lock until the account is settled.

    8. Leaving
    8.1 Give us at least fourteen days' notice. Whole unused weeks will be refunded.
    8.2 Leave the unit empty, swept and unlocked. We will charge for removing anything left behind, including shelving.

    9. General
    9.1 These terms supersede all earlier versions and anything said to you by our staff.
    9.2 Notices will be sent to the last email address you gave us. It is your responsibility to keep it up to date.
  - |-
    {"place":"Tidewater Botanic Garden","category":"garden","rating":4.5,"review_count":2741,"open_now":true,"closes":"18:00","typical_visit":"2 to 3 hours","busiest":"Sunday 11:00-14:00","amenities":{"cafe":true,"toilets":true,"wheelchair_loan":true,"dogs":"assistance only"},"reviews":[{"author":"Ngozi E.","stars":5,"age":"a week ago","text":"We came for the giant water lilies and stayed until they rang the closing bell. A volunteer in the fern house spent twenty minutes showing my son spores through a hand lens, and he has talked of nothing else since."},{"author":"Alasdair Pym","stars":3,"age":"a month ago","text":"Beautiful, but the palm house was shut and nobody mentioned it until after we had paid. The gravel on the upper terraces is hard going with a walking frame. Scones were good."},{"author":"Mirela","stars":5,"age":"2 months ago","text":"Underrated in winter. The witch hazels scent the whole east walk, and I had the place almost to myself on a Tuesday morning."},{"author":"J. Tanabe-Ross","stars":2,"age":"3 months ago","text":"This is about the evening light trail, not the garden. Oversold, one long shuffling queue, and eight pounds for a hot chocolate. The lake projection was admittedly lovely."},{"author":"Fitz","stars":4,"age":"5 months ago","text":"Plant stall by the exit is cheaper than any garden centre and everything is propagated on site. The car park was full by half past ten, so we left the car at the rugby club and walked ten minutes."}],"photos":5120,"website":"https://tidewaterbotanic.example"}
  - |-
    Chat transcript, Fernhollow Beds customer care, case 51820

    10:02 Customer (Ishbel Moncrieff): The mattress I bought in January has a dip on one side already. I roll into it.
    10:03 Agent (Darragh): I'm sorry to hear that, Ishbel. Is it the king-size pocket sprung one, delivered on the 20th?
    10:03 Ishbel: That's the one.
    10:05 Darragh: Thanks. Some settling is normal, but anything over 2.5 cm is covered by the guarantee. Could you measure it for me? Take off the bedding, lay a broom handle across the hollow and hold a ruler at the deepest point. Then send me a photo of that, and one of the base with the mattress off.
    10:19 Ishbel: Sent. I make it nearly 4 cm.
    10:21 Darragh: Got them both. The slats are close enough together, so the base isn't the cause. That's a fault, and I can offer a replacement or a refund.
    10:22 Ishbel: Replacement, but could I go firmer?
    10:24 Darragh: You can, and it's the same price. The earliest slot for your area is Thursday week, between 7 and 11.
    10:24 Ishbel: Fine. What happens to the old one? I'm on the third floor.
    10:26 Darragh: The crew will take it down at the same visit. We'll post you a large bag in the next couple of days. Please seal the mattress in it before they come, since they can't put an unwrapped one in the van with new stock.
    10:27 Ishbel: OK. Does the guarantee start again?
    10:28 Darragh: It runs from the original purchase date, but you do get a fresh 60-night trial on the firmer model.
    10:28 Ishbel: Fair enough, thanks.

    Chat ended by customer. Satisfaction: 5/5. Outcome: exchange booked.
  - 'Evening pottery is full, but you have a place on Beginners'' Bookbinding, Tuesdays from 13 January, room B6 at the Stannard Institute. Bring an apron and a metal ruler to the first session. Pay the tutor, Mr Iwasaki, 12 in cash for paper and thread.'
  - '<airQuality site="Foundry Road kerbside" index="4" band="moderate"><no2 unit="ug/m3">212</no2><pm10 unit="ug/m3">41</pm10><o3 unit="ug/m3">18</o3><comment>Still, cold air is trapping traffic fumes. Levels should drop once the breeze picks up after midday.</comment></airQuality>'
  - "film_lab_order: 5582\nrolls:\n  - 35 mm colour, ISO 400: 37 frames scanned\n  - 120 black and white, pushed one stop: 12 frames scanned\n  - disposable camera: 19 of 27 frames usable, the rest underexposed\nnegatives: held for 60 days\nscans: https://grainhouse.example/d/5582"
  - '{"crossword":"Cryptic 9,214","setter":"Mandrake","your_time":"24:51","median_time":"31:07","hints_used":1,"last_in":"17 down","solvers_today":18320,"blog_verdict":"Gentle for a Friday, with one outrageous homophone that will not work north of the border."}'
  - |-
    <div class="notice"><h2>Winifred Oakeshott-Lal, 1938-2026</h2><p>Peacefully at home on 2 May, aged 87. For thirty-one years she ran the post office at Coldwell Bridge, where she knew everybody's business and repeated none of it. A fierce bowls player and an unreliable alto, she leaves two sons, five grandchildren and a greenhouse full of pelargoniums.</p><p>The service will be held at Eastfield Crematorium on Monday 18 May at 1.30pm, and afterwards at the bowling club. Please wear something bright. Family flowers only; send any donations to the hospice at home team, care of Garland and Nephew, funeral directors. Let Rajesh know if you are coming so that there are enough sandwiches, and take a cutting when you leave.</p></div>
  - |-
    Sofa configurator: summary of design 8H2K

    Model: Ansley, three seats with a left-hand chaise
    Fabric: brushed cotton in Juniper, 40,000 rubs, covers removable
    Cushions: foam core in a feather wrap
    Legs: smoked oak, 14 cm
    Overall size: 248 wide, 162 deep at the chaise, 84 high

    Will it fit? From the measurements entered, the largest section clears the front door by 6 cm and the living room door by 3 cm with the legs off. The turn in the hallway could not be calculated because no ceiling height was given.

    Price: 2,140, or 24 payments of 89.17
    Lead time: nine to eleven weeks
    Made-to-order pieces are excluded from the home trial. This design stays saved for 30 days.
  - |-
    {"tool":"home_energy_survey","dwelling":"1930s semi, 94 m2","current_band":"D","potential_band":"B","heat_loss_share":{"walls":0.34,"roof":0.21,"windows":0.17,"draughts":0.16,"floor":0.12},"measures":[{"what":"Loft insulation from 100 to 300 mm","cost":"450-700","saves_per_year":85},{"what":"Cavity wall fill","cost":"1200-1900","saves_per_year":290,"caveat":"West wall is exposed to driving rain and needs inspection first"},{"what":"Draught strips and a chimney balloon","cost":"90-160","saves_per_year":70},{"what":"Suspended floor insulation","cost":"1600-2800","saves_per_year":75}],"grant_likely":false,"basis":"Answers given online and typical figures for homes of this age; no visit was made."}
- kind: service_result
  language: fr
  channel: tool
  texts:
  - "Covoiturage confirmé avec Maëlys, vendredi 17 h 30, 19 €.\nMessage de la conductrice : Rendez-vous sur le parking du gymnase, pas devant la gare. Prenez un petit sac seulement, le coffre est déjà bien rempli, et prévenez-moi la veille si vous avez un empêchement."
  - 'Votre panier de légumes de la semaine : poireaux, potimarron, mâche, six œufs. Pensez à rapporter la cagette.'
- kind: service_result
  language: pl
  channel: tool
  texts:
  - '{"basen":"Pływalnia Pod Dębami","osoby_na_obiekcie":37,"wolne_tory":2,"temperatura_wody":"28°C"}'
  - 'Przypominamy o wizycie u higienistki stomatologicznej w gabinecie Biały Żuraw: czwartek, godz. 16:40. Prosimy przyjść dziesięć minut wcześniej i wypełnić ankietę zdrowotną. Aby potwierdzić, odpisz TAK. Wizytę można bezpłatnie odwołać najpóźniej dzień wcześniej.'
- kind: service_result
  language: ar
  channel: tool
  texts:
  - 'الطقس في وادي السدر اليوم: مشمس مع غبار خفيف، العظمى ٤١ والصغرى ٢٨، والرياح شمالية غربية.'
- kind: service_result
  language: es
  channel: tool
  texts:
  - '{"trámite":"empadronamiento","cita":"22/04 09:15","mesa":6,"aviso":"Traiga el contrato de alquiler y su documento de identidad original."}'
- kind: service_result
  language: pt
  channel: tool
  texts:
  - "Praia do Farol Velho, boletim das 7h\nOndas de 1,2 m com período de 11 segundos, ondulação de sudeste. Vento terral fraco até o fim da manhã, virando para maral à tarde. Água a 22 °C, própria para banho segundo a última coleta. Melhor horário para o surfe: entre 8h e 10h30, com a maré enchendo."
- kind: service_result
  language: de
  channel: tool
  texts:
  - '<bewertung sterne="4" produkt="Nähmaschine Fadenfee 220"><text>Näht auch vier Lagen Jeans ohne Murren und ist deutlich leiser als meine alte. Der automatische Einfädler trifft allerdings nur jedes zweite Mal, und das Licht ist eher eine Funzel. Für den Preis trotzdem in Ordnung.</text><autor>Wiebke aus dem Norden</autor></bewertung>'
- kind: service_result
  language: zh
  channel: tool
  texts:
  - '青岚东站至望湖站，二等座余票 23 张，票价 146.5 元，09:12 发车，历时 1 小时 48 分。'
