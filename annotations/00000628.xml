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
    <Arg2><Span><Text>elini kaldırıp</Text><BeginOffset>480</BeginOffset><EndOffset>494</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Cezaevi yönetimiyle, bir sayfayı geçmeyen tek bir anlaşmamız vardı</Text><BeginOffset>1375</BeginOffset><EndOffset>1441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cezaevi yönetimiyle, bir sayfayı geçmeyen tek bir anlaşmamız vardı</Text><BeginOffset>1375</BeginOffset><EndOffset>1441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güvenliği tehlikeye atan veya bir mağduru inciten hiçbir şeyi yayınlamayacaktık; onlar da geri kalanına karışmayacaktı</Text><BeginOffset>1443</BeginOffset><EndOffset>1561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1468</BeginOffset><EndOffset>1472</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güvenliği tehlikeye atan</Text><BeginOffset>1443</BeginOffset><EndOffset>1467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir mağduru inciten hiçbir şeyi yayınlamayacaktık</Text><BeginOffset>1473</BeginOffset><EndOffset>1522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1530</BeginOffset><EndOffset>1532</EndOffset></Span></Conn>
    <Arg1><Span><Text>Güvenliği tehlikeye atan veya bir mağduru inciten hiçbir şeyi yayınlamayacaktık</Text><BeginOffset>1443</BeginOffset><EndOffset>1522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar</Text><BeginOffset>1524</BeginOffset><EndOffset>1529</EndOffset></Span><Span><Text>geri kalanına karışmayacaktı</Text><BeginOffset>1533</BeginOffset><EndOffset>1561</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Güvenliği tehlikeye atan veya bir mağduru inciten hiçbir şeyi yayınlamayacaktık; onlar da geri kalanına karışmayacaktı</Text><BeginOffset>1443</BeginOffset><EndOffset>1561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk aylarda dinleyiciler bizi müdürün hoparlörü olarak gördüler</Text><BeginOffset>1563</BeginOffset><EndOffset>1626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1628</BeginOffset><EndOffset>1633</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk aylarda dinleyiciler bizi müdürün hoparlörü olarak gördüler</Text><BeginOffset>1563</BeginOffset><EndOffset>1626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>muhabirlerimizden biri, silahlı soygundan yatan eski bir kamyon şoförü, müdürü canlı yayına çıkardı</Text><BeginOffset>1634</BeginOffset><EndOffset>1733</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sonra muhabirlerimizden biri, silahlı soygundan yatan eski bir kamyon şoförü, müdürü canlı yayına çıkardı</Text><BeginOffset>1628</BeginOffset><EndOffset>1733</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona kantindeki diş macununun neden dışarıdakinin üç katı fiyata satıldığını sordu</Text><BeginOffset>1735</BeginOffset><EndOffset>1816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ona kantindeki diş macununun neden dışarıdakinin üç katı fiyata satıldığını sordu</Text><BeginOffset>1735</BeginOffset><EndOffset>1816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdür lafı dolandırınca soruyu tekrar sordu</Text><BeginOffset>1818</BeginOffset><EndOffset>1861</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>dolandırınca</Text><BeginOffset>1829</BeginOffset><EndOffset>1841</EndOffset></Span></Conn>
    <Arg1><Span><Text>soruyu tekrar sordu</Text><BeginOffset>1842</BeginOffset><EndOffset>1861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdür lafı dolandırınca</Text><BeginOffset>1818</BeginOffset><EndOffset>1841</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Müdür lafı dolandırınca soruyu tekrar sordu</Text><BeginOffset>1818</BeginOffset><EndOffset>1861</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toplam yedi kez sordu</Text><BeginOffset>1863</BeginOffset><EndOffset>1884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Toplam yedi kez sordu</Text><BeginOffset>1863</BeginOffset><EndOffset>1884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslek hayatımda bundan daha iyi bir röportaj duymadım</Text><BeginOffset>1886</BeginOffset><EndOffset>1940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Meslek hayatımda bundan daha iyi bir röportaj duymadım</Text><BeginOffset>1886</BeginOffset><EndOffset>1940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fiyatlar o cuma düştü</Text><BeginOffset>1942</BeginOffset><EndOffset>1963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Fiyatlar o cuma düştü</Text><BeginOffset>1942</BeginOffset><EndOffset>1963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün günde on sekiz saat yayın yapıyoruz</Text><BeginOffset>1976</BeginOffset><EndOffset>2017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bugün günde on sekiz saat yayın yapıyoruz</Text><BeginOffset>1976</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu slaytta haftalık akışımızı görüyorsunuz: hukuk danışma saati ve su ısıtıcısıyla yemek tarifleri ve şiir ve inanılmaz derecede ciddiye alınan bir bilgi yarışması</Text><BeginOffset>2019</BeginOffset><EndOffset>2182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2184</BeginOffset><EndOffset>2189</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu slaytta haftalık akışımızı görüyorsunuz: hukuk danışma saati ve su ısıtıcısıyla yemek tarifleri ve şiir ve inanılmaz derecede ciddiye alınan bir bilgi yarışması</Text><BeginOffset>2019</BeginOffset><EndOffset>2182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en çok dinlenen programımızda hiç kimse konuşmuyor</Text><BeginOffset>2190</BeginOffset><EndOffset>2240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ancak en çok dinlenen programımızda hiç kimse konuşmuyor</Text><BeginOffset>2184</BeginOffset><EndOffset>2240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her gece saat on birde, dışarıdan gelen sesleri çalıyoruz</Text><BeginOffset>2242</BeginOffset><EndOffset>2299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her gece saat on birde, dışarıdan gelen sesleri çalıyoruz</Text><BeginOffset>2242</BeginOffset><EndOffset>2299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinleyiciler özledikleri bir sesi yazıyorlar, gönüllülerimiz de gidip onu kaydediyor</Text><BeginOffset>2301</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2362</BeginOffset><EndOffset>2364</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dinleyiciler özledikleri bir sesi yazıyorlar</Text><BeginOffset>2301</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gönüllülerimiz</Text><BeginOffset>2347</BeginOffset><EndOffset>2361</EndOffset></Span><Span><Text>gidip onu kaydediyor</Text><BeginOffset>2365</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>2365</BeginOffset><EndOffset>2370</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu kaydediyor</Text><BeginOffset>2371</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gidip</Text><BeginOffset>2365</BeginOffset><EndOffset>2370</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dinleyiciler özledikleri bir sesi yazıyorlar, gönüllülerimiz de gidip onu kaydediyor</Text><BeginOffset>2301</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben müzik ya da deniz dalgaları isteyeceklerini sanmıştım</Text><BeginOffset>2387</BeginOffset><EndOffset>2444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2446</BeginOffset><EndOffset>2458</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben müzik ya da deniz dalgaları isteyeceklerini sanmıştım</Text><BeginOffset>2387</BeginOffset><EndOffset>2444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çaydanlığın kaynamasını, belli bir otobüsün kapısını, bir kedinin mama yemesini istiyorlar</Text><BeginOffset>2460</BeginOffset><EndOffset>2554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, bir çaydanlığın kaynamasını, belli bir otobüsün kapısını, bir kedinin mama yemesini istiyorlar</Text><BeginOffset>2446</BeginOffset><EndOffset>2554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dokuz yıldır içeride olan bir adam, içeriden açılan bir kapının sesini istedi</Text><BeginOffset>2556</BeginOffset><EndOffset>2636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On dokuz yıldır içeride olan bir adam, içeriden açılan bir kapının sesini istedi</Text><BeginOffset>2556</BeginOffset><EndOffset>2636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gardiyanlar, o program yayındayken koridorlarda bir iğnenin düşüşünü duyabileceğinizi söylüyor</Text><BeginOffset>2638</BeginOffset><EndOffset>2732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yayındayken</Text><BeginOffset>2661</BeginOffset><EndOffset>2672</EndOffset></Span></Conn>
    <Arg1><Span><Text>koridorlarda bir iğnenin düşüşünü duyabileceğinizi söylüyor</Text><BeginOffset>2673</BeginOffset><EndOffset>2732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o program yayındayken</Text><BeginOffset>2651</BeginOffset><EndOffset>2672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gardiyanlar, o program yayındayken koridorlarda bir iğnenin düşüşünü duyabileceğinizi söylüyor</Text><BeginOffset>2638</BeginOffset><EndOffset>2732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazılarınızın ne düşündüğünü biliyorum</Text><BeginOffset>2734</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bazılarınızın ne düşündüğünü biliyorum</Text><BeginOffset>2734</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkunç şeyler yapmış insanlar neden bir radyoyu hak etsin</Text><BeginOffset>2774</BeginOffset><EndOffset>2832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2805</BeginOffset><EndOffset>2810</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben onların hak ettiğini söylemiyorum. Ben, onların yüzde doksan beşinin bir gün dışarı çıkacağını ve otobüste sizin yanınıza oturacağını söylüyorum</Text><BeginOffset>2834</BeginOffset><EndOffset>2982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkunç şeyler yapmış insanlar neden bir radyoyu hak etsin</Text><BeginOffset>2774</BeginOffset><EndOffset>2832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ben onların hak ettiğini söylemiyorum</Text><BeginOffset>2834</BeginOffset><EndOffset>2871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben, onların yüzde doksan beşinin bir gün dışarı çıkacağını ve otobüste sizin yanınıza oturacağını söylüyorum</Text><BeginOffset>2873</BeginOffset><EndOffset>2982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2933</BeginOffset><EndOffset>2935</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben, onların yüzde doksan beşinin bir gün dışarı çıkacağını</Text><BeginOffset>2873</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüste sizin yanınıza oturacağını söylüyorum</Text><BeginOffset>2936</BeginOffset><EndOffset>2982</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2984</BeginOffset><EndOffset>2986</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben, onların yüzde doksan beşinin bir gün dışarı çıkacağını ve otobüste sizin yanınıza oturacağını söylüyorum</Text><BeginOffset>2873</BeginOffset><EndOffset>2982</EndOffset></Span></Arg1>
    <Arg2><Span><Text>radyo, bu adamların çoğunun hiç öğrenmediği bir beceriyi öğretmektedir</Text><BeginOffset>2987</BeginOffset><EndOffset>3057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve radyo, bu adamların çoğunun hiç öğrenmediği bir beceriyi öğretmektedir</Text><BeginOffset>2984</BeginOffset><EndOffset>3057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir röportaj yapıyorsanız, karşınızdakinin cümlesini bitirmesini beklemek zorundasınız</Text><BeginOffset>3059</BeginOffset><EndOffset>3145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yapıyorsanız</Text><BeginOffset>3072</BeginOffset><EndOffset>3084</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşınızdakinin cümlesini bitirmesini beklemek zorundasınız</Text><BeginOffset>3086</BeginOffset><EndOffset>3145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir röportaj yapıyorsanız</Text><BeginOffset>3059</BeginOffset><EndOffset>3084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>3147</BeginOffset><EndOffset>3152</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir röportaj yapıyorsanız, karşınızdakinin cümlesini bitirmesini beklemek zorundasınız</Text><BeginOffset>3059</BeginOffset><EndOffset>3145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaydı kurgularken aynı cümleyi yirmi kez daha dinlersiniz</Text><BeginOffset>3153</BeginOffset><EndOffset>3210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kurgularken</Text><BeginOffset>3159</BeginOffset><EndOffset>3170</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı cümleyi yirmi kez daha dinlersiniz</Text><BeginOffset>3171</BeginOffset><EndOffset>3210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonra kaydı kurgularken</Text><BeginOffset>3147</BeginOffset><EndOffset>3170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bir röportaj yapıyorsanız, karşınızdakinin cümlesini bitirmesini beklemek zorundasınız. Sonra kaydı kurgularken aynı cümleyi yirmi kez daha dinlersiniz</Text><BeginOffset>3059</BeginOffset><EndOffset>3210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O şoför bir keresinde, çalıştığı dükkan soyulmuş olan bir kasiyerle konuştu</Text><BeginOffset>3212</BeginOffset><EndOffset>3287</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O şoför bir keresinde, çalıştığı dükkan soyulmuş olan bir kasiyerle konuştu</Text><BeginOffset>3212</BeginOffset><EndOffset>3287</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın, on yıl sonra bile kapı zili çaldığında ellerinin titrediğini anlattı</Text><BeginOffset>3289</BeginOffset><EndOffset>3364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çaldığında</Text><BeginOffset>3324</BeginOffset><EndOffset>3334</EndOffset></Span></Conn>
    <Arg1><Span><Text>ellerinin titrediğini anlattı</Text><BeginOffset>3335</BeginOffset><EndOffset>3364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on yıl sonra bile kapı zili çaldığında</Text><BeginOffset>3296</BeginOffset><EndOffset>3334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kadın, on yıl sonra bile kapı zili çaldığında ellerinin titrediğini anlattı</Text><BeginOffset>3289</BeginOffset><EndOffset>3364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoför o kaydın üzerinde üç gün çalıştı ve tek bir saniyesini kesemedi</Text><BeginOffset>3366</BeginOffset><EndOffset>3435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3405</BeginOffset><EndOffset>3407</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şoför o kaydın üzerinde üç gün çalıştı</Text><BeginOffset>3366</BeginOffset><EndOffset>3404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek bir saniyesini kesemedi</Text><BeginOffset>3408</BeginOffset><EndOffset>3435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şoför o kaydın üzerinde üç gün çalıştı ve tek bir saniyesini kesemedi</Text><BeginOffset>3366</BeginOffset><EndOffset>3435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana, "Ben hep kimseye zarar vermediğimi söylerdim," dedi</Text><BeginOffset>3437</BeginOffset><EndOffset>3494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bana, "Ben hep kimseye zarar vermediğimi söylerdim," dedi</Text><BeginOffset>3437</BeginOffset><EndOffset>3494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayına başladığımızdan beri cezaevindeki şiddet olayları üçte bir oranında azaldı</Text><BeginOffset>3496</BeginOffset><EndOffset>3577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>3519</BeginOffset><EndOffset>3523</EndOffset></Span></Conn>
    <Arg1><Span><Text>cezaevindeki şiddet olayları üçte bir oranında azaldı</Text><BeginOffset>3524</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yayına başladığımızdan</Text><BeginOffset>3496</BeginOffset><EndOffset>3518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yayına başladığımızdan beri cezaevindeki şiddet olayları üçte bir oranında azaldı</Text><BeginOffset>3496</BeginOffset><EndOffset>3577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Stüdyomuzdan geçen altmış dört kişi tahliye oldu ve bunlardan sadece beşi geri döndü</Text><BeginOffset>3579</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3628</BeginOffset><EndOffset>3630</EndOffset></Span></Conn>
    <Arg1><Span><Text>Stüdyomuzdan geçen altmış dört kişi tahliye oldu</Text><BeginOffset>3579</BeginOffset><EndOffset>3627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlardan sadece beşi geri döndü</Text><BeginOffset>3631</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Stüdyomuzdan geçen altmış dört kişi tahliye oldu ve bunlardan sadece beşi geri döndü</Text><BeginOffset>3579</BeginOffset><EndOffset>3663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu küçük bir örneklem, fakat ülke ortalaması neredeyse yarı yarıyadır</Text><BeginOffset>3665</BeginOffset><EndOffset>3734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3688</BeginOffset><EndOffset>3693</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu küçük bir örneklem</Text><BeginOffset>3665</BeginOffset><EndOffset>3686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ülke ortalaması neredeyse yarı yarıyadır</Text><BeginOffset>3694</BeginOffset><EndOffset>3734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu küçük bir örneklem, fakat ülke ortalaması neredeyse yarı yarıyadır</Text><BeginOffset>3665</BeginOffset><EndOffset>3734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoför geçen yıl çıktı</Text><BeginOffset>3736</BeginOffset><EndOffset>3757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şoför geçen yıl çıktı</Text><BeginOffset>3736</BeginOffset><EndOffset>3757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk haftasında bana bir ses dosyası gönderdi, dört saniyelik bir şey</Text><BeginOffset>3759</BeginOffset><EndOffset>3827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk haftasında bana bir ses dosyası gönderdi, dört saniyelik bir şey</Text><BeginOffset>3759</BeginOffset><EndOffset>3827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu o gece saat on birde, on dokuz yıllık dinleyicimiz için çaldık</Text><BeginOffset>3829</BeginOffset><EndOffset>3895</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3914</BeginOffset><EndOffset>3916</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onu o gece saat on birde, on dokuz yıllık dinleyicimiz için çaldık</Text><BeginOffset>3829</BeginOffset><EndOffset>3895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi sizin için</Text><BeginOffset>3897</BeginOffset><EndOffset>3913</EndOffset></Span><Span><Text>çalacağım</Text><BeginOffset>3917</BeginOffset><EndOffset>3926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi sizin için de çalacağım</Text><BeginOffset>3897</BeginOffset><EndOffset>3926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, içeriden açılan bir kapı</Text><BeginOffset>3928</BeginOffset><EndOffset>3956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, içeriden açılan bir kapı</Text><BeginOffset>3928</BeginOffset><EndOffset>3956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinlediğiniz için teşekkür ederim</Text><BeginOffset>3958</BeginOffset><EndOffset>3991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3971</BeginOffset><EndOffset>3975</EndOffset></Span></Conn>
    <Arg1><Span><Text>teşekkür ederim</Text><BeginOffset>3976</BeginOffset><EndOffset>3991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dinlediğiniz</Text><BeginOffset>3958</BeginOffset><EndOffset>3970</EndOffset></Span></Arg2>
  </Relation>
</Document>
