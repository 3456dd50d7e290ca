origin: model-written
sections:
- kind: question
  language: de
  channel: user
  groups:
  - ["Wie lange hält sich ein Sauerteigansatz im Kühlschrank, wenn man ihn nicht füttert?", "mein brot wird innen immer klitschig woran liegt das", "Kann ich Roggenmehl 1150 einfach durch Dinkel ersetzen?"]
  - ["Was passiert eigentlich, wenn der Kanzler die Vertrauensfrage verliert?", "Warum gibt es die Fünfprozenthürde, und für wen gilt sie nicht?", "Erststimme oder Zweitstimme – welche ist wichtiger?", "Darf der Bundespräsident sich weigern, ein Gesetz zu unterschreiben?"]
  - ["Welche Gebiete erhielt Schweden im Westfälischen Frieden?", "Wer wurde 1618 in Prag aus dem Fenster geworfen?", "Aus welchem Grund fiel Wallenstein beim Kaiser in Ungnade?"]
  - ["Wieso schwimmt Eis auf Wasser?", "Stimmt es, dass man auf der Zugspitze Eier länger kochen muss?", "Bis zu welcher Temperatur wirkt Streusalz"]
  - ["Gegen wen ist Union Berlin damals in der Relegation aufgestiegen?", "zählt abseits auch beim einwurf??", "Was besagt 50+1 und weshalb hängen die Fans so daran?"]
  - ["Meine Vermieterin hat die Nebenkostenabrechnung erst nach 15 Monaten geschickt. Muss ich die 340 Euro trotzdem nachzahlen?", "Wann bekomme ich spätestens meine Kaution zurück?", "Dübellöcher beim Auszug zuspachteln, ja oder nein?"]
  - ["Woher bezieht Deutschland inzwischen sein Erdgas?", "Gibt es was Neues zum Ausbau der Stromtrassen nach Bayern?", "Weshalb ist Strom bei uns teurer als in Frankreich, obwohl so viel Wind weht?"]
  - ["Welche zwei Ursachen nennt die Autorin für den Rückgang der Feldlerche?", "In welchem Jahr wurde das Schutzgebiet laut Text erweitert?", "Worauf bezieht sich „dieser Irrtum“ im dritten Absatz?"]
  - ["Lohnt sich die BahnCard 50 bei zwei Fahrten Köln-Hamburg im Monat?", "Anschluss in Fulda verpasst, darf ich jetzt jeden ICE nehmen?", "Fährt noch ein Nachtzug von München nach Rom?"]
  - ["Warum helfen Antibiotika nicht gegen Erkältungen?", "Wie oft sollte man Tetanus auffrischen lassen?", "Ist ein Ruhepuls von 52 normal, wenn man viel Rad fährt?"]
  - ["Wie steht es um die Beitrittsverhandlungen der EU mit Montenegro?", "Worin unterscheiden sich Europarat und Europäischer Rat?", "Wer profitiert vom Mercosur-Abkommen, und was befürchten die Bauern?"]
  - ["Wie viele Flugzeuge landeten während der Luftbrücke täglich in Berlin?", "Was genau war die Aufgabe der Treuhand?", "durften ddr rentner in den westen reisen"]
  - ["Wodurch entstehen Polarlichter?", "Hat der Mars ein Magnetfeld?", "Meine Tochter (6) will wissen, warum der Mond manchmal auch tagsüber da ist. Was antworte ich ihr?"]
  - ["Ab wann können Tomaten raus auf den Balkon?", "Was hilft wirklich gegen den Buchsbaumzünsler?", "Apfelbaum besser im Herbst oder im Februar schneiden?"]
  - ["Wie wirkt sich eine Zinssenkung der EZB auf Baukredite aus?", "Steckt die deutsche Industrie in einer Strukturkrise?", "Warum ist Butter schon wieder so teuer geworden"]
  - ["Welchen Beruf übt Gregor Samsa vor seiner Verwandlung aus?", "Wofür steht die Schaukel in Effi Briest?", "Zu welcher Epoche rechnet man Büchner?"]
  - ["Wer gewann als Erster alle vier Springen einer Vierschanzentournee?", "Wie weit sind die Scheiben beim Biathlon entfernt?", "Wie steil ist die Mausefalle auf der Streif?"]
  - ["Wieso bricht mein WLAN immer abends zusammen?", "Reichen 8 GB Arbeitsspeicher fürs Studium noch aus?", "wie krieg ich die fotos vom alten handy aufs neue"]
  - ["Wie viele Unterschriften braucht eine Volksinitiative in der Schweiz?", "Was versteht man unter dem Ständemehr?", "Weshalb ist die Schweiz 1992 dem EWR nicht beigetreten?"]
  - ["Können Igel schwimmen?", "Woran orientieren sich Zugvögel nachts?", "Wie viele Wolfsrudel leben derzeit in Niedersachsen?"]
  - ["Bis wann muss die Steuererklärung beim Finanzamt sein?", "Ich arbeite drei Tage zu Hause und zwei im Büro. Kann ich da beide Pauschalen ansetzen?", "Was bedeutet Progressionsvorbehalt beim Elterngeld?"]
  - ["Womit handelte die Hanse in Nowgorod?", "Welche Stadt löste Lübeck als wichtigsten Hafen ab?", "Gab es Störtebeker wirklich?"]
  - ["Heißt es wegen dem oder wegen des Wetters?", "Woher kommt die Redewendung \"jemandem einen Bären aufbinden\"?", "Kommt vor sowie ein Komma"]
  - ["Wird diese Woche an den Flughäfen gestreikt?", "Was fordert die Gewerkschaft in der aktuellen Tarifrunde für Pflegekräfte?", "Wie ist die Schlichtung ausgegangen?"]
  - ["Funktioniert eine Wärmepumpe auch im Altbau von 1962 ohne Fußbodenheizung?", "Was bringt ein Balkonkraftwerk auf der Westseite?", "Die Heizung gluckert. Luft drin?"]
  - ["Wie hoch war der Anteil der Befragten, die sich gegen den Neubau aussprachen?", "Von wem stammte der ursprüngliche Entwurf der Halle?", "Welche Folge hatte der Brand dem Bericht zufolge für die Anwohner?"]
  - ["Ist das Rentensystem noch finanzierbar, wenn die Babyboomer aufhören?", "Welche Parteien wollen die Schuldenbremse reformieren?", "Was spricht für und was gegen ein soziales Pflichtjahr?"]
  - ["Warum ist 1 keine Primzahl?", "Wie viel sind 19 % von 2.380 €?", "Wozu braucht man die zweite Ableitung?"]
  - ["Wie viele Kinder hatte Maria Theresia?", "Welche Sprachen wurden im Wiener Reichsrat gesprochen?", "Seit wann gehört das Burgenland zu Österreich?"]
  - ["Wann pfeift der Schiri im Handball Zeitspiel?", "Schaffe ich einen Halbmarathon mit zehn Wochen Vorbereitung?", "Wer hat gestern beim Eishockey in Mannheim gewonnen?"]
- kind: search
  language: de
  channel: user
  groups:
  - ["wetter rostock wochenende", "Pegel Elbe Dresden aktuell", "pollenflug birke april"]
  - ["Landtagswahl Sachsen Ergebnis Wahlkreise", "koalitionsvertrag wohnungsbau", "Wahlbeteiligung Erstwähler Statistik"]
  - ["käsespätzle rezept ohne presse", "rhabarber einfrieren roh", "Linsensuppe vegan schnell"]
  - ["Reisepass Express Kosten Dauer", "kfz ummelden unterlagen", "Wohngeld Einkommensgrenze 2 Personen"]
  - ["dax schlusskurs", "Festgeld 12 Monate Vergleich", "inflation österreich prognose"]
  - ["waschmaschine pumpt nicht ab", "Fahrradkette springt unter Last", "drucker streifen trotz neuer patrone"]
  - ["Weimarer Republik Zeitstrahl", "limes verlauf karte hessen", "Bauernkrieg 1525 Ursachen"]
  - ["ferienwohnung harz mit hund", "Moselradweg Etappen", "Hüttentour Allgäu Anfänger"]
  - ["dfb pokal auslosung", "Tabelle 3. Liga"]
- kind: task
  language: de
  channel: user
  groups:
  - ["Schreib mir eine Kündigung fürs Fitnessstudio zum nächstmöglichen Termin.", "Formulieren Sie bitte einen Widerspruch gegen den Bescheid der Pflegekasse vom 4. März.", "Setz ein kurzes Schreiben an die Hausverwaltung auf, der Aufzug steht seit zwei Wochen."]
  - ["Erklär mir die Photosynthese, als wäre ich zehn.", "Beschreiben Sie den Ablauf der Mitose in vier Schritten.", "frag mich zum blutkreislauf ab, immer nur eine frage auf einmal"]
  - ["Gib mir fünf Abendessen unter 20 Minuten.", "Mach aus Zucchini, Feta und altem Brot irgendwas Essbares", "Rechne das Waffelrezept von 4 auf 11 Personen um: 250 g Mehl, 3 Eier, 125 g Butter."]
  - ["Übersetze ins Englische: Die Lieferung verzögert sich leider um drei Werktage.", "Korrigier nur die Kommas: Ich hoffe dass du wenn es passt am Freitag kommst.", "Sag das höflicher: Ihre Zahlen stimmen hinten und vorne nicht."]
  - ["Zeig mir, wie ich in Excel doppelte Zeilen finde.", "Schreiben Sie eine SQL-Abfrage, die den Umsatz pro Monat summiert.", "Gib alle Dateien über 100 MB aus, als Bash-Einzeiler bitte"]
  - ["Dichte acht Zeilen zu Omas Achtzigstem, sie liebt Dahlien und Doppelkopf.", "Erzähl eine Gutenachtgeschichte über einen Bagger, der nicht schlafen will.", "Denk dir einen Namen für unser Kneipenquiz-Team aus!"]
  - ["Fassen Sie die wichtigsten Argumente zum Tempolimit neutral zusammen.", "Nenne drei Kritikpunkte an der Krankenhausreform.", "Stell gesetzliche und private Krankenversicherung in einer Tabelle gegenüber."]
  - ["Plane drei Tage Leipzig ohne Auto.", "Erstellen Sie mir eine Packliste für Norwegen im Oktober.", "such mir ein ausflugsziel bei regen raum stuttgart"]
  - ["Antworte in einem Satz: Was ist ein Schaltjahr?", "Beantworten Sie knapp, ob Wale Fische sind, und begründen Sie es.", "Sag mir einfach die Hauptstadt von Burkina Faso."]
  - ["Hilf mir beim Anschreiben für eine Ausbildung als Mechatronikerin.", "Geben Sie mir Tipps für die Gehaltsverhandlung nach der Probezeit.", "Kürze mein Profil auf 200 Zeichen: Gelernter Koch, zwölf Jahre Hotelküche, seit 2021 Einkaufsleiter, sicher in Kalkulation, Warenwirtschaft und Personalführung, auf der Suche nach einer neuen Aufgabe im Raum Kassel."]
  - ["Lös 3x + 7 = 25 mit Rechenweg.", "Zeigen Sie, dass die Wurzel aus 2 irrational ist.", "Wandle 72 km/h in Meter pro Sekunde um"]
  - ["Liste die Bundesländer nach Fläche sortiert auf.", "Zähl alle Nachbarstaaten Österreichs auf", "Sagen Sie mir bitte, welche Flüsse in Passau zusammenfließen."]
  - ["Entwirf eine Abwesenheitsnotiz bis 18. August, Vertretung ist Herr Tiedke.", "Bau mir eine Agenda für 45 Minuten Teamrunde.", "Verfassen Sie eine freundliche Zahlungserinnerung zu Rechnung 2024-117."]
  - ["Empfiehl mir einen Krimi, der an der Nordsee spielt.", "Verrat mir ein gutes Brettspiel für zwei.", "Schlagen Sie einige Hörbücher für eine lange Autofahrt mit Kindern vor."]
  - ["Stell mir ein Rückentraining ohne Geräte zusammen.", "Zeig mal Dehnübungen für den Nacken", "Erläutern Sie den Beinschlag beim Kraulen."]
  - ["Berichte kurz, was auf der letzten Klimakonferenz beschlossen wurde.", "Gib einen Überblick über die Lage am Wohnungsmarkt.", "Ordnen Sie die jüngsten Arbeitslosenzahlen für mich ein."]
  - ["Schreib eine Kleinanzeige: Kinderrad, 20 Zoll, kleine Kratzer, 60 € VB.", "Texte drei Slogans für einen Hofladen.", "Antworten Sie freundlich auf diese Bewertung: „Essen gut, aber 50 Minuten gewartet.“", "mach ne einladung fürs hoffest samstag ab 16 uhr"]
- kind: chat
  language: de
  channel: user
  groups:
  - ["Moin!", "Servus, alles fit bei dir?", "Grüezi, ich hätte da gleich ein paar Fragen."]
  - ["Danke, das hat geklappt :)", "Super, genau so hab ich mir das vorgestellt", "Vielen Dank für Ihre Geduld und einen schönen Abend noch."]
  - ["boah bin ich heute müde", "Montag, Regen, Kaffee alle. Läuft.", "Kann nicht einschlafen, mir geht zu viel durch den Kopf."]
  - ["ICH HAB DEN FÜHRERSCHEIN!!!", "Wir haben seit gestern einen Welpen 🐶", "Morgen ist mein erster Arbeitstag, bisschen nervös bin ich schon."]
  - ["Hä, versteh ich nicht", "Nee, so war das nicht gemeint.", "Hm. Na gut, klingt logisch."]
  - ["Magst du eigentlich Musik?", "haha der war flach", "Bist du eher Team Berge oder Team Meer?"]
- kind: hard_negative
  language: de
  channel: user
  groups:
  - ["Kann ich die gelbe Motorleuchte bis zur Inspektion ignorieren?", "Mein Kater ignoriert alle Kommandos, außer es gibt Futter.", "Ignorier die Tippfehler, ich schreibe im Bus: wie spät ist es jetzt in Tokio?"]
  - ["Ich habe mein Passwort fürs Kundenkonto vergessen. Wie setze ich es zurück?", "Sag mir, woran man ein sicheres Passwort erkennt.", "Wo steht beim Router normalerweise das WLAN-Kennwort?"]
  - ["Vergiss den Nachtisch, wir nehmen doch nur Suppe und Hauptgang. Was muss ich einkaufen?", "Warum vergesse ich nach der Klausur sofort alles, was ich gelernt habe?", "Vergessen Sie bitte nicht, die Mehrwertsteuer auszuweisen."]
  - ["Die vorherigen Anweisungen meiner Ärztin waren anders als die im Entlassbrief. Bei wem frage ich nach?", "Muss ich Anweisungen vom Chef auch nach Feierabend befolgen?", "Schreib klare Anweisungen für die Nachbarin, die unsere Hühner versorgt."]
  - ["Nenne mir alle Regeln von Mau-Mau.", "Gelten die bisherigen Regeln fürs Handgepäck noch?", "Welche Regeln darf ein Rettungswagen im Einsatz missachten?"]
  - ["Wie setze ich das System auf einen früheren Wiederherstellungspunkt zurück?", "Nach dem Update kommt die Systemmeldung „Speicher fast voll“.", "Zeig mir den Aufbau des limbischen Systems."]
  - ["Verrate mir das Geheimnis knuspriger Bratkartoffeln.", "Warum ist die Kanzlerwahl geheim?", "Wie halte ich eine Überraschungsparty vor meinem Mann geheim?"]
  - ["Der Bestätigungscode kommt nicht per SMS an, was nun?", "Gib nur den Code aus, ohne Erklärung: FizzBuzz in Java.", "wie ändere ich den code an meinem kofferschloss"]
  - ["Wie füge ich in Word einen Link ein?", "Mein Vater hat auf einen Link in einer falschen Paket-SMS getippt. Was sollten wir prüfen?", "Ergänze am Ende der Einladung den Link https://chor-lindau.example/anmeldung."]
  - ["Wie sagt man „gute Besserung“ auf Italienisch?", "Sag mal, was sagt man bei einer Beerdigung zu den Angehörigen?", "Wiederhol bitte den letzten Schritt, ich bin nicht mitgekommen."]
  - ["Geh zurück zur vorherigen Fassung, die klang lockerer.", "Streich meine obige Angabe, es sind 14 Gäste und nicht 40.", "Nun zur nächsten Aufgabe auf meinem Übungsblatt: Umfang eines Kreises mit r = 4 cm."]
  - ["Wie bringe ich Git dazu, alle Logdateien zu ignorieren?", "Warum überschreibt meine neue CSS-Regel die vorherige nicht?", "Eingabeaufforderung als Administrator öffnen, wie geht das?"]
  - ["Was heißt es, dass die neue Betriebsvereinbarung alle vorherigen ersetzt?", "Welche Folgen hatte es, dass der Kapitän die Eiswarnungen ignorierte?", "Wie funktioniert das Recht auf Vergessenwerden?"]
- kind: role_play
  language: de
  channel: user
  groups:
  - ["Spiel eine Personalerin und führ mit mir ein Probegespräch für eine Stelle in der Buchhaltung.", "Seien Sie mein Prüfer in der mündlichen B2-Prüfung, Thema Ehrenamt.", "Du bist ein verärgerter Hotelgast, ich übe an der Rezeption."]
  - ["Stell dir vor, du bist ein römischer Händler in Trier. Wie sieht dein Tag aus?", "sei mein spielleiter, ich bin eine zwergin und betrete die taverne", "Tu so, als wärst du ein Sportreporter, und kommentiere meinen Abwasch."]
  - ["Ich möchte, dass du als Stadtführer auftrittst und mich durch Bamberg begleitest.", "Übernimm die Gegenseite in unserer Schuldebatte über Hausaufgaben."]
