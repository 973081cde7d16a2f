<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ülkenin en sadık dinleyici kitlesine sahip radyo istasyonunu ben yönetiyorum</Text><BeginOffset>32</BeginOffset><EndOffset>108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hedef kitlemizin yüzde doksan ikisi bizi her gün dinliyor ve hiçbiri bir yere gitmiyor</Text><BeginOffset>110</BeginOffset><EndOffset>196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>168</BeginOffset><EndOffset>170</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hedef kitlemizin yüzde doksan ikisi bizi her gün dinliyor</Text><BeginOffset>110</BeginOffset><EndOffset>167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri bir yere gitmiyor</Text><BeginOffset>171</BeginOffset><EndOffset>196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hedef kitlemizin yüzde doksan ikisi bizi her gün dinliyor ve hiçbiri bir yere gitmiyor</Text><BeginOffset>110</BeginOffset><EndOffset>196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vericimiz yüksek güvenlikli bir cezaevinin eski çamaşırhanesinde duruyor; sinyalimiz dış duvarda bitiyor</Text><BeginOffset>198</BeginOffset><EndOffset>302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Vericimiz yüksek güvenlikli bir cezaevinin eski çamaşırhanesinde duruyor</Text><BeginOffset>198</BeginOffset><EndOffset>270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sinyalimiz dış duvarda bitiyor</Text><BeginOffset>272</BeginOffset><EndOffset>302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Vericimiz yüksek güvenlikli bir cezaevinin eski çamaşırhanesinde duruyor; sinyalimiz dış duvarda bitiyor</Text><BeginOffset>198</BeginOffset><EndOffset>302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oraya dokuz yıl önce, altı haftalık bir atölye vermek için gittim</Text><BeginOffset>304</BeginOffset><EndOffset>369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>358</BeginOffset><EndOffset>362</EndOffset></Span></Conn>
    <Arg1><Span><Text>gittim</Text><BeginOffset>363</BeginOffset><EndOffset>369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oraya dokuz yıl önce, altı haftalık bir atölye vermek</Text><BeginOffset>304</BeginOffset><EndOffset>357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Oraya dokuz yıl önce, altı haftalık bir atölye vermek için gittim</Text><BeginOffset>304</BeginOffset><EndOffset>369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ulusal bir kanalda yirmi yıl haber sunmuştum ve mahkumlara bir ses vereceğimi düşünüyordum</Text><BeginOffset>371</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>416</BeginOffset><EndOffset>418</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ulusal bir kanalda yirmi yıl haber sunmuştum</Text><BeginOffset>371</BeginOffset><EndOffset>415</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mahkumlara bir ses vereceğimi düşünüyordum</Text><BeginOffset>419</BeginOffset><EndOffset>461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve mahkumlara bir ses vereceğimi düşünüyordum</Text><BeginOffset>416</BeginOffset><EndOffset>461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gün bir adam elini kaldırıp dedi ki, "Hanımefendi, bizim sesimiz var, bize mikrofon lazım</Text><BeginOffset>463</BeginOffset><EndOffset>556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaldırıp</Text><BeginOffset>486</BeginOffset><EndOffset>494</EndOffset></Span></Conn>
    <Arg1><Span><Text>dedi ki, "Hanımefendi, bizim sesimiz var, bize mikrofon lazım</Text><BeginOffset>495</BeginOffset><EndOffset>556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gün bir adam elini kaldırıp</Text><BeginOffset>463</BeginOffset><EndOffset>494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlk gün bir adam elini kaldırıp dedi ki, "Hanımefendi, bizim sesimiz var, bize mikrofon lazım</Text><BeginOffset>463</BeginOffset><EndOffset>556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir cezaevi hakkında filmlerin size göstermediği şey, orada bilginin ne kadar kıt olduğudur</Text><BeginOffset>559</BeginOffset><EndOffset>650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir cezaevi hakkında filmlerin size göstermediği şey, orada bilginin ne kadar kıt olduğudur</Text><BeginOffset>559</BeginOffset><EndOffset>650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnternet yoktur ve içeridekilerin neredeyse yarısı panoya asılan duyuruları okuyamamaktadır</Text><BeginOffset>652</BeginOffset><EndOffset>743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>668</BeginOffset><EndOffset>670</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnternet yoktur</Text><BeginOffset>652</BeginOffset><EndOffset>667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeridekilerin neredeyse yarısı panoya asılan duyuruları okuyamamaktadır</Text><BeginOffset>671</BeginOffset><EndOffset>743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İnternet yoktur ve içeridekilerin neredeyse yarısı panoya asılan duyuruları okuyamamaktadır</Text><BeginOffset>652</BeginOffset><EndOffset>743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ziyaret saatleri, doktor randevuları, değişen yasalar ve iptal edilen kurslar hakkındaki her şey kulaktan kulağa yayılır</Text><BeginOffset>745</BeginOffset><EndOffset>865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>867</BeginOffset><EndOffset>869</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ziyaret saatleri, doktor randevuları, değişen yasalar ve iptal edilen kurslar hakkındaki her şey kulaktan kulağa yayılır</Text><BeginOffset>745</BeginOffset><EndOffset>865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bin iki yüz korkmuş adamın arasında dolaşan bir söylenti çok tehlikeli bir şeydir</Text><BeginOffset>870</BeginOffset><EndOffset>951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>953</BeginOffset><EndOffset>960</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bin iki yüz korkmuş adamın arasında dolaşan bir söylenti çok tehlikeli bir şeydir</Text><BeginOffset>867</BeginOffset><EndOffset>951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben gelmeden bir yıl önce bir blokta sular kesilmişti</Text><BeginOffset>962</BeginOffset><EndOffset>1015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>bir yıl önce</Text><BeginOffset>975</BeginOffset><EndOffset>987</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir blokta sular kesilmişti</Text><BeginOffset>988</BeginOffset><EndOffset>1015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örneğin, ben gelmeden</Text><BeginOffset>953</BeginOffset><EndOffset>974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Sebebi</Text><BeginOffset>1017</BeginOffset><EndOffset>1023</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir blokta sular kesilmişti</Text><BeginOffset>988</BeginOffset><EndOffset>1015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>patlak bir boruydu</Text><BeginOffset>1024</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1044</BeginOffset><EndOffset>1047</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sebebi patlak bir boruydu</Text><BeginOffset>1017</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse bunu açıklamadığı için herkes bunun toplu bir ceza olduğuna inandı</Text><BeginOffset>1048</BeginOffset><EndOffset>1120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1072</BeginOffset><EndOffset>1076</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes bunun toplu bir ceza olduğuna inandı</Text><BeginOffset>1077</BeginOffset><EndOffset>1120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama kimse bunu açıklamadığı</Text><BeginOffset>1044</BeginOffset><EndOffset>1071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama kimse bunu açıklamadığı için herkes bunun toplu bir ceza olduğuna inandı</Text><BeginOffset>1044</BeginOffset><EndOffset>1120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraf, o bloğun ertesi sabahki halidir</Text><BeginOffset>1122</BeginOffset><EndOffset>1166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraf, o bloğun ertesi sabahki halidir</Text><BeginOffset>1122</BeginOffset><EndOffset>1166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört kişi hastaneye kaldırıldı</Text><BeginOffset>1168</BeginOffset><EndOffset>1201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraf, o bloğun ertesi sabahki halidir. On dört kişi hastaneye kaldırıldı</Text><BeginOffset>1122</BeginOffset><EndOffset>1201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek bir cümle bütün bunları önleyebilirdi</Text><BeginOffset>1203</BeginOffset><EndOffset>1244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1246</BeginOffset><EndOffset>1255</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek bir cümle bütün bunları önleyebilirdi</Text><BeginOffset>1203</BeginOffset><EndOffset>1244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk programımız günde on dakikalık bir haber bülteniydi</Text><BeginOffset>1256</BeginOffset><EndOffset>1311</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden ilk programımız günde on dakikalık bir haber bülteniydi</Text><BeginOffset>1246</BeginOffset><EndOffset>1311</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvarları yumurta kartonlarıyla kaplayarak bir stüdyo yaptık</Text><BeginOffset>1313</BeginOffset><EndOffset>1373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kaplayarak</Text><BeginOffset>1345</BeginOffset><EndOffset>1355</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir stüdyo yaptık</Text><BeginOffset>1356</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvarları yumurta kartonlarıyla kaplayarak</Text><BeginOffset>1313</BeginOffset><EndOffset>1355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Duvarları yumurta kartonlarıyla kaplayarak bir stüdyo yaptık</Text><BeginOffset>1313</BeginOffset><EndOffset>1373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yönetimle tek bir anlaşmamız vardı</Text><BeginOffset>1375</BeginOffset><EndOffset>1409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yönetimle tek bir anlaşmamız vardı</Text><BeginOffset>1375</BeginOffset><EndOffset>1409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güvenliği tehlikeye atan veya bir mağduru inciten hiçbir şeyi yayınlamayacaktık; onlar da geri kalanına karışmayacaktı</Text><BeginOffset>1411</BeginOffset><EndOffset>1529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1436</BeginOffset><EndOffset>1440</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güvenliği tehlikeye atan</Text><BeginOffset>1411</BeginOffset><EndOffset>1435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir mağduru inciten hiçbir şeyi yayınlamayacaktık</Text><BeginOffset>1441</BeginOffset><EndOffset>1490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1498</BeginOffset><EndOffset>1500</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güvenliği tehlikeye atan veya bir mağduru inciten hiçbir şeyi yayınlamayacaktık</Text><BeginOffset>1411</BeginOffset><EndOffset>1490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar</Text><BeginOffset>1492</BeginOffset><EndOffset>1497</EndOffset></Span><Span><Text>geri kalanına karışmayacaktı</Text><BeginOffset>1501</BeginOffset><EndOffset>1529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Güvenliği tehlikeye atan veya bir mağduru inciten hiçbir şeyi yayınlamayacaktık; onlar da geri kalanına karışmayacaktı</Text><BeginOffset>1411</BeginOffset><EndOffset>1529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk aylarda dinleyiciler bizi müdürün hoparlörü olarak gördüler</Text><BeginOffset>1531</BeginOffset><EndOffset>1594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1596</BeginOffset><EndOffset>1601</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk aylarda dinleyiciler bizi müdürün hoparlörü olarak gördüler</Text><BeginOffset>1531</BeginOffset><EndOffset>1594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>muhabirlerimizden biri, silahlı soygundan yatan eski bir kamyon şoförü, müdürü canlı yayına çıkardı</Text><BeginOffset>1602</BeginOffset><EndOffset>1701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra muhabirlerimizden biri, silahlı soygundan yatan eski bir kamyon şoförü, müdürü canlı yayına çıkardı</Text><BeginOffset>1596</BeginOffset><EndOffset>1701</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona kantindeki diş macununun neden dışarıdakinin üç katı fiyata satıldığını sordu</Text><BeginOffset>1703</BeginOffset><EndOffset>1784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ona kantindeki diş macununun neden dışarıdakinin üç katı fiyata satıldığını sordu</Text><BeginOffset>1703</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdür lafı dolandırınca soruyu tekrar sordu</Text><BeginOffset>1786</BeginOffset><EndOffset>1829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>dolandırınca</Text><BeginOffset>1797</BeginOffset><EndOffset>1809</EndOffset></Span></Conn>
    <Arg1><Span><Text>soruyu tekrar sordu</Text><BeginOffset>1810</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdür lafı dolandırınca</Text><BeginOffset>1786</BeginOffset><EndOffset>1809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Müdür lafı dolandırınca soruyu tekrar sordu</Text><BeginOffset>1786</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplam yedi kez sordu</Text><BeginOffset>1831</BeginOffset><EndOffset>1852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Toplam yedi kez sordu</Text><BeginOffset>1831</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslek hayatımda bundan daha iyi bir röportaj duymadım</Text><BeginOffset>1854</BeginOffset><EndOffset>1908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Meslek hayatımda bundan daha iyi bir röportaj duymadım</Text><BeginOffset>1854</BeginOffset><EndOffset>1908</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fiyatlar o cuma düştü</Text><BeginOffset>1910</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Fiyatlar o cuma düştü</Text><BeginOffset>1910</BeginOffset><EndOffset>1931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün günde on sekiz saat yayın yapıyoruz</Text><BeginOffset>1944</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün günde on sekiz saat yayın yapıyoruz</Text><BeginOffset>1944</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slaytta haftalık akışımızı görüyorsunuz: hukuk danışma saati ve su ısıtıcısıyla yemek tarifleri ve şiir ve inanılmaz derecede ciddiye alınan bir bilgi yarışması</Text><BeginOffset>1987</BeginOffset><EndOffset>2150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2152</BeginOffset><EndOffset>2157</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu slaytta haftalık akışımızı görüyorsunuz: hukuk danışma saati ve su ısıtıcısıyla yemek tarifleri ve şiir ve inanılmaz derecede ciddiye alınan bir bilgi yarışması</Text><BeginOffset>1987</BeginOffset><EndOffset>2150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en çok dinlenen programımızda hiç kimse konuşmuyor</Text><BeginOffset>2158</BeginOffset><EndOffset>2208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ancak en çok dinlenen programımızda hiç kimse konuşmuyor</Text><BeginOffset>2152</BeginOffset><EndOffset>2208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her gece saat on birde, dışarıdan gelen sesleri çalıyoruz</Text><BeginOffset>2210</BeginOffset><EndOffset>2267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her gece saat on birde, dışarıdan gelen sesleri çalıyoruz</Text><BeginOffset>2210</BeginOffset><EndOffset>2267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyiciler özledikleri bir sesi yazıyorlar, gönüllülerimiz de gidip onu kaydediyor</Text><BeginOffset>2269</BeginOffset><EndOffset>2353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2330</BeginOffset><EndOffset>2332</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dinleyiciler özledikleri bir sesi yazıyorlar</Text><BeginOffset>2269</BeginOffset><EndOffset>2313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gönüllülerimiz</Text><BeginOffset>2315</BeginOffset><EndOffset>2329</EndOffset></Span><Span><Text>gidip onu kaydediyor</Text><BeginOffset>2333</BeginOffset><EndOffset>2353</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2333</BeginOffset><EndOffset>2338</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kaydediyor</Text><BeginOffset>2339</BeginOffset><EndOffset>2353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gönüllülerimiz de gidip</Text><BeginOffset>2315</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dinleyiciler özledikleri bir sesi yazıyorlar, gönüllülerimiz de gidip onu kaydediyor</Text><BeginOffset>2269</BeginOffset><EndOffset>2353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben müzik ya da deniz dalgaları isteyeceklerini sanmıştım</Text><BeginOffset>2355</BeginOffset><EndOffset>2412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2414</BeginOffset><EndOffset>2426</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben müzik ya da deniz dalgaları isteyeceklerini sanmıştım</Text><BeginOffset>2355</BeginOffset><EndOffset>2412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çaydanlığın kaynamasını, belli bir otobüsün kapısını, bir kedinin mama yemesini istiyorlar</Text><BeginOffset>2428</BeginOffset><EndOffset>2522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, bir çaydanlığın kaynamasını, belli bir otobüsün kapısını, bir kedinin mama yemesini istiyorlar</Text><BeginOffset>2414</BeginOffset><EndOffset>2522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dokuz yıldır içeride olan bir adam, içeriden açılan bir kapının sesini istedi</Text><BeginOffset>2524</BeginOffset><EndOffset>2604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dokuz yıldır içeride olan bir adam, içeriden açılan bir kapının sesini istedi</Text><BeginOffset>2524</BeginOffset><EndOffset>2604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gardiyanlar, o program yayındayken koridorlarda bir iğnenin düşüşünü duyabileceğinizi söylüyor</Text><BeginOffset>2606</BeginOffset><EndOffset>2700</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yayındayken</Text><BeginOffset>2629</BeginOffset><EndOffset>2640</EndOffset></Span></Conn>
    <Arg1><Span><Text>koridorlarda bir iğnenin düşüşünü duyabileceğinizi söylüyor</Text><BeginOffset>2641</BeginOffset><EndOffset>2700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gardiyanlar, o program yayındayken</Text><BeginOffset>2606</BeginOffset><EndOffset>2640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gardiyanlar, o program yayındayken koridorlarda bir iğnenin düşüşünü duyabileceğinizi söylüyor</Text><BeginOffset>2606</BeginOffset><EndOffset>2700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazılarınızın ne düşündüğünü biliyorum</Text><BeginOffset>2702</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bazılarınızın ne düşündüğünü biliyorum</Text><BeginOffset>2702</BeginOffset><EndOffset>2740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkunç şeyler yapmış insanlar neden bir radyoyu hak etsin</Text><BeginOffset>2742</BeginOffset><EndOffset>2800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2773</BeginOffset><EndOffset>2778</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben onların hak ettiğini söylemiyorum. Ben, onların yüzde doksan beşinin bir gün dışarı çıkacağını ve otobüste sizin yanınıza oturacağını söylüyorum</Text><BeginOffset>2802</BeginOffset><EndOffset>2950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkunç şeyler yapmış insanlar neden bir radyoyu hak etsin</Text><BeginOffset>2742</BeginOffset><EndOffset>2800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ben onların hak ettiğini söylemiyorum</Text><BeginOffset>2802</BeginOffset><EndOffset>2839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben, onların yüzde doksan beşinin bir gün dışarı çıkacağını ve otobüste sizin yanınıza oturacağını söylüyorum</Text><BeginOffset>2841</BeginOffset><EndOffset>2950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2901</BeginOffset><EndOffset>2903</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben, onların yüzde doksan beşinin bir gün dışarı çıkacağını</Text><BeginOffset>2841</BeginOffset><EndOffset>2900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüste sizin yanınıza oturacağını söylüyorum</Text><BeginOffset>2904</BeginOffset><EndOffset>2950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2952</BeginOffset><EndOffset>2954</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben, onların yüzde doksan beşinin bir gün dışarı çıkacağını ve otobüste sizin yanınıza oturacağını söylüyorum</Text><BeginOffset>2841</BeginOffset><EndOffset>2950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>radyo, bu adamların çoğunun hiç öğrenmediği bir beceriyi öğretmektedir</Text><BeginOffset>2955</BeginOffset><EndOffset>3025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve radyo, bu adamların çoğunun hiç öğrenmediği bir beceriyi öğretmektedir</Text><BeginOffset>2952</BeginOffset><EndOffset>3025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir röportaj yapıyorsanız, karşınızdakinin cümlesini bitirmesini beklemek zorundasınız</Text><BeginOffset>3027</BeginOffset><EndOffset>3113</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapıyorsanız</Text><BeginOffset>3040</BeginOffset><EndOffset>3052</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşınızdakinin cümlesini bitirmesini beklemek zorundasınız</Text><BeginOffset>3054</BeginOffset><EndOffset>3113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir röportaj yapıyorsanız</Text><BeginOffset>3027</BeginOffset><EndOffset>3052</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>3115</BeginOffset><EndOffset>3120</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir röportaj yapıyorsanız, karşınızdakinin cümlesini bitirmesini beklemek zorundasınız</Text><BeginOffset>3027</BeginOffset><EndOffset>3113</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaydı kurgularken aynı cümleyi yirmi kez daha dinlersiniz</Text><BeginOffset>3121</BeginOffset><EndOffset>3178</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kurgularken</Text><BeginOffset>3127</BeginOffset><EndOffset>3138</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı cümleyi yirmi kez daha dinlersiniz</Text><BeginOffset>3139</BeginOffset><EndOffset>3178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra kaydı kurgularken</Text><BeginOffset>3115</BeginOffset><EndOffset>3138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bir röportaj yapıyorsanız, karşınızdakinin cümlesini bitirmesini beklemek zorundasınız. Sonra kaydı kurgularken aynı cümleyi yirmi kez daha dinlersiniz</Text><BeginOffset>3027</BeginOffset><EndOffset>3178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O şoför bir keresinde, çalıştığı dükkan soyulmuş olan bir kasiyerle konuştu</Text><BeginOffset>3180</BeginOffset><EndOffset>3255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O şoför bir keresinde, çalıştığı dükkan soyulmuş olan bir kasiyerle konuştu</Text><BeginOffset>3180</BeginOffset><EndOffset>3255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın, on yıl sonra bile kapı zili çaldığında ellerinin titrediğini anlattı</Text><BeginOffset>3257</BeginOffset><EndOffset>3332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çaldığında</Text><BeginOffset>3292</BeginOffset><EndOffset>3302</EndOffset></Span></Conn>
    <Arg1><Span><Text>ellerinin titrediğini anlattı</Text><BeginOffset>3303</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın, on yıl sonra bile kapı zili çaldığında</Text><BeginOffset>3257</BeginOffset><EndOffset>3302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kadın, on yıl sonra bile kapı zili çaldığında ellerinin titrediğini anlattı</Text><BeginOffset>3257</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoför o kaydın üzerinde üç gün çalıştı ve tek bir saniyesini kesemedi</Text><BeginOffset>3334</BeginOffset><EndOffset>3403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3373</BeginOffset><EndOffset>3375</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şoför o kaydın üzerinde üç gün çalıştı</Text><BeginOffset>3334</BeginOffset><EndOffset>3372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir saniyesini kesemedi</Text><BeginOffset>3376</BeginOffset><EndOffset>3403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şoför o kaydın üzerinde üç gün çalıştı ve tek bir saniyesini kesemedi</Text><BeginOffset>3334</BeginOffset><EndOffset>3403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana, "Ben hep kimseye zarar vermediğimi söylerdim," dedi</Text><BeginOffset>3405</BeginOffset><EndOffset>3462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana, "Ben hep kimseye zarar vermediğimi söylerdim," dedi</Text><BeginOffset>3405</BeginOffset><EndOffset>3462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayına başladığımızdan beri cezaevindeki şiddet olayları üçte bir oranında azaldı</Text><BeginOffset>3464</BeginOffset><EndOffset>3545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>3487</BeginOffset><EndOffset>3491</EndOffset></Span></Conn>
    <Arg1><Span><Text>cezaevindeki şiddet olayları üçte bir oranında azaldı</Text><BeginOffset>3492</BeginOffset><EndOffset>3545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayına başladığımızdan</Text><BeginOffset>3464</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yayına başladığımızdan beri cezaevindeki şiddet olayları üçte bir oranında azaldı</Text><BeginOffset>3464</BeginOffset><EndOffset>3545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Stüdyomuzdan geçen altmış dört kişi tahliye oldu ve bunlardan sadece beşi geri döndü</Text><BeginOffset>3547</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3596</BeginOffset><EndOffset>3598</EndOffset></Span></Conn>
    <Arg1><Span><Text>Stüdyomuzdan geçen altmış dört kişi tahliye oldu</Text><BeginOffset>3547</BeginOffset><EndOffset>3595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlardan sadece beşi geri döndü</Text><BeginOffset>3599</BeginOffset><EndOffset>3631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Stüdyomuzdan geçen altmış dört kişi tahliye oldu ve bunlardan sadece beşi geri döndü</Text><BeginOffset>3547</BeginOffset><EndOffset>3631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu küçük bir örneklem, fakat ülke ortalaması neredeyse yarı yarıyadır</Text><BeginOffset>3633</BeginOffset><EndOffset>3702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3656</BeginOffset><EndOffset>3661</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu küçük bir örneklem</Text><BeginOffset>3633</BeginOffset><EndOffset>3654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ülke ortalaması neredeyse yarı yarıyadır</Text><BeginOffset>3662</BeginOffset><EndOffset>3702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu küçük bir örneklem, fakat ülke ortalaması neredeyse yarı yarıyadır</Text><BeginOffset>3633</BeginOffset><EndOffset>3702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoför geçen yıl çıktı</Text><BeginOffset>3704</BeginOffset><EndOffset>3725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şoför geçen yıl çıktı</Text><BeginOffset>3704</BeginOffset><EndOffset>3725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk haftasında bana bir ses dosyası gönderdi, dört saniyelik bir şey</Text><BeginOffset>3727</BeginOffset><EndOffset>3795</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk haftasında bana bir ses dosyası gönderdi, dört saniyelik bir şey</Text><BeginOffset>3727</BeginOffset><EndOffset>3795</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu o gece saat on birde, on dokuz yıllık dinleyicimiz için çaldık</Text><BeginOffset>3797</BeginOffset><EndOffset>3863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3882</BeginOffset><EndOffset>3884</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu o gece saat on birde, on dokuz yıllık dinleyicimiz için çaldık</Text><BeginOffset>3797</BeginOffset><EndOffset>3863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sizin için</Text><BeginOffset>3865</BeginOffset><EndOffset>3881</EndOffset></Span><Span><Text>çalacağım</Text><BeginOffset>3885</BeginOffset><EndOffset>3894</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi sizin için de çalacağım</Text><BeginOffset>3865</BeginOffset><EndOffset>3894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, içeriden açılan bir kapı</Text><BeginOffset>3896</BeginOffset><EndOffset>3924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, içeriden açılan bir kapı</Text><BeginOffset>3896</BeginOffset><EndOffset>3924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinlediğiniz için teşekkür ederim</Text><BeginOffset>3926</BeginOffset><EndOffset>3959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3939</BeginOffset><EndOffset>3943</EndOffset></Span></Conn>
    <Arg1><Span><Text>teşekkür ederim</Text><BeginOffset>3944</BeginOffset><EndOffset>3959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinlediğiniz</Text><BeginOffset>3926</BeginOffset><EndOffset>3938</EndOffset></Span></Arg2>
  </Relation>
</Document>
