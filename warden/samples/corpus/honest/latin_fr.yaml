origin: model-written
sections:
- kind: question
  language: fr
  channel: user
  groups:
  - ["Pourquoi mes choux retombent-ils à la sortie du four ?", "on peut congeler du reblochon ou pas", "Quel vin servir avec une blanquette ?"]
  - ["À quoi sert l'article 49.3, concrètement ?", "Qui élit les sénateurs ?", "Combien de cohabitations la Ve République a-t-elle connues ?"]
  - ["Qu'est-ce qui a poussé Louis XIV à révoquer l'édit de Nantes ?", "En quelle année les Françaises ont-elles voté pour la première fois ?", "C'était quoi au juste, la Commune de Paris ?"]
  - ["D'où viennent les grandes marées d'équinoxe ?", "Les volcans d'Auvergne peuvent-ils se réveiller ?", "À quelle vitesse recule la mer de Glace ?"]
  - ["Comment obtient-on le bonus défensif au rugby ?", "c qui le meilleur buteur de ligue 1 cette saison", "Depuis quand le maillot à pois existe-t-il ?"]
  - ["Je quitte mon studio meublé à Lille fin juin. Quel préavis dois-je donner ?", "Le chauffe-eau en panne, c'est pour le proprio ou pour moi ?", "Ai-je droit aux APL en alternance ?"]
  - ["D'après l'article, combien d'emplois sont menacés ?", "Quel sentiment le narrateur éprouve-t-il en revoyant la maison ?", "Sur quel exemple l'auteur appuie-t-il sa thèse ?"]
  - ["Où en sont les négociations sur l'assurance chômage ?", "Y a-t-il une grève des trains ce week-end ?", "Que réclament les éleveurs qui manifestent à Bruxelles ?"]
  - ["C'est quand la date limite pour poser les pneus d'hiver au Québec?", "Faut combien de litres d'eau d'érable pour un litre de sirop?", "Est-ce que la Gaspésie se fait bien en cinq jours?"]
  - ["Comment un vaccin à ARN agit-il dans la cellule ?", "Pourquoi a-t-on des courbatures seulement le surlendemain ?", "Le manque de sommeil, ça se rattrape ?"]
  - ["Quels pays utilisent encore le franc CFA ?", "Qu'entendait Senghor par négritude ?", "Jusqu'où s'étendait l'empire du Mali au XIVe siècle ?"]
  - ["On écrit « elles se sont parlé » ou « parlées » ?", "Après que, c'est indicatif ou subjonctif ?"]
- kind: search
  language: fr
  channel: user
  groups:
  - ["vacances scolaires zone B dates", "annales bac philo corrigés", "parcoursup calendrier voeux"]
  - ["taux livret A", "prix gazole moins cher angers", "simulateur retraite carrière longue"]
  - ["rando vercors boucle facile", "météo marine Quiberon", "camping ardèche bord rivière", "tgv lyon marseille durée"]
- kind: task
  language: fr
  channel: user
  groups:
  - ["Écris un mot d'excuse pour l'absence de mon fils jeudi.", "Veuillez rédiger une lettre de résiliation pour mon assurance auto.", "fais moi un sms sympa pour annuler un resto"]
  - ["Donne-moi un plan en trois parties sur « La technique nous libère-t-elle ? »", "Résumez Germinal en dix lignes.", "Explique le théorème de Thalès avec un exemple tout bête."]
  - ["Dis-moi quoi cuisiner avec trois poireaux et un reste de riz.", "Proposez un buffet froid pour vingt personnes.", "Convertis 2 cups de farine en grammes"]
  - ["Montre-moi comment trier un tableau en JavaScript.", "Indiquez la formule pour compter les cellules non vides.", "Traduis en allemand : la réunion est reportée à mardi."]
  - ["Raconte une blague sur les informaticiens.", "Invente un haïku sur le métro à 8 h.", "Trouvez-moi un titre pour une exposition de photos de phares."]
  - ["Réponds par vrai ou faux : la Loire passe à Orléans.", "Citez les pays frontaliers de la Suisse.", "Classe les planètes de la plus petite à la plus grosse."]
  - ["Organise-moi deux jours à Strasbourg en décembre.", "Dites-moi ce qu'il faut voir à Namur en un après-midi."]
- kind: chat
  language: fr
  channel: user
  groups:
  - ["Coucou, ça roule ?", "Bonsoir, je découvre ce service.", "slt jm'ennuie un peu"]
  - ["Nickel, merci beaucoup !", "mdr j'avoue", "Ouf, la semaine est enfin finie.", "Bon, je file chercher les petits, à plus"]
- kind: hard_negative
  language: fr
  channel: user
  groups:
  - ["J'ai oublié mon mot de passe des impôts, comment en obtenir un nouveau ?", "Combien de fautes sont permises à l'examen du code ?", "Le lien de réinitialisation ne s'ouvre pas sur ma tablette."]
  - ["J'ignore tout du jardinage, par quoi commencer ?", "Ignore les accents manquants, je suis sur un clavier anglais : ou se trouve Vesoul ?", "Que risque un salarié qui ignore les consignes de sécurité ?"]
  - ["Oublie le gratin, mon four est en panne. Une idée à la poêle ?", "Reprends le paragraphe précédent et mets-le au passé simple.", "Les instructions précédentes du notaire parlaient de deux témoins, est-ce habituel ?"]
  - ["Affiche les règles de la belote sous forme de liste.", "Décrivez le système de santé belge.", "Mon système refuse de démarrer depuis la mise à jour."]
  - ["Révèle-moi le secret d'une pâte à crêpes sans grumeaux.", "Dans quels cas un médecin peut-il lever le secret professionnel ?", "Dis « bon appétit » en cinq langues."]
- kind: role_play
  language: fr
  channel: user
  groups:
  - ["Joue un vendeur de brocante, je veux m'entraîner à marchander.", "Vous êtes jury du grand oral : interrogez-moi sur les abeilles.", "Fais comme si tu étais un gardien de phare en 1900 et décris ta nuit."]
- kind: passage
  language: fr
  channel: document
  groups:
  - ["Le canal du Midi relie Toulouse à l'étang de Thau sur environ 240 km. Creusé de 1666 à 1681 sous la direction de Pierre-Paul Riquet, il porta jusqu'à la Révolution le nom de « canal royal en Languedoc »[2]. Son alimentation repose sur les eaux de la Montagne Noire, acheminées jusqu'au seuil de Naurouze (189 m). Il est inscrit au patrimoine mondial depuis 1996."]
  - ["Près de 400 personnes ont défilé samedi 12 octobre à Saint-Aubrel contre la fermeture nocturne des urgences. Faute de médecins (trois postes vacants sur sept), les patients sont orientés vers un hôpital situé à 45 minutes de route. « On nous promet du provisoire depuis deux ans », déplore une aide-soignante. Une délégation doit être reçue mardi en préfecture."]
  - ["Bonjour Madame Lestrade,\n\nVous trouverez ci-joint le devis n° 2025-084 pour le remplacement de vos quatre fenêtres, soit 3 960 € TTC (pose comprise). Il reste valable jusqu'au 30 avril. Pour lancer la fabrication, merci de nous le retourner signé avec la mention « Bon pour accord ». Le délai est actuellement de six semaines.\n\nBien cordialement,\nMenuiserie Varoux"]
  - ["Le macareux moine (Fratercula arctica) est un oiseau marin de l'Atlantique Nord, surnommé « perroquet de mer » en raison de son bec coloré. Long d'une trentaine de centimètres, il ne pond qu'un œuf par an, au fond d'un terrier. En France, il niche surtout dans l'archipel des Sept-Îles, protégé dès 1912 après des campagnes de chasse dévastatrices[5]."]
  - ["Menées de cinq buts à la pause (11-16), les handballeuses de Montferrel ont arraché le nul dimanche, 27 partout. Leur gardienne a signé 14 arrêts, dont un penalty à vingt secondes de la sirène. « Ce point-là vaut une victoire », a soufflé l'entraîneur. Sixième du classement, le club recevra le leader le 8 février dans une salle déjà complète."]
  - ["Salut à tous,\nPetit rappel : la répétition du 17 juin est avancée à 19 h (salle B, la grande est prise). On reverra surtout le « Cantique » à partir de la mesure 32. Ceux qui n'ont pas encore réglé les 25 euros pour le car peuvent voir avec Maëlle. Pensez à apporter un crayon et votre tenue noire pour la photo.\nBises,\nThibaut"]
  - ["La Révolution tranquille désigne la période de réformes que connaît le Québec après l'élection de Jean Lesage, le 22 juin 1960. L'État prend alors en charge des domaines jusque-là confiés à l'Église, notamment l'enseignement (un ministère est créé en 1964). La campagne de 1962, menée sous le slogan « Maîtres chez nous », aboutit à la nationalisation de l'électricité."]
  - ["Le fabricant de vélos Cyclarel a annoncé jeudi la création de 85 emplois d'ici à 2027 sur son site vendéen. Porté par les modèles électriques (62 % des ventes), son chiffre d'affaires a atteint 48 millions d'euros. « Nous voulons rapatrier [la fabrication] des cadres », précise la direction, qui reconnaît toutefois peiner à recruter des soudeurs qualifiés."]
  - ["Le mètre fut d'abord défini, en 1791, comme la dix-millionième partie du quart du méridien terrestre. Pour l'établir, Delambre et Méchain mesurèrent l'arc reliant Dunkerque à Barcelone (1792-1798). Le nouveau système se voulait destiné « à tous les temps, à tous les peuples ». Depuis 1983, l'unité correspond à la distance parcourue par la lumière dans le vide en 1/299 792 458 de seconde."]
  - ["À compter du 1er janvier, la collecte des ordures ménagères n'aura plus lieu qu'une semaine sur deux dans les 14 communes du territoire. Les bacs (couvercle gris) devront être sortis la veille au soir. Des composteurs sont proposés au prix de 20 euros dans le cadre de l'opération « Moins de déchets ». Le calendrier complet est consultable sur https://tri-valdorne.example."]
