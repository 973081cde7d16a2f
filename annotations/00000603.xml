<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kaçınız yan masanızda oturan kişinin ne kadar kazandığını biliyor</Text><BeginOffset>43</BeginOffset><EndOffset>108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç, belki dört el görüyorum</Text><BeginOffset>110</BeginOffset><EndOffset>137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç, belki dört el görüyorum</Text><BeginOffset>110</BeginOffset><EndOffset>137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu oldukça tipik</Text><BeginOffset>139</BeginOffset><EndOffset>155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu oldukça tipik</Text><BeginOffset>139</BeginOffset><EndOffset>155</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz iş arkadaşlarımıza boşanmalarımızı ve ameliyatlarımızı ve en tuhaf rüyalarımızı anlatırız, ama bu tek sayıyı bir devlet sırrı gibi saklarız</Text><BeginOffset>157</BeginOffset><EndOffset>300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>252</BeginOffset><EndOffset>255</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz iş arkadaşlarımıza boşanmalarımızı ve ameliyatlarımızı ve en tuhaf rüyalarımızı anlatırız</Text><BeginOffset>157</BeginOffset><EndOffset>250</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu tek sayıyı bir devlet sırrı gibi saklarız</Text><BeginOffset>256</BeginOffset><EndOffset>300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>306</BeginOffset><EndOffset>308</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz iş arkadaşlarımıza boşanmalarımızı ve ameliyatlarımızı ve en tuhaf rüyalarımızı anlatırız, ama bu tek sayıyı bir devlet sırrı gibi saklarız</Text><BeginOffset>157</BeginOffset><EndOffset>300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>302</BeginOffset><EndOffset>305</EndOffset></Span><Span><Text>öyleydim</Text><BeginOffset>309</BeginOffset><EndOffset>317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben de öyleydim</Text><BeginOffset>302</BeginOffset><EndOffset>317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doksan çalışanı olan bir mobilya şirketi işletiyorum ve on beş yıl boyunca maaş listesini kilitli bir çekmecede tuttum</Text><BeginOffset>319</BeginOffset><EndOffset>437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>372</BeginOffset><EndOffset>374</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doksan çalışanı olan bir mobilya şirketi işletiyorum</Text><BeginOffset>319</BeginOffset><EndOffset>371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on beş yıl boyunca maaş listesini kilitli bir çekmecede tuttum</Text><BeginOffset>375</BeginOffset><EndOffset>437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>439</BeginOffset><EndOffset>444</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve on beş yıl boyunca maaş listesini kilitli bir çekmecede tuttum</Text><BeginOffset>372</BeginOffset><EndOffset>437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir salı günü onu fotokopi makinesinde unuttum</Text><BeginOffset>445</BeginOffset><EndOffset>491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sonra bir salı günü onu fotokopi makinesinde unuttum</Text><BeginOffset>439</BeginOffset><EndOffset>491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğle yemeğinden döndüğümde bina tamamen sessizdi</Text><BeginOffset>506</BeginOffset><EndOffset>554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>döndüğümde</Text><BeginOffset>522</BeginOffset><EndOffset>532</EndOffset></Span></Conn>
    <Arg1><Span><Text>bina tamamen sessizdi</Text><BeginOffset>533</BeginOffset><EndOffset>554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğle yemeğinden döndüğümde</Text><BeginOffset>506</BeginOffset><EndOffset>532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Öğle yemeğinden döndüğümde bina tamamen sessizdi</Text><BeginOffset>506</BeginOffset><EndOffset>554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En iyi tasarımcım ofisime girdi, kapıyı kapattı ve bana basit bir soru sordu</Text><BeginOffset>556</BeginOffset><EndOffset>632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>En iyi tasarımcım ofisime girdi</Text><BeginOffset>556</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıyı kapattı</Text><BeginOffset>589</BeginOffset><EndOffset>603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>604</BeginOffset><EndOffset>606</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıyı kapattı</Text><BeginOffset>589</BeginOffset><EndOffset>603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana basit bir soru sordu</Text><BeginOffset>607</BeginOffset><EndOffset>632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bana basit bir soru sordu</Text><BeginOffset>604</BeginOffset><EndOffset>632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi eğittiği bir adamdan yüzde yirmi daha az kazanıyordu ve bunun nedenini öğrenmek istiyordu</Text><BeginOffset>634</BeginOffset><EndOffset>729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>693</BeginOffset><EndOffset>695</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendi eğittiği bir adamdan yüzde yirmi daha az kazanıyordu</Text><BeginOffset>634</BeginOffset><EndOffset>692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun nedenini öğrenmek istiyordu</Text><BeginOffset>696</BeginOffset><EndOffset>729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendi eğittiği bir adamdan yüzde yirmi daha az kazanıyordu ve bunun nedenini öğrenmek istiyordu</Text><BeginOffset>634</BeginOffset><EndOffset>729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona iyi bir cevap vermeyi çok isterdim</Text><BeginOffset>731</BeginOffset><EndOffset>769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>771</BeginOffset><EndOffset>776</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona iyi bir cevap vermeyi çok isterdim</Text><BeginOffset>731</BeginOffset><EndOffset>769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçek şuydu ki adam pazarlık etmişti, o ise etmemişti</Text><BeginOffset>777</BeginOffset><EndOffset>831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>818</BeginOffset><EndOffset>821</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak gerçek şuydu ki adam pazarlık etmişti</Text><BeginOffset>771</BeginOffset><EndOffset>814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o</Text><BeginOffset>816</BeginOffset><EndOffset>817</EndOffset></Span><Span><Text>etmemişti</Text><BeginOffset>822</BeginOffset><EndOffset>831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>833</BeginOffset><EndOffset>837</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak gerçek şuydu ki adam pazarlık etmişti, o ise etmemişti</Text><BeginOffset>771</BeginOffset><EndOffset>831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben insanlara yaptıkları iş için değil, benimle geçirdikleri on dakika için para ödüyordum</Text><BeginOffset>838</BeginOffset><EndOffset>928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani ben insanlara yaptıkları iş için değil, benimle geçirdikleri on dakika için para ödüyordum</Text><BeginOffset>833</BeginOffset><EndOffset>928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hafta sonu bütün rakamları bir grafiğe döktüm</Text><BeginOffset>930</BeginOffset><EndOffset>977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O hafta sonu bütün rakamları bir grafiğe döktüm</Text><BeginOffset>930</BeginOffset><EndOffset>977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte o grafik</Text><BeginOffset>979</BeginOffset><EndOffset>992</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte o grafik</Text><BeginOffset>979</BeginOffset><EndOffset>992</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatay eksen deneyimi, dikey eksen maaşı göstermektedir</Text><BeginOffset>994</BeginOffset><EndOffset>1048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yatay eksen deneyimi, dikey eksen maaşı göstermektedir</Text><BeginOffset>994</BeginOffset><EndOffset>1048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer adil bir patron olsaydım, burada düz bir çizgi görürdünüz</Text><BeginOffset>1050</BeginOffset><EndOffset>1112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydım</Text><BeginOffset>1071</BeginOffset><EndOffset>1079</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada düz bir çizgi görürdünüz</Text><BeginOffset>1081</BeginOffset><EndOffset>1112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer adil bir patron olsaydım</Text><BeginOffset>1050</BeginOffset><EndOffset>1079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>1114</BeginOffset><EndOffset>1126</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada düz bir çizgi görürdünüz</Text><BeginOffset>1081</BeginOffset><EndOffset>1112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinin duvara spagetti fırlatmasına benzeyen bir şey görüyorsunuz</Text><BeginOffset>1128</BeginOffset><EndOffset>1194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, birinin duvara spagetti fırlatmasına benzeyen bir şey görüyorsunuz</Text><BeginOffset>1114</BeginOffset><EndOffset>1194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki seçeneğim vardı</Text><BeginOffset>1196</BeginOffset><EndOffset>1215</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki seçeneğim vardı</Text><BeginOffset>1196</BeginOffset><EndOffset>1215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özür dileyip daha iyi bir kilit alabilirdim ya da çekmeceyi sonsuza kadar açık bırakabilirdim</Text><BeginOffset>1217</BeginOffset><EndOffset>1310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dileyip</Text><BeginOffset>1222</BeginOffset><EndOffset>1229</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha iyi bir kilit alabilirdim</Text><BeginOffset>1230</BeginOffset><EndOffset>1260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özür dileyip</Text><BeginOffset>1217</BeginOffset><EndOffset>1229</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1261</BeginOffset><EndOffset>1266</EndOffset></Span></Conn>
    <Arg1><Span><Text>Özür dileyip daha iyi bir kilit alabilirdim</Text><BeginOffset>1217</BeginOffset><EndOffset>1260</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çekmeceyi sonsuza kadar açık bırakabilirdim</Text><BeginOffset>1267</BeginOffset><EndOffset>1310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Özür dileyip daha iyi bir kilit alabilirdim ya da çekmeceyi sonsuza kadar açık bırakabilirdim</Text><BeginOffset>1217</BeginOffset><EndOffset>1310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhasebecim kilidi tavsiye etti</Text><BeginOffset>1312</BeginOffset><EndOffset>1343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Muhasebecim kilidi tavsiye etti</Text><BeginOffset>1312</BeginOffset><EndOffset>1343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun endişeleri aptalca değildi</Text><BeginOffset>1345</BeginOffset><EndOffset>1376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun endişeleri aptalca değildi</Text><BeginOffset>1345</BeginOffset><EndOffset>1376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıskançlıktan, dedikodudan ve rakiplerimizin en iyi ustalarımızı birer birer çalmasından korkuyordu</Text><BeginOffset>1378</BeginOffset><EndOffset>1477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1512</BeginOffset><EndOffset>1514</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kıskançlıktan, dedikodudan ve rakiplerimizin en iyi ustalarımızı birer birer çalmasından korkuyordu</Text><BeginOffset>1378</BeginOffset><EndOffset>1477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuduğum bütün yönetim kitapları</Text><BeginOffset>1479</BeginOffset><EndOffset>1511</EndOffset></Span><Span><Text>aşağı yukarı aynı şeyi söylüyordu</Text><BeginOffset>1515</BeginOffset><EndOffset>1548</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Okuduğum bütün yönetim kitapları da aşağı yukarı aynı şeyi söylüyordu</Text><BeginOffset>1479</BeginOffset><EndOffset>1548</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kitaplara göre maaş, işveren ile çalışan arasındaki özel ve neredeyse kutsal bir konudur</Text><BeginOffset>1550</BeginOffset><EndOffset>1641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu kitaplara göre maaş, işveren ile çalışan arasındaki özel ve neredeyse kutsal bir konudur</Text><BeginOffset>1550</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu gizlilik tam olarak kimi korumaktadır</Text><BeginOffset>1643</BeginOffset><EndOffset>1688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kimi</Text><BeginOffset>1671</BeginOffset><EndOffset>1675</EndOffset></Span></Conn>
    <Arg1><Span><Text>Masanın bütün rakamları bilen tarafını korumaktadır</Text><BeginOffset>1690</BeginOffset><EndOffset>1741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu gizlilik tam olarak kimi korumaktadır</Text><BeginOffset>1643</BeginOffset><EndOffset>1688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Masanın bütün rakamları bilen tarafını korumaktadır</Text><BeginOffset>1690</BeginOffset><EndOffset>1741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim önümde doksan kişinin verisi, sektör raporları ve on beş yıllık tecrübe duruyordu</Text><BeginOffset>1743</BeginOffset><EndOffset>1830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Benim önümde doksan kişinin verisi, sektör raporları ve on beş yıllık tecrübe duruyordu</Text><BeginOffset>1743</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımdaki yirmi üç yaşındaki marangozun elinde sadece eniştesinden duyduğu bir söylenti vardı</Text><BeginOffset>1832</BeginOffset><EndOffset>1926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Benim önümde doksan kişinin verisi, sektör raporları ve on beş yıllık tecrübe duruyordu. Karşımdaki yirmi üç yaşındaki marangozun elinde sadece eniştesinden duyduğu bir söylenti vardı</Text><BeginOffset>1743</BeginOffset><EndOffset>1926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir pazarlık değildir; bu, oyunculardan birinin diğerinin kartlarını gördüğü bir poker oyunudur</Text><BeginOffset>1928</BeginOffset><EndOffset>2026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bu bir pazarlık değildir</Text><BeginOffset>1928</BeginOffset><EndOffset>1952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, oyunculardan birinin diğerinin kartlarını gördüğü bir poker oyunudur</Text><BeginOffset>1954</BeginOffset><EndOffset>2026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu bir pazarlık değildir; bu, oyunculardan birinin diğerinin kartlarını gördüğü bir poker oyunudur</Text><BeginOffset>1928</BeginOffset><EndOffset>2026</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Grafikteki en düşük noktaların kimler olduğunu herhalde tahmin edebilirsiniz</Text><BeginOffset>2028</BeginOffset><EndOffset>2104</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Grafikteki en düşük noktaların kimler olduğunu herhalde tahmin edebilirsiniz</Text><BeginOffset>2028</BeginOffset><EndOffset>2104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar kadınlar, göçmenler ve kendi başarılarından bahsetmeyi ayıp sayan sessiz insanlardı</Text><BeginOffset>2106</BeginOffset><EndOffset>2196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar kadınlar, göçmenler ve kendi başarılarından bahsetmeyi ayıp sayan sessiz insanlardı</Text><BeginOffset>2106</BeginOffset><EndOffset>2196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbirine bilerek haksızlık etmemiştim</Text><BeginOffset>2198</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hiçbirine bilerek haksızlık etmemiştim</Text><BeginOffset>2198</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her karar, verildiği gün bana son derece mantıklı görünmüştü</Text><BeginOffset>2238</BeginOffset><EndOffset>2298</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Her karar, verildiği gün bana son derece mantıklı görünmüştü</Text><BeginOffset>2238</BeginOffset><EndOffset>2298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzlerce küçük ve mantıklı kararın toplamı, anneme göstermeye utanacağım bir tabloydu</Text><BeginOffset>2300</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yüzlerce küçük ve mantıklı kararın toplamı, anneme göstermeye utanacağım bir tabloydu</Text><BeginOffset>2300</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O pazar gecesi mutfak masasında, önümde bir nalbur kataloğuyla sabaha kadar oturdum</Text><BeginOffset>2387</BeginOffset><EndOffset>2470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O pazar gecesi mutfak masasında, önümde bir nalbur kataloğuyla sabaha kadar oturdum</Text><BeginOffset>2387</BeginOffset><EndOffset>2470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kilit gerçekten çok daha ucuz ve çok daha kolay bir çözümdü</Text><BeginOffset>2472</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2533</BeginOffset><EndOffset>2536</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kilit gerçekten çok daha ucuz ve çok daha kolay bir çözümdü</Text><BeginOffset>2472</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz diğer yolu seçtik</Text><BeginOffset>2537</BeginOffset><EndOffset>2558</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama biz diğer yolu seçtik</Text><BeginOffset>2533</BeginOffset><EndOffset>2558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bölümden bir kişi alarak bir komite kurduk ve bir formül yazdık</Text><BeginOffset>2560</BeginOffset><EndOffset>2627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>2582</BeginOffset><EndOffset>2588</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir komite kurduk</Text><BeginOffset>2589</BeginOffset><EndOffset>2606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bölümden bir kişi alarak</Text><BeginOffset>2560</BeginOffset><EndOffset>2588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2607</BeginOffset><EndOffset>2609</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her bölümden bir kişi alarak bir komite kurduk</Text><BeginOffset>2560</BeginOffset><EndOffset>2606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir formül yazdık</Text><BeginOffset>2610</BeginOffset><EndOffset>2627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bir formül yazdık</Text><BeginOffset>2607</BeginOffset><EndOffset>2627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formül üç şeye bakmaktadır: rolünüz, beceriniz ve bizimle geçirdiğiniz yıllar</Text><BeginOffset>2629</BeginOffset><EndOffset>2706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Formül üç şeye bakmaktadır: rolünüz, beceriniz ve bizimle geçirdiğiniz yıllar</Text><BeginOffset>2629</BeginOffset><EndOffset>2706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin görebilmesi için onu yemekhanenin duvarına astık</Text><BeginOffset>2708</BeginOffset><EndOffset>2765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2729</BeginOffset><EndOffset>2733</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu yemekhanenin duvarına astık</Text><BeginOffset>2734</BeginOffset><EndOffset>2765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin görebilmesi</Text><BeginOffset>2708</BeginOffset><EndOffset>2728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2780</BeginOffset><EndOffset>2782</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkesin görebilmesi için onu yemekhanenin duvarına astık</Text><BeginOffset>2708</BeginOffset><EndOffset>2765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim maaşım</Text><BeginOffset>2767</BeginOffset><EndOffset>2779</EndOffset></Span><Span><Text>orada yazıyor</Text><BeginOffset>2783</BeginOffset><EndOffset>2796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim maaşım da orada yazıyor</Text><BeginOffset>2767</BeginOffset><EndOffset>2796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zam istiyorsanız, artık beni iyi bir günümde yakalamanız gerekmiyor</Text><BeginOffset>2798</BeginOffset><EndOffset>2865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>istiyorsanız</Text><BeginOffset>2802</BeginOffset><EndOffset>2814</EndOffset></Span></Conn>
    <Arg1><Span><Text>artık beni iyi bir günümde yakalamanız gerekmiyor</Text><BeginOffset>2816</BeginOffset><EndOffset>2865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zam istiyorsanız</Text><BeginOffset>2798</BeginOffset><EndOffset>2814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>artık beni iyi bir günümde yakalamanız gerekmiyor</Text><BeginOffset>2816</BeginOffset><EndOffset>2865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir makine öğrenmeniz veya bir çırak yetiştirmeniz gerekiyor</Text><BeginOffset>2867</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2894</BeginOffset><EndOffset>2898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni bir makine öğrenmeniz</Text><BeginOffset>2867</BeginOffset><EndOffset>2893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çırak yetiştirmeniz gerekiyor</Text><BeginOffset>2899</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yeni bir makine öğrenmeniz veya bir çırak yetiştirmeniz gerekiyor</Text><BeginOffset>2867</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki işe yaradı mı</Text><BeginOffset>2934</BeginOffset><EndOffset>2952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>2950</BeginOffset><EndOffset>2952</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl korkunçtu</Text><BeginOffset>2954</BeginOffset><EndOffset>2971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki işe yaradı mı</Text><BeginOffset>2934</BeginOffset><EndOffset>2952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk yıl korkunçtu</Text><BeginOffset>2954</BeginOffset><EndOffset>2971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimsenin maaşını düşürmek istemediğimiz için giderlerimiz yüzde yedi arttı</Text><BeginOffset>2973</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3013</BeginOffset><EndOffset>3017</EndOffset></Span></Conn>
    <Arg1><Span><Text>giderlerimiz yüzde yedi arttı</Text><BeginOffset>3018</BeginOffset><EndOffset>3047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimsenin maaşını düşürmek istemediğimiz</Text><BeginOffset>2973</BeginOffset><EndOffset>3012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kimsenin maaşını düşürmek istemediğimiz için giderlerimiz yüzde yedi arttı</Text><BeginOffset>2973</BeginOffset><EndOffset>3047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş kişi istifa etti ve bunlardan ikisi benim yakın arkadaşımdı</Text><BeginOffset>3049</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3070</BeginOffset><EndOffset>3072</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş kişi istifa etti</Text><BeginOffset>3049</BeginOffset><EndOffset>3069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlardan ikisi benim yakın arkadaşımdı</Text><BeginOffset>3073</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3114</BeginOffset><EndOffset>3119</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl korkunçtu. Kimsenin maaşını düşürmek istemediğimiz için giderlerimiz yüzde yedi arttı. Beş kişi istifa etti ve bunlardan ikisi benim yakın arkadaşımdı</Text><BeginOffset>2954</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci yılda bir şey değişmeye başladı</Text><BeginOffset>3120</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat ikinci yılda bir şey değişmeye başladı</Text><BeginOffset>3114</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar para hakkında daha az konuşuyorlardı, çünkü tahmin edilecek bir şey kalmamıştı</Text><BeginOffset>3160</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3207</BeginOffset><EndOffset>3212</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar para hakkında daha az konuşuyorlardı</Text><BeginOffset>3160</BeginOffset><EndOffset>3205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahmin edilecek bir şey kalmamıştı</Text><BeginOffset>3213</BeginOffset><EndOffset>3247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İnsanlar para hakkında daha az konuşuyorlardı, çünkü tahmin edilecek bir şey kalmamıştı</Text><BeginOffset>3160</BeginOffset><EndOffset>3247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden her yıl çalışanlarımızın beşte birini kaybederken şimdi yirmide birini kaybediyoruz</Text><BeginOffset>3249</BeginOffset><EndOffset>3340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>kaybederken</Text><BeginOffset>3295</BeginOffset><EndOffset>3306</EndOffset></Span></Conn>
    <Arg1><Span><Text>şimdi yirmide birini kaybediyoruz</Text><BeginOffset>3307</BeginOffset><EndOffset>3340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden her yıl çalışanlarımızın beşte birini kaybederken</Text><BeginOffset>3249</BeginOffset><EndOffset>3306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>3401</BeginOffset><EndOffset>3406</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden her yıl çalışanlarımızın beşte birini kaybederken şimdi yirmide birini kaybediyoruz</Text><BeginOffset>3249</BeginOffset><EndOffset>3340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, daha az ilan, daha az eğitim ve daha az yamuk sandalye demek</Text><BeginOffset>3342</BeginOffset><EndOffset>3406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>3408</BeginOffset><EndOffset>3423</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat ikinci yılda bir şey değişmeye başladı</Text><BeginOffset>3114</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>de iş görüşmeleri</Text><BeginOffset>3424</BeginOffset><EndOffset>3441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Diğer bir örnek de iş görüşmeleri</Text><BeginOffset>3408</BeginOffset><EndOffset>3441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adaylar rakamı önceden biliyorlar, bu sayede bütün saati işin kendisini konuşarak geçirebiliyoruz</Text><BeginOffset>3443</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu sayede</Text><BeginOffset>3478</BeginOffset><EndOffset>3487</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adaylar rakamı önceden biliyorlar</Text><BeginOffset>3443</BeginOffset><EndOffset>3476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün saati işin kendisini konuşarak geçirebiliyoruz</Text><BeginOffset>3488</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>konuşarak</Text><BeginOffset>3515</BeginOffset><EndOffset>3524</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirebiliyoruz</Text><BeginOffset>3525</BeginOffset><EndOffset>3540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sayede bütün saati işin kendisini konuşarak</Text><BeginOffset>3478</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adaylar rakamı önceden biliyorlar, bu sayede bütün saati işin kendisini konuşarak geçirebiliyoruz</Text><BeginOffset>3443</BeginOffset><EndOffset>3540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun her şirket için doğru olduğunu söylemiyorum</Text><BeginOffset>3542</BeginOffset><EndOffset>3591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bunun her şirket için doğru olduğunu söylemiyorum</Text><BeginOffset>3542</BeginOffset><EndOffset>3591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece küçük bir deney yapmanızı istiyorum</Text><BeginOffset>3593</BeginOffset><EndOffset>3635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sadece küçük bir deney yapmanızı istiyorum</Text><BeginOffset>3593</BeginOffset><EndOffset>3635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın işe gittiğinizde, listenizin fotokopi makinesinde kaldığını hayal edin</Text><BeginOffset>3637</BeginOffset><EndOffset>3713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gittiğinizde</Text><BeginOffset>3647</BeginOffset><EndOffset>3659</EndOffset></Span></Conn>
    <Arg1><Span><Text>listenizin fotokopi makinesinde kaldığını hayal edin</Text><BeginOffset>3661</BeginOffset><EndOffset>3713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın işe gittiğinizde</Text><BeginOffset>3637</BeginOffset><EndOffset>3659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yarın işe gittiğinizde, listenizin fotokopi makinesinde kaldığını hayal edin</Text><BeginOffset>3637</BeginOffset><EndOffset>3713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her satırı açıklayabiliyorsanız, harika</Text><BeginOffset>3715</BeginOffset><EndOffset>3754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>açıklayabiliyorsanız</Text><BeginOffset>3726</BeginOffset><EndOffset>3746</EndOffset></Span></Conn>
    <Arg1><Span><Text>harika</Text><BeginOffset>3748</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her satırı açıklayabiliyorsanız</Text><BeginOffset>3715</BeginOffset><EndOffset>3746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3756</BeginOffset><EndOffset>3759</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her satırı açıklayabiliyorsanız, harika</Text><BeginOffset>3715</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mideniz biraz kasıldıysa, sorun gizlilikte değildir</Text><BeginOffset>3760</BeginOffset><EndOffset>3811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kasıldıysa</Text><BeginOffset>3774</BeginOffset><EndOffset>3784</EndOffset></Span></Conn>
    <Arg1><Span><Text>sorun gizlilikte değildir</Text><BeginOffset>3786</BeginOffset><EndOffset>3811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama mideniz biraz kasıldıysa</Text><BeginOffset>3756</BeginOffset><EndOffset>3784</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>sorun gizlilikte değildir</Text><BeginOffset>3786</BeginOffset><EndOffset>3811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorun listededir</Text><BeginOffset>3813</BeginOffset><EndOffset>3829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3831</BeginOffset><EndOffset>3833</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sorun listededir</Text><BeginOffset>3813</BeginOffset><EndOffset>3829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu düzeltmek için bir kaza beklemek zorunda değilsiniz</Text><BeginOffset>3834</BeginOffset><EndOffset>3889</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3848</BeginOffset><EndOffset>3852</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kaza beklemek zorunda değilsiniz</Text><BeginOffset>3853</BeginOffset><EndOffset>3889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve onu düzeltmek</Text><BeginOffset>3831</BeginOffset><EndOffset>3847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve onu düzeltmek için bir kaza beklemek zorunda değilsiniz</Text><BeginOffset>3831</BeginOffset><EndOffset>3889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3891</BeginOffset><EndOffset>3902</EndOffset></Span></Arg2>
  </Relation>
</Document>
