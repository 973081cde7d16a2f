<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Dört yıl önce, hayatımın en iyi sonucunu elde ettiğimi sandığım bir sabah yaşadım</Text><BeginOffset>40</BeginOffset><EndOffset>121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibim, bir fotoğrafa bakarak bir buğday yaprağının hasta olup olmadığını söyleyen bir program geliştirmişti</Text><BeginOffset>123</BeginOffset><EndOffset>231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>145</BeginOffset><EndOffset>152</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir buğday yaprağının hasta olup olmadığını söyleyen bir program geliştirmişti</Text><BeginOffset>153</BeginOffset><EndOffset>231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir fotoğrafa bakarak</Text><BeginOffset>131</BeginOffset><EndOffset>152</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ekibim, bir fotoğrafa bakarak bir buğday yaprağının hasta olup olmadığını söyleyen bir program geliştirmişti</Text><BeginOffset>123</BeginOffset><EndOffset>231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fikir, en yakın ziraat mühendisinden yüz kilometre uzakta yaşayan bir çiftçinin cebine bir uzman koymaktı</Text><BeginOffset>233</BeginOffset><EndOffset>338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>340</BeginOffset><EndOffset>342</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fikir, en yakın ziraat mühendisinden yüz kilometre uzakta yaşayan bir çiftçinin cebine bir uzman koymaktı</Text><BeginOffset>233</BeginOffset><EndOffset>338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>testlerimizde program yüzde doksan dokuz oranında doğru cevap veriyordu</Text><BeginOffset>343</BeginOffset><EndOffset>414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve testlerimizde program yüzde doksan dokuz oranında doğru cevap veriyordu</Text><BeginOffset>340</BeginOffset><EndOffset>414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, en iyi insan uzmanlardan daha yüksek bir orandır</Text><BeginOffset>416</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ve testlerimizde program yüzde doksan dokuz oranında doğru cevap veriyordu. Bu, en iyi insan uzmanlardan daha yüksek bir orandır</Text><BeginOffset>340</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pasta aldık, bir basın bülteni yazdık ve uygulamayı iki yüz çiftçiye dağıttık</Text><BeginOffset>470</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>512</BeginOffset><EndOffset>514</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir pasta aldık, bir basın bülteni yazdık</Text><BeginOffset>470</BeginOffset><EndOffset>511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uygulamayı iki yüz çiftçiye dağıttık</Text><BeginOffset>515</BeginOffset><EndOffset>551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve uygulamayı iki yüz çiftçiye dağıttık</Text><BeginOffset>512</BeginOffset><EndOffset>551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraf, altı hafta sonra o çiftçilerden birinin tarlası</Text><BeginOffset>553</BeginOffset><EndOffset>613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraf, altı hafta sonra o çiftçilerden birinin tarlası</Text><BeginOffset>553</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz her şey pas hastalığından ölmüş durumda</Text><BeginOffset>615</BeginOffset><EndOffset>665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Gördüğünüz her şey pas hastalığından ölmüş durumda</Text><BeginOffset>615</BeginOffset><EndOffset>665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Programımız ona her gün, büyük bir özgüvenle, bitkilerinin harika göründüğünü söylemişti</Text><BeginOffset>667</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Programımız ona her gün, büyük bir özgüvenle, bitkilerinin harika göründüğünü söylemişti</Text><BeginOffset>667</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne yanlış gitti</Text><BeginOffset>757</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>762</BeginOffset><EndOffset>764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makine, bizim ona öğrettiğimizi sandığımız şeyden tamamen farklı bir şey öğrenmişti</Text><BeginOffset>779</BeginOffset><EndOffset>862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne yanlış gitti</Text><BeginOffset>757</BeginOffset><EndOffset>777</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Makine, bizim ona öğrettiğimizi sandığımız şeyden tamamen farklı bir şey öğrenmişti</Text><BeginOffset>779</BeginOffset><EndOffset>862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu tür sistemlere kurallar yazmazsınız</Text><BeginOffset>864</BeginOffset><EndOffset>902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>904</BeginOffset><EndOffset>916</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu tür sistemlere kurallar yazmazsınız</Text><BeginOffset>864</BeginOffset><EndOffset>902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlara on binlerce örnek gösterirsiniz ve iki yığın arasındaki farkı kendilerinin bulmasını beklersiniz</Text><BeginOffset>918</BeginOffset><EndOffset>1021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>957</BeginOffset><EndOffset>959</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine, onlara on binlerce örnek gösterirsiniz</Text><BeginOffset>904</BeginOffset><EndOffset>956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yığın arasındaki farkı kendilerinin bulmasını beklersiniz</Text><BeginOffset>960</BeginOffset><EndOffset>1021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, onlara on binlerce örnek gösterirsiniz ve iki yığın arasındaki farkı kendilerinin bulmasını beklersiniz</Text><BeginOffset>904</BeginOffset><EndOffset>1021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim kırk bin örneğimizin tamamı, başkentteki saygın bir tarımsal araştırma enstitüsünün arşivinden geliyordu</Text><BeginOffset>1023</BeginOffset><EndOffset>1133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim kırk bin örneğimizin tamamı, başkentteki saygın bir tarımsal araştırma enstitüsünün arşivinden geliyordu</Text><BeginOffset>1023</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üst sırada sağlıklı yaprakları, alt sırada hasta olanları görüyorsunuz</Text><BeginOffset>1135</BeginOffset><EndOffset>1205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üst sırada sağlıklı yaprakları, alt sırada hasta olanları görüyorsunuz</Text><BeginOffset>1135</BeginOffset><EndOffset>1205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size birkaç saniye vereceğim</Text><BeginOffset>1207</BeginOffset><EndOffset>1235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size birkaç saniye vereceğim</Text><BeginOffset>1207</BeginOffset><EndOffset>1235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, birileri gülmeye başladı</Text><BeginOffset>1237</BeginOffset><EndOffset>1267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evet, birileri gülmeye başladı</Text><BeginOffset>1237</BeginOffset><EndOffset>1267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir araştırmacı bir leke bulduğunda, büyüklüğünü kaydetmek için yanına küçük sarı bir cetvel koyar</Text><BeginOffset>1269</BeginOffset><EndOffset>1367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bulduğunda</Text><BeginOffset>1294</BeginOffset><EndOffset>1304</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyüklüğünü kaydetmek için yanına küçük sarı bir cetvel koyar</Text><BeginOffset>1306</BeginOffset><EndOffset>1367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir leke bulduğunda</Text><BeginOffset>1285</BeginOffset><EndOffset>1304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1328</BeginOffset><EndOffset>1332</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanına küçük sarı bir cetvel koyar</Text><BeginOffset>1333</BeginOffset><EndOffset>1367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyüklüğünü kaydetmek</Text><BeginOffset>1306</BeginOffset><EndOffset>1327</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1390</BeginOffset><EndOffset>1393</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir araştırmacı bir leke bulduğunda, büyüklüğünü kaydetmek için yanına küçük sarı bir cetvel koyar</Text><BeginOffset>1269</BeginOffset><EndOffset>1367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağlıklı bir yaprağı</Text><BeginOffset>1369</BeginOffset><EndOffset>1389</EndOffset></Span><Span><Text>kimse ölçmez</Text><BeginOffset>1394</BeginOffset><EndOffset>1406</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1408</BeginOffset><EndOffset>1412</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir araştırmacı bir leke bulduğunda, büyüklüğünü kaydetmek için yanına küçük sarı bir cetvel koyar. Sağlıklı bir yaprağı ise kimse ölçmez</Text><BeginOffset>1269</BeginOffset><EndOffset>1406</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yılımızı ve ciddi miktarda kamu parasını harcayarak dünyanın en iyi cetvel dedektörünü yapmıştık</Text><BeginOffset>1413</BeginOffset><EndOffset>1513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>harcayarak</Text><BeginOffset>1458</BeginOffset><EndOffset>1468</EndOffset></Span></Conn>
    <Arg1><Span><Text>dünyanın en iyi cetvel dedektörünü yapmıştık</Text><BeginOffset>1469</BeginOffset><EndOffset>1513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani iki yılımızı ve ciddi miktarda kamu parasını harcayarak</Text><BeginOffset>1408</BeginOffset><EndOffset>1468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani iki yılımızı ve ciddi miktarda kamu parasını harcayarak dünyanın en iyi cetvel dedektörünü yapmıştık</Text><BeginOffset>1408</BeginOffset><EndOffset>1513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Programın bir hata yapmadığını anlamanız önemli</Text><BeginOffset>1528</BeginOffset><EndOffset>1575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Programın bir hata yapmadığını anlamanız önemli</Text><BeginOffset>1528</BeginOffset><EndOffset>1575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz ondan iki yığını ayırmanın en kolay yolunu bulmasını istedik, o da buldu</Text><BeginOffset>1577</BeginOffset><EndOffset>1653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1645</BeginOffset><EndOffset>1647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz ondan iki yığını ayırmanın en kolay yolunu bulmasını istedik</Text><BeginOffset>1577</BeginOffset><EndOffset>1641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o</Text><BeginOffset>1643</BeginOffset><EndOffset>1644</EndOffset></Span><Span><Text>buldu</Text><BeginOffset>1648</BeginOffset><EndOffset>1653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Biz ondan iki yığını ayırmanın en kolay yolunu bulmasını istedik, o da buldu</Text><BeginOffset>1577</BeginOffset><EndOffset>1653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, bütün doğru cevapların C şıkkı olduğunu fark eden ve bir daha kitabı açmayan bir öğrenci gibidir</Text><BeginOffset>1655</BeginOffset><EndOffset>1754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1708</BeginOffset><EndOffset>1710</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, bütün doğru cevapların C şıkkı olduğunu fark eden</Text><BeginOffset>1655</BeginOffset><EndOffset>1707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha kitabı açmayan bir öğrenci gibidir</Text><BeginOffset>1711</BeginOffset><EndOffset>1754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1756</BeginOffset><EndOffset>1758</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, bütün doğru cevapların C şıkkı olduğunu fark eden ve bir daha kitabı açmayan bir öğrenci gibidir</Text><BeginOffset>1655</BeginOffset><EndOffset>1754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu problem benim alanımda her yerdedir</Text><BeginOffset>1759</BeginOffset><EndOffset>1797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve bu problem benim alanımda her yerdedir</Text><BeginOffset>1756</BeginOffset><EndOffset>1797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cetvelleri resimlerden sildiğimiz zaman program hasta yaprakları tutan kişinin mavi eldivenini öğrendi</Text><BeginOffset>1799</BeginOffset><EndOffset>1901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1833</BeginOffset><EndOffset>1838</EndOffset></Span></Conn>
    <Arg1><Span><Text>program hasta yaprakları tutan kişinin mavi eldivenini öğrendi</Text><BeginOffset>1839</BeginOffset><EndOffset>1901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cetvelleri resimlerden sildiğimiz</Text><BeginOffset>1799</BeginOffset><EndOffset>1832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Cetvelleri resimlerden sildiğimiz zaman program hasta yaprakları tutan kişinin mavi eldivenini öğrendi</Text><BeginOffset>1799</BeginOffset><EndOffset>1901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenleri silince gölgelerin açısını öğrendi, çünkü hasta parseller hep öğleden sonra ziyaret edilmişti</Text><BeginOffset>1903</BeginOffset><EndOffset>2008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>silince</Text><BeginOffset>1915</BeginOffset><EndOffset>1922</EndOffset></Span></Conn>
    <Arg1><Span><Text>gölgelerin açısını öğrendi</Text><BeginOffset>1923</BeginOffset><EndOffset>1949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenleri silince</Text><BeginOffset>1903</BeginOffset><EndOffset>1922</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1951</BeginOffset><EndOffset>1956</EndOffset></Span></Conn>
    <Arg1><Span><Text>gölgelerin açısını öğrendi</Text><BeginOffset>1923</BeginOffset><EndOffset>1949</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta parseller hep öğleden sonra ziyaret edilmişti</Text><BeginOffset>1957</BeginOffset><EndOffset>2008</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>2010</BeginOffset><EndOffset>2025</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu problem benim alanımda her yerdedir</Text><BeginOffset>1756</BeginOffset><EndOffset>1797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir meslektaşımın bozuk motorları seslerinden tanıyan sistemidir</Text><BeginOffset>2027</BeginOffset><EndOffset>2091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>2102</BeginOffset><EndOffset>2109</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diğer bir örnek, bir meslektaşımın bozuk motorları seslerinden tanıyan sistemidir</Text><BeginOffset>2010</BeginOffset><EndOffset>2091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sistem</Text><BeginOffset>2093</BeginOffset><EndOffset>2101</EndOffset></Span><Span><Text>tamirhanede çalan radyoyu tanıyordu</Text><BeginOffset>2110</BeginOffset><EndOffset>2145</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cetvelleri resimlerden sildiğimiz zaman program hasta yaprakları tutan kişinin mavi eldivenini öğrendi. Eldivenleri silince gölgelerin açısını öğrendi, çünkü hasta parseller hep öğleden sonra ziyaret edilmişti. Diğer bir örnek, bir meslektaşımın bozuk motorları seslerinden tanıyan sistemidir. O sistem aslında tamirhanede çalan radyoyu tanıyordu</Text><BeginOffset>1799</BeginOffset><EndOffset>2145</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar komik hikayeler, ama aynı teknoloji şu anda kimin kredi alacağına, kimin işe çağrılacağına ve kimin ameliyat edileceğine karar vermektedir</Text><BeginOffset>2147</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2171</BeginOffset><EndOffset>2174</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar komik hikayeler</Text><BeginOffset>2147</BeginOffset><EndOffset>2169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı teknoloji şu anda kimin kredi alacağına, kimin işe çağrılacağına ve kimin ameliyat edileceğine karar vermektedir</Text><BeginOffset>2175</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ama aynı teknoloji şu anda kimin kredi alacağına, kimin işe çağrılacağına ve kimin ameliyat edileceğine karar vermektedir</Text><BeginOffset>2171</BeginOffset><EndOffset>2292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oralarda cetvel, bir posta kodu veya bir soyadı olabilir</Text><BeginOffset>2294</BeginOffset><EndOffset>2350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Oralarda cetvel, bir posta kodu veya bir soyadı olabilir</Text><BeginOffset>2294</BeginOffset><EndOffset>2350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O çiftçiden özür dilemek için köyüne gittim</Text><BeginOffset>2352</BeginOffset><EndOffset>2395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2377</BeginOffset><EndOffset>2381</EndOffset></Span></Conn>
    <Arg1><Span><Text>köyüne gittim</Text><BeginOffset>2382</BeginOffset><EndOffset>2395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O çiftçiden özür dilemek</Text><BeginOffset>2352</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O çiftçiden özür dilemek için köyüne gittim</Text><BeginOffset>2352</BeginOffset><EndOffset>2395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana bağırmasını bekliyordum, fakat o beni tarlaya götürüp diz çöktürdü</Text><BeginOffset>2397</BeginOffset><EndOffset>2468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2427</BeginOffset><EndOffset>2432</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana bağırmasını bekliyordum</Text><BeginOffset>2397</BeginOffset><EndOffset>2425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o beni tarlaya götürüp diz çöktürdü</Text><BeginOffset>2433</BeginOffset><EndOffset>2468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>götürüp</Text><BeginOffset>2448</BeginOffset><EndOffset>2455</EndOffset></Span></Conn>
    <Arg1><Span><Text>diz çöktürdü</Text><BeginOffset>2456</BeginOffset><EndOffset>2468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni tarlaya götürüp</Text><BeginOffset>2435</BeginOffset><EndOffset>2455</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>fakat o beni tarlaya götürüp diz çöktürdü</Text><BeginOffset>2427</BeginOffset><EndOffset>2468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastalığın, sabah çiyinin en geç kuruduğu yerde, önce en alttaki yaprakların arka yüzünde başladığını gösterdi</Text><BeginOffset>2470</BeginOffset><EndOffset>2580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Hastalığın, sabah çiyinin en geç kuruduğu yerde, önce en alttaki yaprakların arka yüzünde başladığını gösterdi</Text><BeginOffset>2470</BeginOffset><EndOffset>2580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim arşivimizde bir yaprağın arkasına ait tek bir fotoğraf bile yoktu</Text><BeginOffset>2582</BeginOffset><EndOffset>2653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2655</BeginOffset><EndOffset>2660</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastalığın, sabah çiyinin en geç kuruduğu yerde, önce en alttaki yaprakların arka yüzünde başladığını gösterdi</Text><BeginOffset>2470</BeginOffset><EndOffset>2580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana, o ilk lekeleri kendisinin de gördüğünü söyledi</Text><BeginOffset>2661</BeginOffset><EndOffset>2713</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2715</BeginOffset><EndOffset>2720</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bana, o ilk lekeleri kendisinin de gördüğünü söyledi</Text><BeginOffset>2655</BeginOffset><EndOffset>2713</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefon üniversiteden geldiği için kendi gözlerine değil, ona inanmıştı</Text><BeginOffset>2721</BeginOffset><EndOffset>2792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2751</BeginOffset><EndOffset>2755</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi gözlerine değil, ona inanmıştı</Text><BeginOffset>2756</BeginOffset><EndOffset>2792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak telefon üniversiteden geldiği</Text><BeginOffset>2715</BeginOffset><EndOffset>2750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct; Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>2794</BeginOffset><EndOffset>2798</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak telefon üniversiteden geldiği için kendi gözlerine değil, ona inanmıştı</Text><BeginOffset>2715</BeginOffset><EndOffset>2792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni hâlâ geceleri uyutmayan şey budur</Text><BeginOffset>2799</BeginOffset><EndOffset>2837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte beni hâlâ geceleri uyutmayan şey budur</Text><BeginOffset>2794</BeginOffset><EndOffset>2837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz ona işe yaramaz bir alet vermekle kalmamıştık, onun zaten sahip olduğu aleti de elinden almıştık</Text><BeginOffset>2839</BeginOffset><EndOffset>2939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>vermekle kalmamıştık</Text><BeginOffset>2868</BeginOffset><EndOffset>2888</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz ona işe yaramaz bir alet</Text><BeginOffset>2839</BeginOffset><EndOffset>2867</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun zaten sahip olduğu aleti de elinden almıştık</Text><BeginOffset>2890</BeginOffset><EndOffset>2939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>2941</BeginOffset><EndOffset>2956</EndOffset></Span></Conn>
    <Arg1><Span><Text>O çiftçiden özür dilemek için köyüne gittim. Bana bağırmasını bekliyordum, fakat o beni tarlaya götürüp diz çöktürdü. Hastalığın, sabah çiyinin en geç kuruduğu yerde, önce en alttaki yaprakların arka yüzünde başladığını gösterdi. Bizim arşivimizde bir yaprağın arkasına ait tek bir fotoğraf bile yoktu. Sonra bana, o ilk lekeleri kendisinin de gördüğünü söyledi. Ancak telefon üniversiteden geldiği için kendi gözlerine değil, ona inanmıştı. İşte beni hâlâ geceleri uyutmayan şey budur. Biz ona işe yaramaz bir alet vermekle kalmamıştık, onun zaten sahip olduğu aleti de elinden almıştık</Text><BeginOffset>2352</BeginOffset><EndOffset>2939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç şeyi farklı yapıyoruz</Text><BeginOffset>2957</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri üç şeyi farklı yapıyoruz</Text><BeginOffset>2941</BeginOffset><EndOffset>2981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birincisi, bütün fotoğrafları çiftçiler kendi çatlak telefonlarıyla, rüzgarda ve çamurda çekiyorlar</Text><BeginOffset>2983</BeginOffset><EndOffset>3082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Birincisi, bütün fotoğrafları çiftçiler kendi çatlak telefonlarıyla, rüzgarda ve çamurda çekiyorlar</Text><BeginOffset>2983</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi, program her cevabında resmin neresine baktığını kırmızıyla boyamak zorunda</Text><BeginOffset>3084</BeginOffset><EndOffset>3168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>3170</BeginOffset><EndOffset>3180</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkincisi, program her cevabında resmin neresine baktığını kırmızıyla boyamak zorunda</Text><BeginOffset>3084</BeginOffset><EndOffset>3168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer başparmağınıza bakıyorsa, bunu hemen görebiliyorsunuz</Text><BeginOffset>3182</BeginOffset><EndOffset>3240</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakıyorsa</Text><BeginOffset>3202</BeginOffset><EndOffset>3211</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu hemen görebiliyorsunuz</Text><BeginOffset>3213</BeginOffset><EndOffset>3240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu şekilde, eğer başparmağınıza bakıyorsa</Text><BeginOffset>3170</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İkincisi, program her cevabında resmin neresine baktığını kırmızıyla boyamak zorunda. Bu şekilde, eğer başparmağınıza bakıyorsa, bunu hemen görebiliyorsunuz</Text><BeginOffset>3084</BeginOffset><EndOffset>3240</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüsü, ona mühendislerin pek sevmediği bir kelime öğrettik: "Bilmiyorum</Text><BeginOffset>3242</BeginOffset><EndOffset>3316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üçüncüsü, ona mühendislerin pek sevmediği bir kelime öğrettik: "Bilmiyorum</Text><BeginOffset>3242</BeginOffset><EndOffset>3316</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha önce gördüklerine benzemeyen bir yaprakla karşılaşırsa, fotoğrafı gerçek bir insana gönderiyor</Text><BeginOffset>3319</BeginOffset><EndOffset>3418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>karşılaşırsa</Text><BeginOffset>3366</BeginOffset><EndOffset>3378</EndOffset></Span></Conn>
    <Arg1><Span><Text>fotoğrafı gerçek bir insana gönderiyor</Text><BeginOffset>3380</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha önce gördüklerine benzemeyen bir yaprakla karşılaşırsa</Text><BeginOffset>3319</BeginOffset><EndOffset>3378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Daha önce gördüklerine benzemeyen bir yaprakla karşılaşırsa, fotoğrafı gerçek bir insana gönderiyor</Text><BeginOffset>3319</BeginOffset><EndOffset>3418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yaklaşık her beş vakadan birinde oluyor</Text><BeginOffset>3420</BeginOffset><EndOffset>3463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>3465</BeginOffset><EndOffset>3477</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birincisi, bütün fotoğrafları çiftçiler kendi çatlak telefonlarıyla, rüzgarda ve çamurda çekiyorlar. İkincisi, program her cevabında resmin neresine baktığını kırmızıyla boyamak zorunda. Bu şekilde, eğer başparmağınıza bakıyorsa, bunu hemen görebiliyorsunuz. Üçüncüsü, ona mühendislerin pek sevmediği bir kelime öğrettik: "Bilmiyorum." Daha önce gördüklerine benzemeyen bir yaprakla karşılaşırsa, fotoğrafı gerçek bir insana gönderiyor. Bu, yaklaşık her beş vakadan birinde oluyor</Text><BeginOffset>2983</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğruluk oranımız yüzde doksan dokuzdan yüzde seksen dörde düştü</Text><BeginOffset>3479</BeginOffset><EndOffset>3543</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3545</BeginOffset><EndOffset>3547</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç olarak, doğruluk oranımız yüzde doksan dokuzdan yüzde seksen dörde düştü</Text><BeginOffset>3465</BeginOffset><EndOffset>3543</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hiçbir sayıyla bu kadar gurur duymamıştım</Text><BeginOffset>3548</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve ben hiçbir sayıyla bu kadar gurur duymamıştım</Text><BeginOffset>3545</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümüzdeki yıllarda pek çok insan size inanılmaz yüzdeler gösterecek</Text><BeginOffset>3595</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki yıllarda pek çok insan size inanılmaz yüzdeler gösterecek</Text><BeginOffset>3595</BeginOffset><EndOffset>3663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara itiraz etmek için matematik bilmenize gerek yok</Text><BeginOffset>3665</BeginOffset><EndOffset>3719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3685</BeginOffset><EndOffset>3689</EndOffset></Span></Conn>
    <Arg1><Span><Text>matematik bilmenize gerek yok</Text><BeginOffset>3690</BeginOffset><EndOffset>3719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara itiraz etmek</Text><BeginOffset>3665</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>matematik bilmenize gerek yok</Text><BeginOffset>3690</BeginOffset><EndOffset>3719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece örneklerin nereden geldiğini, onları kimin topladığını ve makinenin en son ne zaman "Bilmiyorum" dediğini sorun</Text><BeginOffset>3721</BeginOffset><EndOffset>3839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3783</BeginOffset><EndOffset>3785</EndOffset></Span></Conn>
    <Arg1><Span><Text>örneklerin nereden geldiğini, onları kimin topladığını</Text><BeginOffset>3728</BeginOffset><EndOffset>3782</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makinenin en son ne zaman "Bilmiyorum" dediğini</Text><BeginOffset>3786</BeginOffset><EndOffset>3833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sadece örneklerin nereden geldiğini, onları kimin topladığını ve makinenin en son ne zaman "Bilmiyorum" dediğini sorun</Text><BeginOffset>3721</BeginOffset><EndOffset>3839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu masamda, her gün görebileceğim bir yerde tutuyorum</Text><BeginOffset>3841</BeginOffset><EndOffset>3900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bunu masamda, her gün görebileceğim bir yerde tutuyorum</Text><BeginOffset>3841</BeginOffset><EndOffset>3900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On beş santim, sarı, plastik</Text><BeginOffset>3902</BeginOffset><EndOffset>3930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On beş santim, sarı, plastik</Text><BeginOffset>3902</BeginOffset><EndOffset>3930</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her mükemmel sonucun içinde bir yerde bunlardan bir tane vardır</Text><BeginOffset>3932</BeginOffset><EndOffset>3995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her mükemmel sonucun içinde bir yerde bunlardan bir tane vardır</Text><BeginOffset>3932</BeginOffset><EndOffset>3995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3997</BeginOffset><EndOffset>4012</EndOffset></Span></Arg2>
  </Relation>
</Document>
