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
    <Arg2><Span><Text>Küçük bir sanayi kasabasında, masalar ve sandalyeler üreten, doksan çalışanı olan bir mobilya şirketi işletiyorum ve on beş yıl boyunca maaş listesini kilitli bir çekmecede tuttum</Text><BeginOffset>319</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>433</BeginOffset><EndOffset>435</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük bir sanayi kasabasında, masalar ve sandalyeler üreten, doksan çalışanı olan bir mobilya şirketi işletiyorum</Text><BeginOffset>319</BeginOffset><EndOffset>432</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on beş yıl boyunca maaş listesini kilitli bir çekmecede tuttum</Text><BeginOffset>436</BeginOffset><EndOffset>498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>500</BeginOffset><EndOffset>505</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve on beş yıl boyunca maaş listesini kilitli bir çekmecede tuttum</Text><BeginOffset>433</BeginOffset><EndOffset>498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir salı günü onu fotokopi makinesinde unuttum</Text><BeginOffset>506</BeginOffset><EndOffset>552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sonra bir salı günü onu fotokopi makinesinde unuttum</Text><BeginOffset>500</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğle yemeğinden döndüğümde bina tamamen sessizdi</Text><BeginOffset>567</BeginOffset><EndOffset>615</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>döndüğümde</Text><BeginOffset>583</BeginOffset><EndOffset>593</EndOffset></Span></Conn>
    <Arg1><Span><Text>bina tamamen sessizdi</Text><BeginOffset>594</BeginOffset><EndOffset>615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğle yemeğinden döndüğümde</Text><BeginOffset>567</BeginOffset><EndOffset>593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Öğle yemeğinden döndüğümde bina tamamen sessizdi</Text><BeginOffset>567</BeginOffset><EndOffset>615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En iyi tasarımcım ofisime girdi, kapıyı kapattı ve bana basit bir soru sordu</Text><BeginOffset>617</BeginOffset><EndOffset>693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>En iyi tasarımcım ofisime girdi</Text><BeginOffset>617</BeginOffset><EndOffset>648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıyı kapattı</Text><BeginOffset>650</BeginOffset><EndOffset>664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>665</BeginOffset><EndOffset>667</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapıyı kapattı</Text><BeginOffset>650</BeginOffset><EndOffset>664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana basit bir soru sordu</Text><BeginOffset>668</BeginOffset><EndOffset>693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve bana basit bir soru sordu</Text><BeginOffset>665</BeginOffset><EndOffset>693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi eğittiği bir adamdan yüzde yirmi daha az kazanıyordu ve bunun nedenini öğrenmek istiyordu</Text><BeginOffset>695</BeginOffset><EndOffset>790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>754</BeginOffset><EndOffset>756</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendi eğittiği bir adamdan yüzde yirmi daha az kazanıyordu</Text><BeginOffset>695</BeginOffset><EndOffset>753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun nedenini öğrenmek istiyordu</Text><BeginOffset>757</BeginOffset><EndOffset>790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kendi eğittiği bir adamdan yüzde yirmi daha az kazanıyordu ve bunun nedenini öğrenmek istiyordu</Text><BeginOffset>695</BeginOffset><EndOffset>790</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona iyi bir cevap vermeyi çok isterdim</Text><BeginOffset>792</BeginOffset><EndOffset>830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>832</BeginOffset><EndOffset>837</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona iyi bir cevap vermeyi çok isterdim</Text><BeginOffset>792</BeginOffset><EndOffset>830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçek şuydu ki adam pazarlık etmişti, o ise etmemişti</Text><BeginOffset>838</BeginOffset><EndOffset>892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>879</BeginOffset><EndOffset>882</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak gerçek şuydu ki adam pazarlık etmişti</Text><BeginOffset>832</BeginOffset><EndOffset>875</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o</Text><BeginOffset>877</BeginOffset><EndOffset>878</EndOffset></Span><Span><Text>etmemişti</Text><BeginOffset>883</BeginOffset><EndOffset>892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>894</BeginOffset><EndOffset>898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak gerçek şuydu ki adam pazarlık etmişti, o ise etmemişti</Text><BeginOffset>832</BeginOffset><EndOffset>892</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben insanlara yaptıkları iş için değil, benimle geçirdikleri on dakika için para ödüyordum</Text><BeginOffset>899</BeginOffset><EndOffset>989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani ben insanlara yaptıkları iş için değil, benimle geçirdikleri on dakika için para ödüyordum</Text><BeginOffset>894</BeginOffset><EndOffset>989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hafta sonu bütün rakamları bir grafiğe döktüm</Text><BeginOffset>991</BeginOffset><EndOffset>1038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O hafta sonu bütün rakamları bir grafiğe döktüm</Text><BeginOffset>991</BeginOffset><EndOffset>1038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte o grafik</Text><BeginOffset>1040</BeginOffset><EndOffset>1053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İşte o grafik</Text><BeginOffset>1040</BeginOffset><EndOffset>1053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatay eksen deneyimi, dikey eksen maaşı göstermektedir</Text><BeginOffset>1055</BeginOffset><EndOffset>1109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yatay eksen deneyimi, dikey eksen maaşı göstermektedir</Text><BeginOffset>1055</BeginOffset><EndOffset>1109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer adil bir patron olsaydım, burada düz bir çizgi görürdünüz</Text><BeginOffset>1111</BeginOffset><EndOffset>1173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydım</Text><BeginOffset>1132</BeginOffset><EndOffset>1140</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada düz bir çizgi görürdünüz</Text><BeginOffset>1142</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer adil bir patron olsaydım</Text><BeginOffset>1111</BeginOffset><EndOffset>1140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>1175</BeginOffset><EndOffset>1187</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada düz bir çizgi görürdünüz</Text><BeginOffset>1142</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birinin duvara spagetti fırlatmasına benzeyen bir şey görüyorsunuz</Text><BeginOffset>1189</BeginOffset><EndOffset>1255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, birinin duvara spagetti fırlatmasına benzeyen bir şey görüyorsunuz</Text><BeginOffset>1175</BeginOffset><EndOffset>1255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki seçeneğim vardı</Text><BeginOffset>1257</BeginOffset><EndOffset>1276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki seçeneğim vardı</Text><BeginOffset>1257</BeginOffset><EndOffset>1276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özür dileyip daha iyi bir kilit alabilirdim ya da çekmeceyi sonsuza kadar açık bırakabilirdim</Text><BeginOffset>1278</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dileyip</Text><BeginOffset>1283</BeginOffset><EndOffset>1290</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha iyi bir kilit alabilirdim</Text><BeginOffset>1291</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özür dileyip</Text><BeginOffset>1278</BeginOffset><EndOffset>1290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1322</BeginOffset><EndOffset>1327</EndOffset></Span></Conn>
    <Arg1><Span><Text>Özür dileyip daha iyi bir kilit alabilirdim</Text><BeginOffset>1278</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çekmeceyi sonsuza kadar açık bırakabilirdim</Text><BeginOffset>1328</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Özür dileyip daha iyi bir kilit alabilirdim ya da çekmeceyi sonsuza kadar açık bırakabilirdim</Text><BeginOffset>1278</BeginOffset><EndOffset>1371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhasebecim kilidi tavsiye etti</Text><BeginOffset>1373</BeginOffset><EndOffset>1404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Muhasebecim kilidi tavsiye etti</Text><BeginOffset>1373</BeginOffset><EndOffset>1404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun endişeleri aptalca değildi</Text><BeginOffset>1406</BeginOffset><EndOffset>1437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Onun endişeleri aptalca değildi</Text><BeginOffset>1406</BeginOffset><EndOffset>1437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıskançlıktan, dedikodudan ve rakiplerimizin en iyi ustalarımızı birer birer çalmasından korkuyordu</Text><BeginOffset>1439</BeginOffset><EndOffset>1538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1573</BeginOffset><EndOffset>1575</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kıskançlıktan, dedikodudan ve rakiplerimizin en iyi ustalarımızı birer birer çalmasından korkuyordu</Text><BeginOffset>1439</BeginOffset><EndOffset>1538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okuduğum bütün yönetim kitapları</Text><BeginOffset>1540</BeginOffset><EndOffset>1572</EndOffset></Span><Span><Text>aşağı yukarı aynı şeyi söylüyordu</Text><BeginOffset>1576</BeginOffset><EndOffset>1609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Okuduğum bütün yönetim kitapları da aşağı yukarı aynı şeyi söylüyordu</Text><BeginOffset>1540</BeginOffset><EndOffset>1609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kitaplara göre maaş, işveren ile çalışan arasındaki özel ve neredeyse kutsal bir konudur</Text><BeginOffset>1611</BeginOffset><EndOffset>1702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu kitaplara göre maaş, işveren ile çalışan arasındaki özel ve neredeyse kutsal bir konudur</Text><BeginOffset>1611</BeginOffset><EndOffset>1702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu gizlilik tam olarak kimi korumaktadır</Text><BeginOffset>1704</BeginOffset><EndOffset>1749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>kimi</Text><BeginOffset>1732</BeginOffset><EndOffset>1736</EndOffset></Span></Conn>
    <Arg1><Span><Text>Masanın bütün rakamları bilen tarafını korumaktadır</Text><BeginOffset>1751</BeginOffset><EndOffset>1802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bu gizlilik tam olarak kimi korumaktadır</Text><BeginOffset>1704</BeginOffset><EndOffset>1749</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Masanın bütün rakamları bilen tarafını korumaktadır</Text><BeginOffset>1751</BeginOffset><EndOffset>1802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim önümde doksan kişinin verisi, sektör raporları ve on beş yıllık tecrübe duruyordu</Text><BeginOffset>1804</BeginOffset><EndOffset>1891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Benim önümde doksan kişinin verisi, sektör raporları ve on beş yıllık tecrübe duruyordu</Text><BeginOffset>1804</BeginOffset><EndOffset>1891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşımdaki yirmi üç yaşındaki marangozun elinde sadece eniştesinden duyduğu bir söylenti vardı</Text><BeginOffset>1893</BeginOffset><EndOffset>1987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Benim önümde doksan kişinin verisi, sektör raporları ve on beş yıllık tecrübe duruyordu. Karşımdaki yirmi üç yaşındaki marangozun elinde sadece eniştesinden duyduğu bir söylenti vardı</Text><BeginOffset>1804</BeginOffset><EndOffset>1987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir pazarlık değildir; bu, oyunculardan birinin diğerinin kartlarını gördüğü bir poker oyunudur</Text><BeginOffset>1989</BeginOffset><EndOffset>2087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Bu bir pazarlık değildir</Text><BeginOffset>1989</BeginOffset><EndOffset>2013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, oyunculardan birinin diğerinin kartlarını gördüğü bir poker oyunudur</Text><BeginOffset>2015</BeginOffset><EndOffset>2087</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu bir pazarlık değildir; bu, oyunculardan birinin diğerinin kartlarını gördüğü bir poker oyunudur</Text><BeginOffset>1989</BeginOffset><EndOffset>2087</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Grafikteki en düşük noktaların kimler olduğunu herhalde tahmin edebilirsiniz</Text><BeginOffset>2089</BeginOffset><EndOffset>2165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Grafikteki en düşük noktaların kimler olduğunu herhalde tahmin edebilirsiniz</Text><BeginOffset>2089</BeginOffset><EndOffset>2165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar kadınlar, göçmenler ve kendi başarılarından bahsetmeyi ayıp sayan sessiz insanlardı</Text><BeginOffset>2167</BeginOffset><EndOffset>2257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar kadınlar, göçmenler ve kendi başarılarından bahsetmeyi ayıp sayan sessiz insanlardı</Text><BeginOffset>2167</BeginOffset><EndOffset>2257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbirine bilerek haksızlık etmemiştim</Text><BeginOffset>2259</BeginOffset><EndOffset>2297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hiçbirine bilerek haksızlık etmemiştim</Text><BeginOffset>2259</BeginOffset><EndOffset>2297</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her karar, verildiği gün bana son derece mantıklı görünmüştü</Text><BeginOffset>2299</BeginOffset><EndOffset>2359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Her karar, verildiği gün bana son derece mantıklı görünmüştü</Text><BeginOffset>2299</BeginOffset><EndOffset>2359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzlerce küçük ve mantıklı kararın toplamı, anneme göstermeye utanacağım bir tabloydu</Text><BeginOffset>2361</BeginOffset><EndOffset>2446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yüzlerce küçük ve mantıklı kararın toplamı, anneme göstermeye utanacağım bir tabloydu</Text><BeginOffset>2361</BeginOffset><EndOffset>2446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O pazar gecesi mutfak masasında, önümde bir nalbur kataloğuyla sabaha kadar oturdum</Text><BeginOffset>2448</BeginOffset><EndOffset>2531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O pazar gecesi mutfak masasında, önümde bir nalbur kataloğuyla sabaha kadar oturdum</Text><BeginOffset>2448</BeginOffset><EndOffset>2531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kilit gerçekten çok daha ucuz ve çok daha kolay bir çözümdü</Text><BeginOffset>2533</BeginOffset><EndOffset>2592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2594</BeginOffset><EndOffset>2597</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kilit gerçekten çok daha ucuz ve çok daha kolay bir çözümdü</Text><BeginOffset>2533</BeginOffset><EndOffset>2592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz diğer yolu seçtik</Text><BeginOffset>2598</BeginOffset><EndOffset>2619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama biz diğer yolu seçtik</Text><BeginOffset>2594</BeginOffset><EndOffset>2619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bölümden bir kişi alarak bir komite kurduk ve bir formül yazdık</Text><BeginOffset>2621</BeginOffset><EndOffset>2688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>alarak</Text><BeginOffset>2643</BeginOffset><EndOffset>2649</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir komite kurduk</Text><BeginOffset>2650</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her bölümden bir kişi alarak</Text><BeginOffset>2621</BeginOffset><EndOffset>2649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2668</BeginOffset><EndOffset>2670</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her bölümden bir kişi alarak bir komite kurduk</Text><BeginOffset>2621</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir formül yazdık</Text><BeginOffset>2671</BeginOffset><EndOffset>2688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve bir formül yazdık</Text><BeginOffset>2668</BeginOffset><EndOffset>2688</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Formül üç şeye bakmaktadır: rolünüz, beceriniz ve bizimle geçirdiğiniz yıllar</Text><BeginOffset>2690</BeginOffset><EndOffset>2767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Formül üç şeye bakmaktadır: rolünüz, beceriniz ve bizimle geçirdiğiniz yıllar</Text><BeginOffset>2690</BeginOffset><EndOffset>2767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin görebilmesi için onu yemekhanenin duvarına astık</Text><BeginOffset>2769</BeginOffset><EndOffset>2826</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2790</BeginOffset><EndOffset>2794</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu yemekhanenin duvarına astık</Text><BeginOffset>2795</BeginOffset><EndOffset>2826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin görebilmesi</Text><BeginOffset>2769</BeginOffset><EndOffset>2789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Herkesin görebilmesi için onu yemekhanenin duvarına astık</Text><BeginOffset>2769</BeginOffset><EndOffset>2826</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim maaşım da orada yazıyor</Text><BeginOffset>2828</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Benim maaşım da orada yazıyor</Text><BeginOffset>2828</BeginOffset><EndOffset>2857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zam istiyorsanız, artık beni iyi bir günümde yakalamanız gerekmiyor</Text><BeginOffset>2859</BeginOffset><EndOffset>2926</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>istiyorsanız</Text><BeginOffset>2863</BeginOffset><EndOffset>2875</EndOffset></Span></Conn>
    <Arg1><Span><Text>artık beni iyi bir günümde yakalamanız gerekmiyor</Text><BeginOffset>2877</BeginOffset><EndOffset>2926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zam istiyorsanız</Text><BeginOffset>2859</BeginOffset><EndOffset>2875</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>artık beni iyi bir günümde yakalamanız gerekmiyor</Text><BeginOffset>2877</BeginOffset><EndOffset>2926</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir makine öğrenmeniz veya bir çırak yetiştirmeniz gerekiyor</Text><BeginOffset>2928</BeginOffset><EndOffset>2993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2955</BeginOffset><EndOffset>2959</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni bir makine öğrenmeniz</Text><BeginOffset>2928</BeginOffset><EndOffset>2954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çırak yetiştirmeniz gerekiyor</Text><BeginOffset>2960</BeginOffset><EndOffset>2993</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yeni bir makine öğrenmeniz veya bir çırak yetiştirmeniz gerekiyor</Text><BeginOffset>2928</BeginOffset><EndOffset>2993</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki işe yaradı mı</Text><BeginOffset>2995</BeginOffset><EndOffset>3013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mı</Text><BeginOffset>3011</BeginOffset><EndOffset>3013</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl korkunçtu</Text><BeginOffset>3015</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki işe yaradı mı</Text><BeginOffset>2995</BeginOffset><EndOffset>3013</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk yıl korkunçtu</Text><BeginOffset>3015</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimsenin maaşını düşürmek istemediğimiz için giderlerimiz yüzde yedi arttı</Text><BeginOffset>3034</BeginOffset><EndOffset>3108</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3074</BeginOffset><EndOffset>3078</EndOffset></Span></Conn>
    <Arg1><Span><Text>giderlerimiz yüzde yedi arttı</Text><BeginOffset>3079</BeginOffset><EndOffset>3108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimsenin maaşını düşürmek istemediğimiz</Text><BeginOffset>3034</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kimsenin maaşını düşürmek istemediğimiz için giderlerimiz yüzde yedi arttı</Text><BeginOffset>3034</BeginOffset><EndOffset>3108</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş kişi istifa etti ve bunlardan ikisi benim yakın arkadaşımdı</Text><BeginOffset>3110</BeginOffset><EndOffset>3173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3131</BeginOffset><EndOffset>3133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş kişi istifa etti</Text><BeginOffset>3110</BeginOffset><EndOffset>3130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlardan ikisi benim yakın arkadaşımdı</Text><BeginOffset>3134</BeginOffset><EndOffset>3173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3175</BeginOffset><EndOffset>3180</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk yıl korkunçtu. Kimsenin maaşını düşürmek istemediğimiz için giderlerimiz yüzde yedi arttı. Beş kişi istifa etti ve bunlardan ikisi benim yakın arkadaşımdı</Text><BeginOffset>3015</BeginOffset><EndOffset>3173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci yılda bir şey değişmeye başladı</Text><BeginOffset>3181</BeginOffset><EndOffset>3219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat ikinci yılda bir şey değişmeye başladı</Text><BeginOffset>3175</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar para hakkında daha az konuşuyorlardı, çünkü tahmin edilecek bir şey kalmamıştı</Text><BeginOffset>3221</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3268</BeginOffset><EndOffset>3273</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar para hakkında daha az konuşuyorlardı</Text><BeginOffset>3221</BeginOffset><EndOffset>3266</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahmin edilecek bir şey kalmamıştı</Text><BeginOffset>3274</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İnsanlar para hakkında daha az konuşuyorlardı, çünkü tahmin edilecek bir şey kalmamıştı</Text><BeginOffset>3221</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden her yıl çalışanlarımızın beşte birini kaybederken şimdi yirmide birini kaybediyoruz</Text><BeginOffset>3310</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>kaybederken</Text><BeginOffset>3356</BeginOffset><EndOffset>3367</EndOffset></Span></Conn>
    <Arg1><Span><Text>şimdi yirmide birini kaybediyoruz</Text><BeginOffset>3368</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden her yıl çalışanlarımızın beşte birini kaybederken</Text><BeginOffset>3310</BeginOffset><EndOffset>3367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>3462</BeginOffset><EndOffset>3467</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden her yıl çalışanlarımızın beşte birini kaybederken şimdi yirmide birini kaybediyoruz</Text><BeginOffset>3310</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, daha az ilan, daha az eğitim ve daha az yamuk sandalye demek</Text><BeginOffset>3403</BeginOffset><EndOffset>3467</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>3469</BeginOffset><EndOffset>3484</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat ikinci yılda bir şey değişmeye başladı</Text><BeginOffset>3175</BeginOffset><EndOffset>3219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>de iş görüşmeleri</Text><BeginOffset>3485</BeginOffset><EndOffset>3502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Diğer bir örnek de iş görüşmeleri</Text><BeginOffset>3469</BeginOffset><EndOffset>3502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adaylar rakamı önceden biliyorlar, bu sayede bütün saati işin kendisini konuşarak geçirebiliyoruz</Text><BeginOffset>3504</BeginOffset><EndOffset>3601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu sayede</Text><BeginOffset>3539</BeginOffset><EndOffset>3548</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adaylar rakamı önceden biliyorlar</Text><BeginOffset>3504</BeginOffset><EndOffset>3537</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün saati işin kendisini konuşarak geçirebiliyoruz</Text><BeginOffset>3549</BeginOffset><EndOffset>3601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>konuşarak</Text><BeginOffset>3576</BeginOffset><EndOffset>3585</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirebiliyoruz</Text><BeginOffset>3586</BeginOffset><EndOffset>3601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu sayede bütün saati işin kendisini konuşarak</Text><BeginOffset>3539</BeginOffset><EndOffset>3585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adaylar rakamı önceden biliyorlar, bu sayede bütün saati işin kendisini konuşarak geçirebiliyoruz</Text><BeginOffset>3504</BeginOffset><EndOffset>3601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun her şirket için doğru olduğunu söylemiyorum</Text><BeginOffset>3603</BeginOffset><EndOffset>3652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bunun her şirket için doğru olduğunu söylemiyorum</Text><BeginOffset>3603</BeginOffset><EndOffset>3652</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece küçük bir deney yapmanızı istiyorum</Text><BeginOffset>3654</BeginOffset><EndOffset>3696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sadece küçük bir deney yapmanızı istiyorum</Text><BeginOffset>3654</BeginOffset><EndOffset>3696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın işe gittiğinizde, listenizin fotokopi makinesinde kaldığını hayal edin</Text><BeginOffset>3698</BeginOffset><EndOffset>3774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gittiğinizde</Text><BeginOffset>3708</BeginOffset><EndOffset>3720</EndOffset></Span></Conn>
    <Arg1><Span><Text>listenizin fotokopi makinesinde kaldığını hayal edin</Text><BeginOffset>3722</BeginOffset><EndOffset>3774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yarın işe gittiğinizde</Text><BeginOffset>3698</BeginOffset><EndOffset>3720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yarın işe gittiğinizde, listenizin fotokopi makinesinde kaldığını hayal edin</Text><BeginOffset>3698</BeginOffset><EndOffset>3774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her satırı açıklayabiliyorsanız, harika</Text><BeginOffset>3776</BeginOffset><EndOffset>3815</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>açıklayabiliyorsanız</Text><BeginOffset>3787</BeginOffset><EndOffset>3807</EndOffset></Span></Conn>
    <Arg1><Span><Text>harika</Text><BeginOffset>3809</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her satırı açıklayabiliyorsanız</Text><BeginOffset>3776</BeginOffset><EndOffset>3807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3817</BeginOffset><EndOffset>3820</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her satırı açıklayabiliyorsanız, harika</Text><BeginOffset>3776</BeginOffset><EndOffset>3815</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mideniz biraz kasıldıysa, sorun gizlilikte değildir</Text><BeginOffset>3821</BeginOffset><EndOffset>3872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kasıldıysa</Text><BeginOffset>3835</BeginOffset><EndOffset>3845</EndOffset></Span></Conn>
    <Arg1><Span><Text>sorun gizlilikte değildir</Text><BeginOffset>3847</BeginOffset><EndOffset>3872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama mideniz biraz kasıldıysa</Text><BeginOffset>3817</BeginOffset><EndOffset>3845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>sorun gizlilikte değildir</Text><BeginOffset>3847</BeginOffset><EndOffset>3872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sorun listededir</Text><BeginOffset>3874</BeginOffset><EndOffset>3890</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3892</BeginOffset><EndOffset>3894</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sorun listededir</Text><BeginOffset>3874</BeginOffset><EndOffset>3890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu düzeltmek için bir kaza beklemek zorunda değilsiniz</Text><BeginOffset>3895</BeginOffset><EndOffset>3950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3909</BeginOffset><EndOffset>3913</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir kaza beklemek zorunda değilsiniz</Text><BeginOffset>3914</BeginOffset><EndOffset>3950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve onu düzeltmek</Text><BeginOffset>3892</BeginOffset><EndOffset>3908</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve onu düzeltmek için bir kaza beklemek zorunda değilsiniz</Text><BeginOffset>3892</BeginOffset><EndOffset>3950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3952</BeginOffset><EndOffset>3963</EndOffset></Span></Arg2>
  </Relation>
</Document>
