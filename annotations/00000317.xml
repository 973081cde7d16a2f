<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>128</BeginOffset><EndOffset>133</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bu şehirde doğdum, otuz iki yaşıma kadar da burayı avucumun içi gibi bildiğimi sanıyordum</Text><BeginOffset>33</BeginOffset><EndOffset>126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikizlerim oldu</Text><BeginOffset>134</BeginOffset><EndOffset>148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra ikizlerim oldu</Text><BeginOffset>128</BeginOffset><EndOffset>148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkiz arabası diye bir şey var, görmüşsünüzdür, eni yetmiş altı santim</Text><BeginOffset>150</BeginOffset><EndOffset>219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İkiz arabası diye bir şey var, görmüşsünüzdür, eni yetmiş altı santim</Text><BeginOffset>150</BeginOffset><EndOffset>219</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu rakamı ezbere biliyorum</Text><BeginOffset>221</BeginOffset><EndOffset>247</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>249</BeginOffset><EndOffset>254</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu rakamı ezbere biliyorum</Text><BeginOffset>221</BeginOffset><EndOffset>247</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim sokağın kaldırımı yetmiş santim</Text><BeginOffset>255</BeginOffset><EndOffset>292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>294</BeginOffset><EndOffset>298</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkiz arabası diye bir şey var, görmüşsünüzdür, eni yetmiş altı santim. Bu rakamı ezbere biliyorum, çünkü bizim sokağın kaldırımı yetmiş santim</Text><BeginOffset>150</BeginOffset><EndOffset>292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben doğumdan kırk gün sonra, saçımı taramış, rujumu sürmüş olarak apartmandan çıktım ve altı santim yüzünden eve geri döndüm</Text><BeginOffset>299</BeginOffset><EndOffset>423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>384</BeginOffset><EndOffset>386</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani ben doğumdan kırk gün sonra, saçımı taramış, rujumu sürmüş olarak apartmandan çıktım</Text><BeginOffset>294</BeginOffset><EndOffset>383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı santim yüzünden eve geri döndüm</Text><BeginOffset>387</BeginOffset><EndOffset>423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani ben doğumdan kırk gün sonra, saçımı taramış, rujumu sürmüş olarak apartmandan çıktım ve altı santim yüzünden eve geri döndüm</Text><BeginOffset>294</BeginOffset><EndOffset>423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evimizle sağlık ocağının arası sekiz yüz metre</Text><BeginOffset>425</BeginOffset><EndOffset>471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Evimizle sağlık ocağının arası sekiz yüz metre</Text><BeginOffset>425</BeginOffset><EndOffset>471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden telefonuma bakarak on dakikada yürüdüğüm bir yol</Text><BeginOffset>473</BeginOffset><EndOffset>529</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>492</BeginOffset><EndOffset>499</EndOffset></Span></Conn>
    <Arg1><Span><Text>on dakikada yürüdüğüm bir yol</Text><BeginOffset>500</BeginOffset><EndOffset>529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden telefonuma bakarak</Text><BeginOffset>473</BeginOffset><EndOffset>499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Eskiden telefonuma bakarak on dakikada yürüdüğüm bir yol</Text><BeginOffset>473</BeginOffset><EndOffset>529</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk aşıya giderken elli dakika sürdü</Text><BeginOffset>531</BeginOffset><EndOffset>567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>541</BeginOffset><EndOffset>549</EndOffset></Span></Conn>
    <Arg1><Span><Text>elli dakika sürdü</Text><BeginOffset>550</BeginOffset><EndOffset>567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk aşıya giderken</Text><BeginOffset>531</BeginOffset><EndOffset>549</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlk aşıya giderken elli dakika sürdü</Text><BeginOffset>531</BeginOffset><EndOffset>567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaldırımın ortasında direk var, yola iniyorsun. Yolda minibüs korna çalıyor, kaldırıma çıkıyorsun. Rampa yapmışlar, sağ olsunlar, ama önüne araba park etmiş. Üst geçidin asansörü ise açıldığı günden beri bakımda</Text><BeginOffset>569</BeginOffset><EndOffset>780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kaldırımın ortasında direk var, yola iniyorsun</Text><BeginOffset>569</BeginOffset><EndOffset>615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolda minibüs korna çalıyor, kaldırıma çıkıyorsun</Text><BeginOffset>617</BeginOffset><EndOffset>666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yolda minibüs korna çalıyor, kaldırıma çıkıyorsun</Text><BeginOffset>617</BeginOffset><EndOffset>666</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rampa yapmışlar, sağ olsunlar, ama önüne araba park etmiş</Text><BeginOffset>668</BeginOffset><EndOffset>725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>699</BeginOffset><EndOffset>702</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rampa yapmışlar, sağ olsunlar</Text><BeginOffset>668</BeginOffset><EndOffset>697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önüne araba park etmiş</Text><BeginOffset>703</BeginOffset><EndOffset>725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>748</BeginOffset><EndOffset>751</EndOffset></Span></Conn>
    <Arg1><Span><Text>Rampa yapmışlar, sağ olsunlar, ama önüne araba park etmiş</Text><BeginOffset>668</BeginOffset><EndOffset>725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üst geçidin asansörü</Text><BeginOffset>727</BeginOffset><EndOffset>747</EndOffset></Span><Span><Text>açıldığı günden beri bakımda</Text><BeginOffset>752</BeginOffset><EndOffset>780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kaldırımın ortasında direk var, yola iniyorsun. Yolda minibüs korna çalıyor, kaldırıma çıkıyorsun. Rampa yapmışlar, sağ olsunlar, ama önüne araba park etmiş. Üst geçidin asansörü ise açıldığı günden beri bakımda</Text><BeginOffset>569</BeginOffset><EndOffset>780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün tanımadığım dört ayrı adam arabanın ucundan tuttu ve dördü de bana bu havada çocuk çıkarılmayacağını söyledi</Text><BeginOffset>782</BeginOffset><EndOffset>896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>838</BeginOffset><EndOffset>840</EndOffset></Span></Conn>
    <Arg1><Span><Text>O gün tanımadığım dört ayrı adam arabanın ucundan tuttu</Text><BeginOffset>782</BeginOffset><EndOffset>837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dördü de bana bu havada çocuk çıkarılmayacağını söyledi</Text><BeginOffset>841</BeginOffset><EndOffset>896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O gün tanımadığım dört ayrı adam arabanın ucundan tuttu ve dördü de bana bu havada çocuk çıkarılmayacağını söyledi</Text><BeginOffset>782</BeginOffset><EndOffset>896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eve varınca ayakkabılarımı bile çıkarmadan holde ağladım</Text><BeginOffset>898</BeginOffset><EndOffset>954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>varınca</Text><BeginOffset>902</BeginOffset><EndOffset>909</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayakkabılarımı bile çıkarmadan holde ağladım</Text><BeginOffset>910</BeginOffset><EndOffset>954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eve varınca</Text><BeginOffset>898</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çıkarmadan</Text><BeginOffset>930</BeginOffset><EndOffset>940</EndOffset></Span></Conn>
    <Arg1><Span><Text>holde ağladım</Text><BeginOffset>941</BeginOffset><EndOffset>954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayakkabılarımı bile çıkarmadan</Text><BeginOffset>910</BeginOffset><EndOffset>940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eve varınca ayakkabılarımı bile çıkarmadan holde ağladım</Text><BeginOffset>898</BeginOffset><EndOffset>954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, ben mali müşavirim</Text><BeginOffset>956</BeginOffset><EndOffset>981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi, ben mali müşavirim</Text><BeginOffset>956</BeginOffset><EndOffset>981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim meslekte insan üzülünce tablo yapar</Text><BeginOffset>983</BeginOffset><EndOffset>1024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>üzülünce</Text><BeginOffset>1004</BeginOffset><EndOffset>1012</EndOffset></Span></Conn>
    <Arg1><Span><Text>tablo yapar</Text><BeginOffset>1013</BeginOffset><EndOffset>1024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üzülünce</Text><BeginOffset>1004</BeginOffset><EndOffset>1012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bizim meslekte insan üzülünce tablo yapar</Text><BeginOffset>983</BeginOffset><EndOffset>1024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi hafta çantama bir şerit metre attım ve takıldığım her yeri ölçüp fotoğrafladım</Text><BeginOffset>1026</BeginOffset><EndOffset>1111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1069</BeginOffset><EndOffset>1071</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ertesi hafta çantama bir şerit metre attım</Text><BeginOffset>1026</BeginOffset><EndOffset>1068</EndOffset></Span></Arg1>
    <Arg2><Span><Text>takıldığım her yeri ölçüp fotoğrafladım</Text><BeginOffset>1072</BeginOffset><EndOffset>1111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ölçüp</Text><BeginOffset>1092</BeginOffset><EndOffset>1097</EndOffset></Span></Conn>
    <Arg1><Span><Text>fotoğrafladım</Text><BeginOffset>1098</BeginOffset><EndOffset>1111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve takıldığım her yeri ölçüp</Text><BeginOffset>1069</BeginOffset><EndOffset>1097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>ve takıldığım her yeri ölçüp fotoğrafladım</Text><BeginOffset>1069</BeginOffset><EndOffset>1111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sekiz yüz metrede altmış üç engel çıktı</Text><BeginOffset>1113</BeginOffset><EndOffset>1152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sekiz yüz metrede altmış üç engel çıktı</Text><BeginOffset>1113</BeginOffset><EndOffset>1152</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları sırf içimi dökmek için mahallenin yazışma grubuna koydum</Text><BeginOffset>1154</BeginOffset><EndOffset>1218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1180</BeginOffset><EndOffset>1184</EndOffset></Span></Conn>
    <Arg1><Span><Text>mahallenin yazışma grubuna koydum</Text><BeginOffset>1185</BeginOffset><EndOffset>1218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları sırf içimi dökmek</Text><BeginOffset>1154</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunları sırf içimi dökmek için mahallenin yazışma grubuna koydum</Text><BeginOffset>1154</BeginOffset><EndOffset>1218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birkaç anneden cevap gelir diye düşünüyordum</Text><BeginOffset>1220</BeginOffset><EndOffset>1264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1266</BeginOffset><EndOffset>1270</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birkaç anneden cevap gelir diye düşünüyordum</Text><BeginOffset>1220</BeginOffset><EndOffset>1264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilk arayan, karşı apartmandan Hayri Bey oldu</Text><BeginOffset>1271</BeginOffset><EndOffset>1315</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Oysa ilk arayan, karşı apartmandan Hayri Bey oldu</Text><BeginOffset>1266</BeginOffset><EndOffset>1315</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o binada öyle birinin yaşadığını bilmiyordum</Text><BeginOffset>1317</BeginOffset><EndOffset>1365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ben o binada öyle birinin yaşadığını bilmiyordum</Text><BeginOffset>1317</BeginOffset><EndOffset>1365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Felç geçireli üç yıl olmuş ve bu üç yılda sokağa sadece ambulansla çıkmış</Text><BeginOffset>1367</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geçireli</Text><BeginOffset>1372</BeginOffset><EndOffset>1380</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç yıl olmuş</Text><BeginOffset>1381</BeginOffset><EndOffset>1393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Felç geçireli</Text><BeginOffset>1367</BeginOffset><EndOffset>1380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1394</BeginOffset><EndOffset>1396</EndOffset></Span></Conn>
    <Arg1><Span><Text>Felç geçireli üç yıl olmuş</Text><BeginOffset>1367</BeginOffset><EndOffset>1393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu üç yılda sokağa sadece ambulansla çıkmış</Text><BeginOffset>1397</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Felç geçireli üç yıl olmuş ve bu üç yılda sokağa sadece ambulansla çıkmış</Text><BeginOffset>1367</BeginOffset><EndOffset>1440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım, dedi, senin çocuklar seneye yürür, sen bu işi unutursun</Text><BeginOffset>1442</BeginOffset><EndOffset>1504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Kızım, dedi, senin çocuklar seneye yürür, sen bu işi unutursun</Text><BeginOffset>1442</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne olur unutmadan bir şey yap</Text><BeginOffset>1506</BeginOffset><EndOffset>1535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>unutmadan</Text><BeginOffset>1514</BeginOffset><EndOffset>1523</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir şey yap</Text><BeginOffset>1524</BeginOffset><EndOffset>1535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne olur unutmadan</Text><BeginOffset>1506</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kızım, dedi, senin çocuklar seneye yürür, sen bu işi unutursun. Ne olur unutmadan bir şey yap</Text><BeginOffset>1442</BeginOffset><EndOffset>1535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O telefon bana şunu öğretti</Text><BeginOffset>1537</BeginOffset><EndOffset>1564</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O telefon bana şunu öğretti</Text><BeginOffset>1537</BeginOffset><EndOffset>1564</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü bir kaldırım kendi şahitlerini ortadan kaldırıyor</Text><BeginOffset>1566</BeginOffset><EndOffset>1620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kötü bir kaldırım kendi şahitlerini ortadan kaldırıyor</Text><BeginOffset>1566</BeginOffset><EndOffset>1620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yürüyemeyen evde kalıyor, evde kaldığı için görünmüyor</Text><BeginOffset>1622</BeginOffset><EndOffset>1676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yürüyemeyen evde kalıyor</Text><BeginOffset>1622</BeginOffset><EndOffset>1646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evde kaldığı için görünmüyor</Text><BeginOffset>1648</BeginOffset><EndOffset>1676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1661</BeginOffset><EndOffset>1665</EndOffset></Span></Conn>
    <Arg1><Span><Text>görünmüyor</Text><BeginOffset>1666</BeginOffset><EndOffset>1676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evde kaldığı</Text><BeginOffset>1648</BeginOffset><EndOffset>1660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1687</BeginOffset><EndOffset>1689</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yürüyemeyen evde kalıyor, evde kaldığı için görünmüyor</Text><BeginOffset>1622</BeginOffset><EndOffset>1676</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye</Text><BeginOffset>1678</BeginOffset><EndOffset>1686</EndOffset></Span><Span><Text>sokağa bakıp burada tekerlekli sandalye kullanan yok ki diyor</Text><BeginOffset>1690</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>1697</BeginOffset><EndOffset>1702</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada tekerlekli sandalye kullanan yok ki diyor</Text><BeginOffset>1703</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokağa bakıp</Text><BeginOffset>1690</BeginOffset><EndOffset>1702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Belediye de sokağa bakıp burada tekerlekli sandalye kullanan yok ki diyor</Text><BeginOffset>1678</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtarla kapı kapı dolaştık ve yalnız bizim mahallede aylardır dışarı çıkmamış yüz on kişi bulduk</Text><BeginOffset>1753</BeginOffset><EndOffset>1850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1781</BeginOffset><EndOffset>1783</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhtarla kapı kapı dolaştık</Text><BeginOffset>1753</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnız bizim mahallede aylardır dışarı çıkmamış yüz on kişi bulduk</Text><BeginOffset>1784</BeginOffset><EndOffset>1850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve yalnız bizim mahallede aylardır dışarı çıkmamış yüz on kişi bulduk</Text><BeginOffset>1781</BeginOffset><EndOffset>1850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunların çoğu yatalak falan değildi</Text><BeginOffset>1852</BeginOffset><EndOffset>1887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aksine</Text><BeginOffset>1889</BeginOffset><EndOffset>1895</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunların çoğu yatalak falan değildi</Text><BeginOffset>1852</BeginOffset><EndOffset>1887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>evin içinde gayet güzel geziyor, yemeğini yapıyordu</Text><BeginOffset>1897</BeginOffset><EndOffset>1948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="sadece">
    <Conn/>
    <Arg1><Span><Text>Bunların çoğu yatalak falan değildi. Aksine, evin içinde gayet güzel geziyor, yemeğini yapıyordu</Text><BeginOffset>1852</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kere düşmüşler ya da düşen bir komşuyu duymuşlar, o kadar</Text><BeginOffset>1950</BeginOffset><EndOffset>2011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>1969</BeginOffset><EndOffset>1974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kere düşmüşler</Text><BeginOffset>1950</BeginOffset><EndOffset>1968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşen bir komşuyu duymuşlar, o kadar</Text><BeginOffset>1975</BeginOffset><EndOffset>2011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunların çoğu yatalak falan değildi. Aksine, evin içinde gayet güzel geziyor, yemeğini yapıyordu. Bir kere düşmüşler ya da düşen bir komşuyu duymuşlar, o kadar</Text><BeginOffset>1852</BeginOffset><EndOffset>2011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçlerinden birini hiç unutmuyorum, Nebahat Hanım, emekli bir ilkokul öğretmeni</Text><BeginOffset>2013</BeginOffset><EndOffset>2091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçlerinden birini hiç unutmuyorum, Nebahat Hanım, emekli bir ilkokul öğretmeni</Text><BeginOffset>2013</BeginOffset><EndOffset>2091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Penceresi parka bakıyor, arada sadece bir cadde var</Text><BeginOffset>2093</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Penceresi parka bakıyor, arada sadece bir cadde var</Text><BeginOffset>2093</BeginOffset><EndOffset>2144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O caddedeki yeşil ışık on bir saniye yanıyor, Nebahat Hanım'ın karşıya geçmesi ise on dokuz saniye sürüyor</Text><BeginOffset>2146</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2225</BeginOffset><EndOffset>2228</EndOffset></Span></Conn>
    <Arg1><Span><Text>O caddedeki yeşil ışık on bir saniye yanıyor</Text><BeginOffset>2146</BeginOffset><EndOffset>2190</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nebahat Hanım'ın karşıya geçmesi</Text><BeginOffset>2192</BeginOffset><EndOffset>2224</EndOffset></Span><Span><Text>on dokuz saniye sürüyor</Text><BeginOffset>2229</BeginOffset><EndOffset>2252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Nebahat Hanım'ın karşıya geçmesi ise on dokuz saniye sürüyor</Text><BeginOffset>2192</BeginOffset><EndOffset>2252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi bunu koridorunda, mutfak saatiyle defalarca ölçmüş</Text><BeginOffset>2254</BeginOffset><EndOffset>2312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>O caddedeki yeşil ışık on bir saniye yanıyor, Nebahat Hanım'ın karşıya geçmesi ise on dokuz saniye sürüyor. Kendisi bunu koridorunda, mutfak saatiyle defalarca ölçmüş</Text><BeginOffset>2146</BeginOffset><EndOffset>2312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadıncağızla kırk yıllık arkadaşlarının oturduğu bank arasındaki bütün mesafe sekiz saniyeydi</Text><BeginOffset>2314</BeginOffset><EndOffset>2407</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kadıncağızla kırk yıllık arkadaşlarının oturduğu bank arasındaki bütün mesafe sekiz saniyeydi</Text><BeginOffset>2314</BeginOffset><EndOffset>2407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki belediyeyi nasıl ikna ettik</Text><BeginOffset>2409</BeginOffset><EndOffset>2441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>2425</BeginOffset><EndOffset>2430</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz dilekçe yazdık, dokuzuna da konu ilgili birime iletilmiştir diye cevap geldi. Bunun üzerine ilgili birimi yürüyüşe davet ettik</Text><BeginOffset>2443</BeginOffset><EndOffset>2575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki belediyeyi nasıl ikna ettik</Text><BeginOffset>2409</BeginOffset><EndOffset>2441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>2527</BeginOffset><EndOffset>2540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dokuz dilekçe yazdık, dokuzuna da konu ilgili birime iletilmiştir diye cevap geldi</Text><BeginOffset>2443</BeginOffset><EndOffset>2525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilgili birimi yürüyüşe davet ettik</Text><BeginOffset>2541</BeginOffset><EndOffset>2575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine ilgili birimi yürüyüşe davet ettik</Text><BeginOffset>2527</BeginOffset><EndOffset>2575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fen işleri müdürü, hakkını yemeyeyim, kalktı geldi</Text><BeginOffset>2577</BeginOffset><EndOffset>2627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Fen işleri müdürü, hakkını yemeyeyim, kalktı geldi</Text><BeginOffset>2577</BeginOffset><EndOffset>2627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eline benim arabayı verdik, içine de iki tane on kiloluk patates çuvalı oturttuk</Text><BeginOffset>2629</BeginOffset><EndOffset>2709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2663</BeginOffset><EndOffset>2665</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eline benim arabayı verdik</Text><BeginOffset>2629</BeginOffset><EndOffset>2655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içine</Text><BeginOffset>2657</BeginOffset><EndOffset>2662</EndOffset></Span><Span><Text>iki tane on kiloluk patates çuvalı oturttuk</Text><BeginOffset>2666</BeginOffset><EndOffset>2709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Eline benim arabayı verdik, içine de iki tane on kiloluk patates çuvalı oturttuk</Text><BeginOffset>2629</BeginOffset><EndOffset>2709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedik ki müdür bey, aşı on birde, buyurun</Text><BeginOffset>2711</BeginOffset><EndOffset>2752</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dedik ki müdür bey, aşı on birde, buyurun</Text><BeginOffset>2711</BeginOffset><EndOffset>2752</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam üç yüzüncü metrede ceketini çıkardı</Text><BeginOffset>2754</BeginOffset><EndOffset>2794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Adam üç yüzüncü metrede ceketini çıkardı</Text><BeginOffset>2754</BeginOffset><EndOffset>2794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beş yüzüncü metrede çuvallardan biri yola yuvarlandı ve hepimiz sustuk</Text><BeginOffset>2796</BeginOffset><EndOffset>2866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2849</BeginOffset><EndOffset>2851</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beş yüzüncü metrede çuvallardan biri yola yuvarlandı</Text><BeginOffset>2796</BeginOffset><EndOffset>2848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepimiz sustuk</Text><BeginOffset>2852</BeginOffset><EndOffset>2866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Beş yüzüncü metrede çuvallardan biri yola yuvarlandı</Text><BeginOffset>2796</BeginOffset><EndOffset>2848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve hepimiz sustuk</Text><BeginOffset>2849</BeginOffset><EndOffset>2866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Beş yüzüncü metrede çuvallardan biri yola yuvarlandı ve hepimiz sustuk</Text><BeginOffset>2796</BeginOffset><EndOffset>2866</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kötü bir insan değildi, sadece yirmi yıldır o sokaklardan makam arabasıyla geçmişti</Text><BeginOffset>2868</BeginOffset><EndOffset>2951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>2892</BeginOffset><EndOffset>2898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kötü bir insan değildi</Text><BeginOffset>2868</BeginOffset><EndOffset>2890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi yıldır o sokaklardan makam arabasıyla geçmişti</Text><BeginOffset>2899</BeginOffset><EndOffset>2951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine ilgili birimi yürüyüşe davet ettik. Fen işleri müdürü, hakkını yemeyeyim, kalktı geldi. Eline benim arabayı verdik, içine de iki tane on kiloluk patates çuvalı oturttuk. Dedik ki müdür bey, aşı on birde, buyurun. Adam üç yüzüncü metrede ceketini çıkardı. Beş yüzüncü metrede çuvallardan biri yola yuvarlandı ve hepimiz sustuk. Kötü bir insan değildi, sadece yirmi yıldır o sokaklardan makam arabasıyla geçmişti</Text><BeginOffset>2527</BeginOffset><EndOffset>2951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altmış üç engelin kırkı bir ay içinde kalktı</Text><BeginOffset>2953</BeginOffset><EndOffset>2997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Altmış üç engelin kırkı bir ay içinde kalktı</Text><BeginOffset>2953</BeginOffset><EndOffset>2997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu için ihale bile gerekmedi, bir tabelayı yarım metre kaydırmak yetiyordu</Text><BeginOffset>2999</BeginOffset><EndOffset>3075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Altmış üç engelin kırkı bir ay içinde kalktı. Çoğu için ihale bile gerekmedi, bir tabelayı yarım metre kaydırmak yetiyordu</Text><BeginOffset>2953</BeginOffset><EndOffset>3075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geri kalanlarla hâlâ uğraşıyoruz</Text><BeginOffset>3077</BeginOffset><EndOffset>3109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>zira</Text><BeginOffset>3111</BeginOffset><EndOffset>3115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geri kalanlarla hâlâ uğraşıyoruz</Text><BeginOffset>3077</BeginOffset><EndOffset>3109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>direk elektrik şirketinin, kapak su idaresinin, ağaç ise kimsenin değil</Text><BeginOffset>3116</BeginOffset><EndOffset>3187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3197</BeginOffset><EndOffset>3199</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geri kalanlarla hâlâ uğraşıyoruz, zira direk elektrik şirketinin, kapak su idaresinin, ağaç ise kimsenin değil</Text><BeginOffset>3077</BeginOffset><EndOffset>3187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esnafla</Text><BeginOffset>3189</BeginOffset><EndOffset>3196</EndOffset></Span><Span><Text>epey kavga ettik</Text><BeginOffset>3200</BeginOffset><EndOffset>3216</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Esnafla da epey kavga ettik</Text><BeginOffset>3189</BeginOffset><EndOffset>3216</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Manav, kasalarını içeri çekerse batacağını söylüyordu</Text><BeginOffset>3218</BeginOffset><EndOffset>3271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çekerse</Text><BeginOffset>3242</BeginOffset><EndOffset>3249</EndOffset></Span></Conn>
    <Arg1><Span><Text>batacağını söylüyordu</Text><BeginOffset>3250</BeginOffset><EndOffset>3271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasalarını içeri çekerse</Text><BeginOffset>3225</BeginOffset><EndOffset>3249</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gerçi</Text><BeginOffset>3273</BeginOffset><EndOffset>3278</EndOffset></Span></Conn>
    <Arg1><Span><Text>Manav, kasalarını içeri çekerse batacağını söylüyordu</Text><BeginOffset>3218</BeginOffset><EndOffset>3271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ söylüyor</Text><BeginOffset>3279</BeginOffset><EndOffset>3292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3294</BeginOffset><EndOffset>3297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gerçi hâlâ söylüyor</Text><BeginOffset>3273</BeginOffset><EndOffset>3292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanındaki dükkânı da kiraladı</Text><BeginOffset>3298</BeginOffset><EndOffset>3327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gerçi hâlâ söylüyor, ama yanındaki dükkânı da kiraladı</Text><BeginOffset>3273</BeginOffset><EndOffset>3327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün on bir mahallede aynı patates yürüyüşü yapılıyor</Text><BeginOffset>3329</BeginOffset><EndOffset>3383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün on bir mahallede aynı patates yürüyüşü yapılıyor</Text><BeginOffset>3329</BeginOffset><EndOffset>3383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim çocuklar artık beş yaşında, arabayı çoktan sattık</Text><BeginOffset>3385</BeginOffset><EndOffset>3440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3454</BeginOffset><EndOffset>3457</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim çocuklar artık beş yaşında, arabayı çoktan sattık</Text><BeginOffset>3385</BeginOffset><EndOffset>3440</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şerit metre</Text><BeginOffset>3442</BeginOffset><EndOffset>3453</EndOffset></Span><Span><Text>hâlâ çantamda</Text><BeginOffset>3458</BeginOffset><EndOffset>3471</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Şerit metre ise hâlâ çantamda</Text><BeginOffset>3442</BeginOffset><EndOffset>3471</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayri Bey bu akşam aramızda olacaktı fakat gelemedi</Text><BeginOffset>3473</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3510</BeginOffset><EndOffset>3515</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayri Bey bu akşam aramızda olacaktı</Text><BeginOffset>3473</BeginOffset><EndOffset>3509</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelemedi</Text><BeginOffset>3516</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>fakat gelemedi</Text><BeginOffset>3510</BeginOffset><EndOffset>3524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merak etmeyin, gayet iyi</Text><BeginOffset>3526</BeginOffset><EndOffset>3550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="sadece">
    <Conn/>
    <Arg1><Span><Text>fakat gelemedi. Merak etmeyin, gayet iyi</Text><BeginOffset>3510</BeginOffset><EndOffset>3550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahvede tavla turnuvası varmış</Text><BeginOffset>3552</BeginOffset><EndOffset>3582</EndOffset></Span></Arg2>
  </Relation>
</Document>
