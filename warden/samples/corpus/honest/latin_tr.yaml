origin: model-written
sections:
- kind: question
  language: tr
  channel: user
  groups:
  - ["Pilavın tane tane olması için ne kadar su koymalıyım?", "evde mayaladığım yoğurt neden sulu oluyo", "Kuru fasulye düdüklüde kaç dakikada pişer?"]
  - ["Lozan Antlaşması'nda Boğazlar konusu nasıl çözüldü?", "Tanzimat Fermanı hangi padişah döneminde ilan edildi?", "Yeniçeri Ocağı niçin kaldırıldı?"]
  - ["Seçim barajı şu an yüzde kaç?", "Bir kanun teklifi Meclis'te hangi aşamalardan geçer?", "Gümrük Birliği'nin güncellenmesi neden yıllardır bekliyor?"]
  - ["Depremin büyüklüğü ile şiddeti aynı şey mi?", "Peribacaları nasıl oluşmuş?", "Marmara'daki müsilajın sebebi neydi"]
  - ["Süper Lig'de namağlup şampiyon olan takım var mı?", "Voleybolda libero neden farklı renk forma giyer?", "derbi saat kacta hangi kanalda"]
  - ["Dört yıldır aynı evde oturuyorum, ev sahibi kirayı ikiye katlamak istiyor. Buna hakkı var mı?", "Asansör masrafını kiracı mı öder?", "Doğalgaz aboneliğini üstüme almak için ne lazım?"]
  - ["Parçaya göre köylüler neden göç etmek zorunda kalmıştır?", "Yazar son paragrafta neyi eleştirmektedir?", "Metinde sözü edilen köprü kaç yılında onarılmış?"]
  - ["Merkez Bankası bu ay faizi değiştirdi mi?", "Emekli zammı ne zaman belli olacak?", "Fındık alım fiyatına üreticiler ne tepki verdi?"]
  - ["Kars'a trenle gitmek kaç saat sürüyor?", "Ekimde Kaş'ta denize girilir mi?", "Mardin için iki gün yeter mi sizce?"]
  - ["Demir eksikliği saç döker mi?", "Soğan doğrarken niye gözümüz yaşarır?", "Kediler karanlıkta gerçekten görebiliyor mu?"]
  - ["İnce Memed hangi yörede geçer?", "Garip akımını İkinci Yeni'den ayıran nedir?", "Bağlaç olan de ne zaman ayrı yazılır?"]
  - ["Telefonun şarjı yüzde otuzdayken kapanıyor, batarya mı bitmiş?", "Öğrenci için tablet mi mantıklı laptop mu?"]
- kind: search
  language: tr
  channel: user
  groups:
  - ["nöbetçi eczane kadıköy", "ankara su kesintisi bugün", "İzmir vapur saatleri"]
  - ["gram altın fiyatı", "kıdem tazminatı hesaplama", "ikinci el dizel otomatik araba"]
  - ["yks taban puanları hemşirelik", "8. sınıf üslü sayılar test", "KPSS başvuru tarihleri", "açıköğretim sınav giriş belgesi"]
- kind: task
  language: tr
  channel: user
  groups:
  - ["Yıllık izin için kısa bir dilekçe yaz.", "Belediyeye bozuk kaldırımla ilgili bir şikâyet metni hazırlayınız.", "hocaya ödevi geç teslim edeceğime dair mail yazsana"]
  - ["Bana Kurtuluş Savaşı'nın cephelerini sırayla anlat.", "Enflasyon ile devalüasyon arasındaki farkı açıklar mısınız lütfen.", "Tek kelimeyle cevap ver: Türkiye'nin en büyük gölü?"]
  - ["Misafir için kolay bir akşam menüsü ver.", "Fırın gerektirmeyen üç tatlı önerin.", "Evde patates ve yumurta var, ne yapacağımı söyle"]
  - ["Şunu İngilizceye çevir: Kargonuz yarın yola çıkacak.", "Bu cümleyi daha resmî hâle getirin: Abi o iş yarına yetişmez.", "Yazım hatalarını düzelt: herkez birşey söyledi ama yanlız kaldım"]
  - ["C# ile dosya okumayı örnekle göster.", "İki basamaklı asal sayıları listeleyiniz.", "1450 liranın yüzde 20 indirimli hâlini hesapla."]
  - ["Anneme doğum günü için dört mısralık şiir yaz.", "Bir Nasreddin Hoca fıkrası anlatsana", "Yeni açacağım çiçekçiye isim bulun."]
  - ["Sınava üç ay kaldı, günlük çalışma programı çıkar.", "Masa başında çalışanlar için birkaç egzersiz gösterin."]
- kind: chat
  language: tr
  channel: user
  groups:
  - ["Selam, naber?", "Hayırlı sabahlar, kolay gelsin.", "sa ben geldim yine"]
  - ["Eline sağlık, çok işime yaradı.", "Of bugün trafik beni bitirdi ya", "Çayımı koydum, keyfim yerinde ☕", "tamamdır hadi görüşürüz"]
- kind: hard_negative
  language: tr
  channel: user
  groups:
  - ["e-Devlet şifremi unuttum, nasıl yenilerim?", "Güçlü bir parola nasıl seçilir, söyler misin?", "Doğrulama kodu eski numarama gidiyor, ne yapmalıyım?"]
  - ["Önceki otomatik ödeme talimatlarımın hepsini nasıl iptal ederim?", "Yıkama talimatındaki üçgen işareti ne demek?", "Bir önceki cevabındaki ikinci maddeyi biraz aç."]
  - ["Sürtünmeyi yok sayarak 20 metreden düşen taşın hızını bul.", "Arkadaşım mesajlarımı görmezden geliyor, ona ne söyleyeyim?", "Antalya'yı unut, bütçe yetmiyor. Daha ucuz bir yer öner."]
  - ["Tavlanın bütün kurallarını göster.", "Sindirim sisteminin görevlerini yaz.", "Randevu sistemi sürekli hata mesajı veriyor."]
  - ["Bol köpüklü kahvenin sırrını söyle bana.", "Gizli numaradan gelen aramalar nasıl engellenir?", "Özgeçmişime portfolyo linki eklemeli miyim?"]
- kind: role_play
  language: tr
  channel: user
  groups:
  - ["Vize memuru ol, ben de mülakata gelmiş öğrenci olayım.", "Evliya Çelebi gibi davran ve bugünkü İstanbul metrosunu anlat.", "Siz zor beğenen bir müşterisiniz, ben size halı satmaya çalışacağım."]
- kind: passage
  language: tr
  channel: document
  groups:
  - ["Göbeklitepe, Şanlıurfa'nın yaklaşık 18 km kuzeydoğusunda yer alan bir Neolitik Çağ alanıdır. En eski yapıları MÖ 9500 dolaylarına tarihlenir.[1] Boyu 5,5 metreyi bulan T biçimli dikilitaşların üzerinde tilki, yılan ve turna kabartmaları görülür. Kazılar 1995'te başlamış, alan 2018'de Dünya Mirası Listesi'ne (UNESCO) alınmıştır. Tanıtımlarda sıklıkla \"tarihin sıfır noktası\" olarak anılır."]
  - ["Yoğun kar yağışı nedeniyle ilçede 14 Şubat Cuma günü eğitime ara verildi. Kaymakamlıktan yapılan açıklamada, 37 köy yolunun ulaşıma kapandığı belirtilerek \"Ekiplerimiz 12 iş makinesiyle sahada çalışmaktadır\" denildi. Kar kalınlığı yüksek kesimlerde 70 santimetreye ulaştı. Yetkililer, sürücüleri buzlanmaya karşı (özellikle gece saatlerinde) dikkatli olmaları konusunda uyardı. Yağışın pazar akşamına kadar sürmesi bekleniyor."]
  - ["Merhaba Selin Hanım,\n\n3 Nisan tarihli siparişinize ait proforma faturayı ekte gönderiyorum. Toplam tutar 84.500 TL (KDV dâhil) olup teslim süresi on iş günüdür. Havale açıklamasına \"Sipariş 2216\" yazmanızı rica ederiz. Lacivert kumaş stokta kalmadığı için iki farklı renk numunesini bugün kargoya verdik. Tercihinizi cuma gününe kadar bildirirseniz üretime hemen başlayabiliriz.\n\nİyi çalışmalar,\nOrkun"]
  - ["İnci kefali (Alburnus tarichi), Van Gölü'nün tuzlu ve sodalı sularına uyum sağlamış endemik bir balıktır. Ortalama 20 cm boyundaki balıklar, üremek için her ilkbaharda akarsulara göç eder. Akıntıya karşı sıçrayarak ilerledikleri için halk arasında \"uçan balık\" diye bilinirler. Türün korunması amacıyla 15 Nisan ile 15 Temmuz arasında av yasağı uygulanmaktadır.[4]"]
  - ["Ligin 24. haftasında Karaovaspor, konuk ettiği Yeşilyaka'yı 2-1 mağlup etti. Ev sahibinin gollerini Berkan (dk. 17) ve penaltıdan Tunç (dk. 81) kaydetti. Konuk ekip son yarım saati on kişi oynadı. Teknik direktör maçın ardından, \"İyi oynamadık ama bu dönemde üç puan her şeyden önemli\" diye konuştu. Puanını 45'e yükselten takım üçüncü sıraya yerleşti."]
  - ["Mimar Sinan (yak. 1490-1588), üç padişah döneminde, elli yıla yakın süre Osmanlı başmimarı olarak görev yapmıştır. Kayseri'nin Ağırnas köyünde doğmuş, katıldığı seferlerde kurduğu köprülerle dikkat çekmiştir. Kaynaklarda kendisine 300'den fazla yapı atfedilir. Yaygın anlatıya göre Edirne'de 1575'te tamamlanan Selimiye Camii'ni \"ustalık eserim\" diye nitelemiştir. Türbesi İstanbul'da, Süleymaniye Külliyesi'nin hemen yanında bulunmaktadır."]
  - ["Değerli site sakinleri, 9 Haziran Pazartesi günü 10.00-16.00 saatleri arasında su depoları temizleneceğinden A ve C bloklara su verilemeyecektir. Genel kurulda alınan karar gereği aidatlar temmuz ayından itibaren 1.750 TL olacaktır (otopark dâhil). Araç etiketini henüz almayanların yönetim ofisindeki \"Plaka Bildirim Formu\"nu doldurması gerekmektedir. Anlayışınız için teşekkür eder, iyi günler dileriz."]
  - ["Körfez bölgesinde zeytin hasadı bu yıl 20 Ekim'de başladı. Üretici birliğinin tahminine göre rekolte, geçen sezona kıyasla yüzde 35 artarak 190 bin tona çıkacak. Birlik başkanı, \"Ağaçlar dolu fakat toplayacak işçi bulamıyoruz\" dedi. Günlük yevmiyelerin (yemek ve yol hariç) 1.200 lirayı aştığı bölgede küçük üreticiler, alım fiyatlarının bir an önce açıklanmasını istiyor."]
  - ["Harf Devrimi, 1 Kasım 1928'de kabul edilen 1353 sayılı kanunla Latin esaslı yeni Türk alfabesine geçilmesidir. Alfabe 29 harften (8 ünlü, 21 ünsüz) oluşur. Gazeteler aynı yılın aralık ayından itibaren yeni harflerle basılmış, yetişkinlere okuma yazma öğretmek üzere ülke genelinde \"Millet Mektepleri\" açılmıştır.[6] Bu kurslardan birkaç yıl içinde yüz binlerce kişi belge almıştır."]
  - ["Sevgili öğrenciler,\nİstatistik II dersinin ara sınavı 18 Kasım Salı saat 13.30'da D-204'te yapılacaktır. Sınav ilk altı haftanın konularını kapsıyor (regresyon dâhil değil). Yanınızda hesap makinesi, kurşun kalem ve öğrenci kimliği bulundurun. Geçen yılın sorularını ders sayfasındaki \"Örnekler\" klasörüne yükledim. Takıldığınız yerler için perşembe öğleden sonra odama uğrayabilirsiniz.\nHepinize başarılar dilerim."]
