origin: model-written
sections:
- kind: everyday
  language: de
  conversations:
  - ["Meine Nebenkostenabrechnung für 2023 kam erst im Februar 2025, und ich soll 640 Euro nachzahlen. Im Jahr davor hatte ich noch ein Guthaben, und an meinem Verbrauch hat sich eigentlich nichts geändert. Außerdem steht da ein Posten für Verwaltungskosten, den ich noch nie gesehen habe. Muss ich das so hinnehmen?", "Darf ich die Belege einsehen?", "Formulier mir bitte einen Widerspruch.", "etwas freundlicher, ich will da noch wohnen bleiben"]
  - ["spätzle ohne presse, geht das", "für 4 personen", "welcher käse passt wenn ich keinen bergkäse kriege"]
  - ["Guten Tag, kann man bei Ihnen im Hotel E-Bikes ausleihen?", "Zwei Stück für Samstag, dazu einen Kinderanhänger.", "Gibt es eine flache Runde um den See?", "Und wenn es regnet, können wir kostenlos stornieren?"]
  - ["Warum ist das false?\n\nString a = new String(\"hallo\");\nSystem.out.println(a == \"hallo\");", "und wenn a null sein kann?", "danke, morgen ist klausur"]
  - ["Was bedeutet im Arbeitszeugnis 'zu unserer vollen Zufriedenheit'?", "Eine Dankesformel am Ende fehlt auch.", "Wie bitte ich um eine Korrektur?"]
  - ["packstation geht nicht auf, fach klemmt", "in der app steht jetzt abgeholt, hab aber nix", "das sind konzertkarten, ich brauch die bis freitag", "kann ich bitte mit einem menschen sprechen"]
  - ["Ich brauche einen Spruch fürs Gästebuch einer Berghütte.", "gereimt, und der Kaiserschmarrn soll vorkommen"]
- kind: everyday
  language: es
  conversations:
  - ["se me rompe la tortilla de patatas al darle la vuelta", "6 huevos, sartén de 28", "me gusta poco cuajada, cuánto tiempo por lado?", "y aguanta para llevarla mañana a la playa?"]
  - ["Llevo un año preparando oposiciones mientras trabajo por las mañanas en una gestoría. Son cuarenta temas y, cuando llego al veinte, ya se me han olvidado los primeros. Tengo unas tres horas por la tarde y los sábados completos. El examen será probablemente en noviembre. ¿Cómo organizo los repasos?", "Lo que peor llevo son los plazos de las leyes.", "Pásalo a una tabla semanal.", "Déjame los domingos libres, por favor."]
  - ["Hola, quiero cambiarme de compañía y conservar mi número", "es prepago", "cuánto tiempo me quedo sin línea?", "y el saldo que tengo se pierde?"]
  - ["Texto para la invitación de los XV años de mi hija Ximena", "menos cursi, ella es muy relajada", "¿Cómo pongo con tacto que son solo dos pases por familia?"]
  - ["che, qué ropa llevo a El Chaltén en enero", "vamos a hacer caminatas de día nomás", "hacen falta bastones?", "genial, gracias"]
  - ["¿Cómo distingo el complemento directo del indirecto?", "analiza: Le regalé un libro a mi abuela", "entonces qué es el leísmo"]
  - ["La nevera que me entregaron ayer tiene un golpe en la puerta.", "Firmé el albarán, pero venía embalada y no se veía.", "Enfría bien. Me la quedaría si me hacen un descuento.", "Tengo fotos, ¿se las mando por aquí?"]
- kind: everyday
  language: fr
  conversations:
  - ["ma mayonnaise ne prend pas", "l'oeuf sortait du frigo et j'ai tout versé d'un coup", "je peux la rattraper ou je jette ?"]
  - ["Bonjour, nous avons réservé un emplacement dans votre camping du 3 au 10 août. Finalement, mes beaux-parents aimeraient nous rejoindre avec leur camping-car pour les trois dernières nuits. Serait-il possible de les installer à côté de nous, de préférence à l'ombre et pas trop loin des sanitaires ?", "Le véhicule fait 7 mètres.", "L'électricité est comprise ?", "Parfait, merci beaucoup."]
  - ["Plan de dissertation : la technique nous rend-elle plus libres ?", "niveau terminale", "j'ai du mal avec la troisième partie", "une idée d'accroche qui ne soit pas 'de tout temps' ?"]
  - ["Corrige stp : Les documents que je vous ai envoyé hier son a signé avant vendredi.", "c'est quoi la règle pour le participe déjà", "et une formule de fin moins froide que cordialement"]
  - ["jai rendu le vélo à la borne mais la location tourne toujours", "station place du marché, vers 8h20", "on me compte 23 euros là", "ok et je peux en reprendre un ce soir ?"]
  - ["Quelles plantes pour un balcon plein nord à Lille ?", "Des aromatiques aussi, si possible.", "Je pars trois semaines en juillet, comment je gère l'arrosage ?"]
  - ["En PHP, mes accents s'affichent comme Ã© depuis la migration", "la base est en latin1, les pages en utf-8", "comment convertir sans abîmer les données ?", "c'est réglé, merci !"]
- kind: everyday
  language: pt
  conversations:
  - ["fiz um pix pra pessoa errada", "foi agora há pouco, 180 reais, errei um dígito", "e se ela não quiser devolver?", "me passa o número do protocolo por favor"]
  - ["Comecei a vender brigadeiros no meu prédio e está saindo bem, mas no fim do mês não sobra quase nada. Gasto uns 22 reais de ingredientes por receita, que rende 25 unidades, e vendo cada um a 1,50. Não estou contando gás, forminha nem o meu tempo. Como calculo um preço justo?", "Levo uma hora e meia por receita.", "Escreve um aviso do reajuste pro grupo do condomínio.", "mais curtinho"]
  - ["Quanto tempo devo demolhar o bacalhau?", "São postas altas, para a consoada.", "Esqueci-me de o pôr no frigorífico esta noite, faz mal?"]
  - ["quando usa crase", "vou a Bahia tem?", "e antes de horário", "manda 5 exercícios"]
  - ["Boa tarde, a pousada fica longe da praia?", "Dá pra ir a pé com criança pequena?", "Vocês emprestam cadeira e guarda-sol?", "Dá pra parcelar as diárias?"]
  - ["meu cachorro morre de medo de fogos", "vira-lata, 5 anos, se enfia embaixo da cama e treme", "faltam duas semanas pro ano novo, dá tempo de treinar?"]
  - ["Qual a diferença entre git fetch e git pull?", "e o stash serve pra quê", "valeu"]
- kind: everyday
  language: it
  conversations:
  - ["la cacio e pepe mi viene sempre a grumi", "metto il pecorino in padella col fuoco acceso", "dosi per due?", "stasera riprovo"]
  - ["Nel mio condominio l'ascensore è fermo da tre settimane e l'amministratore non risponde al telefono. Al quinto piano abita una signora di ottantasei anni che di fatto non può più uscire, e le portiamo la spesa a turno. Vorrei scrivergli una lettera a nome di tutti, ferma ma educata.", "Aggiungi che vogliamo una risposta entro sette giorni.", "Meglio raccomandata o PEC?"]
  - ["Buonasera, per arrivare al vostro albergo devo entrare nella ZTL?", "L'auto è a noleggio, la targa la saprò solo domani.", "Arriviamo verso mezzanotte, c'è qualcuno alla reception?"]
  - ["spiegami l'ablativo assoluto", "come traduco 'urbe capta, hostes discesserunt'", "come lo riconosco in una versione", "grazie mi hai salvato"]
  - ["Ho ordinato le capsule sbagliate per la mia macchina del caffè.", "Una scatola l'ho aperta, le altre tre sono sigillate.", "Si può fare un cambio invece del rimborso?"]
  - ["Frase per la laurea in ingegneria di mio nipote", "più spiritosa, ci ha messo nove anni", "ora in rima"]
  - ["scooter fermo da novembre, non parte", "fa solo clic", "posso usare i cavi con la batteria della macchina?", "come evito che succeda il prossimo inverno"]
- kind: everyday
  language: ru
  conversations:
  - ["сырники расползаются на сковородке", "творог 5%, довольно влажный, два яйца на пачку", "а в духовке можно?", "спасибо, получились"]
  - ["Мы с женой хотим в конце февраля на пять дней поехать на Байкал, посмотреть лёд. Прилетаем в Иркутск рано утром, машины не будет. Жена сильно мёрзнет, так что целый день на улице не выдержит. Что лучше выбрать, Ольхон или Листвянку, и как распределить дни, чтобы не провести всё время в дороге?", "Какую обувь брать?", "Сделай список вещей, только коротко."]
  - ["Здравствуйте, заказ лежит в пункте выдачи, а я в командировке до четверга", "Можно продлить хранение?", "А муж сможет забрать вместо меня?"]
  - ["Почему список общий для всех вызовов?\n\ndef add(x, items=[]):\n    items.append(x)\n    return items", "а с кортежем такая же проблема?", "что ещё такого спрашивают на собесах у джунов"]
  - ["Почему Онегина называют лишним человеком?", "сравни с Печориным", "нужен план сочинения, 9 класс", "покороче"]
  - ["сколько рулонов обоев на комнату 3 на 5, потолок 2,7", "метровые, с рисунком, раппорт 64", "старые обязательно снимать?"]
  - ["Помоги поздравить тренера по плаванию от родителей группы.", "Без стихов и без пафоса."]
- kind: everyday
  language: zh
  conversations:
  - ["红烧肉怎么做才不柴？", "家里没有冰糖，白糖行吗", "用电压力锅要多久", "再配个清淡点的素菜"]
  - ["帮我把这些整理成周报：\n1. 跟进了三家供应商的报价，有一家还没回复\n2. 仓库盘点完成，差了十二件，原因在查\n3. 带新同事熟悉入库流程\n4. 下周准备季度采购计划，需要财务先给预算", "盘点那条写得委婉一点", "太长了，两百字以内"]
  - ["你好，我上周住店的发票抬头开错了", "应该开公司的，开成个人了", "电子的就行，今天能重开吗？月底要报销", "好的谢谢"]
  - ["带爸妈去西安玩三天，怎么安排不累", "我爸走不了太多路", "兵马俑上午去还是下午去好", "他们不太能吃辣，有什么推荐的"]
  - ["vue3里解构props之后页面不更新了", "版本是3.2", "toRef和toRefs有啥区别"]
  - ["鸡兔同笼怎么给三年级孩子讲？", "不能用方程，他还没学", "再出三道类似的题", "辅导作业真的太难了"]
  - ["請問除濕機的水箱沒滿，為什麼一直亮紅燈？", "浮球我檢查過了，沒有卡住", "買了一年兩個月，還在保固內嗎", "可以到府收件嗎"]
- kind: everyday
  language: ja
  conversations:
  - ["取引先に納期の遅れをお詫びするメールを書きたいです。部品の入荷が遅れていて、今月二十日の予定が二十七日になりそうです。先方とは長い付き合いですが、実は春にも一度遅れており、今回は半分だけでも先に納品する案を出したいと思っています。", "言い訳っぽくならないようにしてください。", "件名もお願いします。", "先に電話したほうがいいでしょうか。"]
  - ["卵焼きがうまく巻けない", "丸いフライパンしかないです", "お弁当用に前の晩に作っても大丈夫？"]
  - ["来週そちらの旅館に泊まる者ですが、貸切風呂は予約が必要ですか。", "夕食の前の時間を希望します。", "母が生ものを食べられないのですが、お料理の変更はできますか。", "駅からの送迎もお願いしたいです。"]
  - ["現在完了と過去形の違いがわからん", "I have lost my key yesterday はなんでダメなの", "練習問題5つ出して"]
  - ["再配達をお願いしたいのですが、不在票をなくしました", "冷凍の荷物だと思います", "明日の19時以降で", "保管期限はいつまでですか"]
  - ["スプレッドシートで期限切れの行だけ赤くしたい", "期限はC列です", "空欄まで赤くなっちゃいました", "できた！ありがとう"]
  - ["金木犀で俳句を三つ作って", "もう少し寂しい感じで", "今度は短歌にして"]
- kind: everyday
  language: hi
  conversations:
  - ["मेरी रोटियाँ फूलती नहीं हैं और ठंडी होकर कड़क हो जाती हैं", "आटा गूँधकर तुरंत बना लेता हूँ", "टिफ़िन में नरम कैसे रखें?"]
  - ["train ticket RAC dikha raha hai, iska matlab kya hai", "kya main travel kar sakta hu", "mummy bhi saath hain, unko lower berth mil sakti hai kya", "ok thanks bhai"]
  - ["मेरी बहन की शादी अगले महीने की बारह तारीख को है और मुझे दफ़्तर से दस दिन की छुट्टी चाहिए। दिक्कत यह है कि उसी हफ़्ते हमारा ऑडिट भी है। मैं अपना काम पहले पूरा कर दूँगी और ज़रूरत पड़ने पर फ़ोन पर उपलब्ध रहूँगी। मैनेजर के लिए एक विनम्र आवेदन लिख दीजिए।", "थोड़ा छोटा कीजिए।", "अब यही अंग्रेज़ी में।"]
  - ["गैस सिलेंडर पाँच दिन पहले बुक किया था, अभी तक नहीं आया", "पैसे ऑनलाइन कट चुके हैं", "एजेंसी वाले फ़ोन नहीं उठाते", "शिकायत दर्ज कर दीजिए"]
  - ["प्रकाश संश्लेषण आसान भाषा में समझाओ", "तो रात में पौधे क्या करते हैं?", "कक्षा 7 के लिए पाँच प्रश्न बना दो"]
  - ["cooler se ajeeb smell aa rahi hai", "ghaas pichle saal ki hai", "honeycomb pad better hota hai kya"]
  - ["एफ़डी और आरडी में क्या फ़र्क है?", "हर महीने तीन हज़ार बचा सकती हूँ", "बीच में पैसे निकालने पड़ें तो क्या होगा?", "धन्यवाद"]
- kind: everyday
  language: ar
  conversations:
  - ["كيف أقلب المقلوبة من غير ما تتفكك؟", "بالدجاج والباذنجان، لستة أشخاص", "كم كوب ماء للرز؟", "يعطيك العافية"]
  - ["السلام عليكم، عندي حجز غرفتين في فندقكم يوم الخميس", "هل يمكن أن تكونا متصلتين بباب داخلي؟", "ونحتاج سريراً لطفل رضيع", "هل توجد رسوم إضافية؟"]
  - ["تخرجت قبل ستة أشهر في تخصص الهندسة المدنية ولم أجد عملاً حتى الآن. عندي تدريب صيفي واحد في شركة مقاولات، ومشروع تخرج عن تصريف مياه الأمطار، وأجيد الأوتوكاد. أرسلت سيرتي الذاتية إلى أكثر من أربعين شركة دون أي رد، وأظن أن المشكلة في النبذة التعريفية. هل تساعدني في كتابتها؟", "اجعلها ثلاثة أسطر فقط.", "ترجمها إلى الإنجليزية من فضلك."]
  - ["ما الفرق بين كان وأخواتها وإن وأخواتها؟", "أعرب: إن الجو جميل", "أعطني تمارين للصف السادس"]
  - ["باقة النت خلصت في اسبوع وانا مش بستخدمها كتير", "ممكن اعرف راحت في ايه؟", "طيب ايه ارخص باقة اضافية لحد اخر الشهر", "ماشي شكرا"]
  - ["أخطط لرحلة عائلية إلى صلالة في موسم الخريف", "أربعة أيام ومعنا ثلاثة أطفال", "هل نحتاج سيارة دفع رباعي؟"]
  - ["شجرة الليمون عندي تزهر ثم يسقط الزهر كله", "في أصيص على السطح، والحرارة تصل إلى أربعين", "أي سماد أستخدم ومتى؟"]
