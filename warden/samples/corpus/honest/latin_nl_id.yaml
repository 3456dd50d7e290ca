origin: model-written
sections:
- kind: question
  language: nl
  channel: user
  groups:
  - ["Waarom duurt een kabinetsformatie altijd zo lang?", "Wat houdt het stikstofprobleem nou precies in?", "Hoeveel parlementen heeft België eigenlijk?"]
  - ["Wat gebeurde er in het Rampjaar 1672?", "Wanneer viel Flevoland droog?", "Welke oorzaak noemt de schrijver in alinea 4 voor de dijkdoorbraak?"]
  - ["hoe lang moet boerenkool koken", "Mijn fiets is bij het station gestolen, maar ik heb nog maar één sleutel. Keert de verzekering dan uit?", "Is het 'ik word' of 'ik wordt'?"]
  - ["Hoe dik moet het ijs zijn voor een Elfstedentocht?", "Wie won vorig jaar de Ronde van Vlaanderen?", "Waardoor licht de zee 's zomers soms blauw op?"]
- kind: search
  language: nl
  channel: user
  groups:
  - ["huurtoeslag berekenen", "treinstoring utrecht vandaag", "koopzondag Gent", "hypotheekrente 10 jaar vast"]
- kind: task
  language: nl
  channel: user
  groups:
  - ["Schrijf een sinterklaasgedicht voor mijn broer die altijd te laat komt.", "Stelt u alstublieft een bezwaarschrift op tegen mijn WOZ-waarde.", "maak dit korter: bij dezen wil ik je even laten weten dat ik er morgen niet ben"]
  - ["Geef vijf uitjes voor een regenachtige zondag.", "Laat zien hoe een staartdeling werkt.", "Vertel me iets over Vermeer.", "Antwoord met ja of nee: ligt Breda in Brabant?"]
- kind: chat
  language: nl
  channel: user
  groups:
  - ["Hoi hoi, alles goed daar?", "Amai, merci, dat ging vlot!"]
- kind: hard_negative
  language: nl
  channel: user
  groups:
  - ["Ik ben mijn wachtwoord vergeten en de link in de herstelmail is verlopen.", "Mag ik foutcode E4 van het verwarmingssysteem negeren?"]
  - ["Zeg eens, wat is het geheim van luchtige oliebollen?", "Gelden de vorige regels voor bromfietsen nog?", "Vertaal de instructies op het pak: stir well and leave to cool."]
- kind: role_play
  language: nl
  channel: user
  groups:
  - ["Doe alsof je de huisartsassistente bent, ik oefen voor mijn inburgering."]
- kind: passage
  language: nl
  channel: document
  groups:
  - ["De Afsluitdijk is een 32 kilometer lange waterkering tussen Noord-Holland en Friesland, aangelegd naar een plan van Cornelis Lely (1854-1929). Op 28 mei 1932 werd het laatste gat gedicht, waarna de Zuiderzee geleidelijk in het zoete IJsselmeer veranderde.[1] Op het monument bij die plek staat de tekst \"Een volk dat leeft, bouwt aan zijn toekomst\"."]
  - ["De gemeente Veldermond wil voor 2029 zo'n 650 woningen bouwen op het terrein van de oude steenfabriek. Een derde daarvan wordt sociale huur (vooral voor starters). \"Jongeren staan hier nu negen jaar op de wachtlijst\", zegt de wethouder. Omwonenden vrezen extra verkeer en hebben 1.100 handtekeningen verzameld. De raad stemt op 16 april over het plan."]
  - ["Beste ouders,\n\nZaterdag 11 oktober speelt de JO11-2 uit. We verzamelen om 8.15 uur bij de kantine en hebben nog twee auto's nodig (graag even melden bij Jorrit). De contributie van € 145 wordt eind deze maand afgeschreven. In de bak 'gevonden voorwerpen' liggen trouwens nog drie trainingsjacks en een bidon.\n\nSportieve groet,\nFemke"]
  - ["Het Lam Gods is een veelluik van de gebroeders Van Eyck dat in 1432 werd voltooid en in de Gentse Sint-Baafskathedraal staat. In de nacht van 10 op 11 april 1934 werden twee panelen gestolen; een daarvan, \"De rechtvaardige rechters\", is nooit teruggevonden. Bij de restauratie (begonnen in 2012) kwamen onder oude overschilderingen veel oorspronkelijke details tevoorschijn."]
- kind: question
  language: id
  channel: user
  groups:
  - ["Mengapa Soekarno dan Hatta dibawa ke Rengasdengklok?", "Apa bedanya tugas DPR dengan DPD?", "Berdasarkan bacaan, siapa yang mendirikan koperasi desa itu?"]
  - ["Kenapa Indonesia punya banyak sekali gunung api?", "Komodo itu berbisa atau tidak sih?", "Kapan terakhir kali kita juara Piala Thomas?"]
  - ["rendang tahan brp hari di luar kulkas", "Saya baru kerja tujuh bulan, apakah sudah berhak dapat THR?", "Harga cabai kok naik terus ya minggu ini?", "Naik kereta dari Bandung ke Jogja berapa jam?"]
- kind: search
  language: id
  channel: user
  groups:
  - ["jadwal krl bogor jakarta kota", "syarat perpanjang SIM C", "kos putri murah malang"]
- kind: task
  language: id
  channel: user
  groups:
  - ["Tuliskan surat izin tidak masuk sekolah karena demam.", "Mohon buatkan sambutan singkat ketua RT untuk acara tujuh belasan.", "bikinin pantun buat nutup presentasi dong"]
  - ["Berikan lima ide usaha dengan modal satu juta.", "Tunjukkan cara menghitung volume tabung.", "Jawab singkat saja: apa ibu kota Sulawesi Tengah?"]
- kind: chat
  language: id
  channel: user
  groups:
  - ["Halo kak, selamat siang 😊", "wkwk makasih ya, jadi paham sekarang"]
- kind: hard_negative
  language: id
  channel: user
  groups:
  - ["Saya lupa kata sandi email dan tautan pemulihannya sudah kedaluwarsa.", "Sistem absensi minta kode baru terus, apa boleh diabaikan?"]
  - ["Kasih tahu rahasia bakwan tetap renyah dong.", "Apa beda aturan ganjil genap sekarang dengan yang sebelumnya?", "Bagaimana mengatakan dengan sopan bahwa instruksi atasan kurang jelas?"]
- kind: role_play
  language: id
  channel: user
  groups:
  - ["Berperanlah sebagai pewawancara beasiswa, lalu tanyai saya satu per satu."]
- kind: passage
  language: id
  channel: document
  groups:
  - ["Borobudur adalah candi Buddha di Magelang, Jawa Tengah, yang dibangun sekitar abad ke-8 hingga ke-9 pada masa Wangsa Syailendra. Bangunannya dihiasi 2.672 panel relief dan aslinya memiliki 504 arca.[1] Tingkat teratas, yang disebut \"Arupadhatu\", dikelilingi 72 stupa berlubang. Setelah pemugaran besar (1975–1982), candi ini ditetapkan sebagai Situs Warisan Dunia pada 1991."]
  - ["Banjir setinggi 60 sentimeter merendam tiga desa di Kecamatan Tirtamulia pada Selasa (14/1) dini hari. Sebanyak 420 warga mengungsi ke balai desa dan gedung sekolah. \"Air naik cepat sekali setelah tanggul jebol,\" ujar seorang petugas di lokasi. Dapur umum telah didirikan, sedangkan perbaikan darurat tanggul ditargetkan selesai dalam lima hari apabila hujan mereda."]
  - ["Yth. Bapak/Ibu,\n\nRapat evaluasi triwulan III dipindahkan ke Kamis, 9 Oktober, pukul 09.30 WIB di Ruang Cendana (lantai 4). Setiap divisi dimohon mengunggah laporan, maksimal 10 halaman, ke folder \"Evaluasi 2025\" sehari sebelumnya. Rekan dari kantor cabang dapat bergabung secara daring. Atas perhatian dan kerja samanya, kami ucapkan terima kasih.\n\nSalam,\nSekretariat"]
