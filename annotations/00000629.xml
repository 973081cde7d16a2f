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
    <Arg2><Span><Text>Ekibim, bir fotoğrafa bakarak</Text><BeginOffset>123</BeginOffset><EndOffset>152</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Bizim örneklerimiz bir araştırma enstitüsünün arşivinden geliyordu</Text><BeginOffset>1023</BeginOffset><EndOffset>1089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim örneklerimiz bir araştırma enstitüsünün arşivinden geliyordu</Text><BeginOffset>1023</BeginOffset><EndOffset>1089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üst sırada sağlıklı yaprakları, alt sırada hasta olanları görüyorsunuz</Text><BeginOffset>1091</BeginOffset><EndOffset>1161</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üst sırada sağlıklı yaprakları, alt sırada hasta olanları görüyorsunuz</Text><BeginOffset>1091</BeginOffset><EndOffset>1161</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size birkaç saniye vereceğim</Text><BeginOffset>1163</BeginOffset><EndOffset>1191</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Size birkaç saniye vereceğim</Text><BeginOffset>1163</BeginOffset><EndOffset>1191</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, birileri gülmeye başladı</Text><BeginOffset>1193</BeginOffset><EndOffset>1223</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evet, birileri gülmeye başladı</Text><BeginOffset>1193</BeginOffset><EndOffset>1223</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir araştırmacı bir leke bulduğunda, büyüklüğünü kaydetmek için yanına küçük sarı bir cetvel koyar</Text><BeginOffset>1225</BeginOffset><EndOffset>1323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bulduğunda</Text><BeginOffset>1250</BeginOffset><EndOffset>1260</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyüklüğünü kaydetmek için yanına küçük sarı bir cetvel koyar</Text><BeginOffset>1262</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir araştırmacı bir leke bulduğunda</Text><BeginOffset>1225</BeginOffset><EndOffset>1260</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1284</BeginOffset><EndOffset>1288</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanına küçük sarı bir cetvel koyar</Text><BeginOffset>1289</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyüklüğünü kaydetmek</Text><BeginOffset>1262</BeginOffset><EndOffset>1283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1346</BeginOffset><EndOffset>1349</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir araştırmacı bir leke bulduğunda, büyüklüğünü kaydetmek için yanına küçük sarı bir cetvel koyar</Text><BeginOffset>1225</BeginOffset><EndOffset>1323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağlıklı bir yaprağı</Text><BeginOffset>1325</BeginOffset><EndOffset>1345</EndOffset></Span><Span><Text>kimse ölçmez</Text><BeginOffset>1350</BeginOffset><EndOffset>1362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1364</BeginOffset><EndOffset>1368</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir araştırmacı bir leke bulduğunda, büyüklüğünü kaydetmek için yanına küçük sarı bir cetvel koyar. Sağlıklı bir yaprağı ise kimse ölçmez</Text><BeginOffset>1225</BeginOffset><EndOffset>1362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki yılımızı ve ciddi miktarda kamu parasını harcayarak dünyanın en iyi cetvel dedektörünü yapmıştık</Text><BeginOffset>1369</BeginOffset><EndOffset>1469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>harcayarak</Text><BeginOffset>1414</BeginOffset><EndOffset>1424</EndOffset></Span></Conn>
    <Arg1><Span><Text>dünyanın en iyi cetvel dedektörünü yapmıştık</Text><BeginOffset>1425</BeginOffset><EndOffset>1469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani iki yılımızı ve ciddi miktarda kamu parasını harcayarak</Text><BeginOffset>1364</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani iki yılımızı ve ciddi miktarda kamu parasını harcayarak dünyanın en iyi cetvel dedektörünü yapmıştık</Text><BeginOffset>1364</BeginOffset><EndOffset>1469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Programın bir hata yapmadığını anlamanız önemli</Text><BeginOffset>1484</BeginOffset><EndOffset>1531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Programın bir hata yapmadığını anlamanız önemli</Text><BeginOffset>1484</BeginOffset><EndOffset>1531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz ondan iki yığını ayırmanın en kolay yolunu bulmasını istedik, o da buldu</Text><BeginOffset>1533</BeginOffset><EndOffset>1609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1601</BeginOffset><EndOffset>1603</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz ondan iki yığını ayırmanın en kolay yolunu bulmasını istedik</Text><BeginOffset>1533</BeginOffset><EndOffset>1597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o</Text><BeginOffset>1599</BeginOffset><EndOffset>1600</EndOffset></Span><Span><Text>buldu</Text><BeginOffset>1604</BeginOffset><EndOffset>1609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Biz ondan iki yığını ayırmanın en kolay yolunu bulmasını istedik, o da buldu</Text><BeginOffset>1533</BeginOffset><EndOffset>1609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, bütün doğru cevapların C şıkkı olduğunu fark eden ve bir daha kitabı açmayan bir öğrenci gibidir</Text><BeginOffset>1611</BeginOffset><EndOffset>1710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1664</BeginOffset><EndOffset>1666</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, bütün doğru cevapların C şıkkı olduğunu fark eden</Text><BeginOffset>1611</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir daha kitabı açmayan bir öğrenci gibidir</Text><BeginOffset>1667</BeginOffset><EndOffset>1710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1712</BeginOffset><EndOffset>1714</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, bütün doğru cevapların C şıkkı olduğunu fark eden ve bir daha kitabı açmayan bir öğrenci gibidir</Text><BeginOffset>1611</BeginOffset><EndOffset>1710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu problem benim alanımda her yerdedir</Text><BeginOffset>1715</BeginOffset><EndOffset>1753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve bu problem benim alanımda her yerdedir</Text><BeginOffset>1712</BeginOffset><EndOffset>1753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cetvelleri resimlerden sildiğimiz zaman program hasta yaprakları tutan kişinin mavi eldivenini öğrendi</Text><BeginOffset>1755</BeginOffset><EndOffset>1857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1789</BeginOffset><EndOffset>1794</EndOffset></Span></Conn>
    <Arg1><Span><Text>program hasta yaprakları tutan kişinin mavi eldivenini öğrendi</Text><BeginOffset>1795</BeginOffset><EndOffset>1857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cetvelleri resimlerden sildiğimiz</Text><BeginOffset>1755</BeginOffset><EndOffset>1788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Cetvelleri resimlerden sildiğimiz zaman program hasta yaprakları tutan kişinin mavi eldivenini öğrendi</Text><BeginOffset>1755</BeginOffset><EndOffset>1857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenleri silince gölgelerin açısını öğrendi, çünkü hasta parseller hep öğleden sonra ziyaret edilmişti</Text><BeginOffset>1859</BeginOffset><EndOffset>1964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>silince</Text><BeginOffset>1871</BeginOffset><EndOffset>1878</EndOffset></Span></Conn>
    <Arg1><Span><Text>gölgelerin açısını öğrendi</Text><BeginOffset>1879</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eldivenleri silince</Text><BeginOffset>1859</BeginOffset><EndOffset>1878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1907</BeginOffset><EndOffset>1912</EndOffset></Span></Conn>
    <Arg1><Span><Text>gölgelerin açısını öğrendi</Text><BeginOffset>1879</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta parseller hep öğleden sonra ziyaret edilmişti</Text><BeginOffset>1913</BeginOffset><EndOffset>1964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>1966</BeginOffset><EndOffset>1981</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu problem benim alanımda her yerdedir</Text><BeginOffset>1712</BeginOffset><EndOffset>1753</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir meslektaşımın bozuk motorları seslerinden tanıyan sistemidir</Text><BeginOffset>1983</BeginOffset><EndOffset>2047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>aslında</Text><BeginOffset>2058</BeginOffset><EndOffset>2065</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diğer bir örnek, bir meslektaşımın bozuk motorları seslerinden tanıyan sistemidir</Text><BeginOffset>1966</BeginOffset><EndOffset>2047</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O sistem</Text><BeginOffset>2049</BeginOffset><EndOffset>2057</EndOffset></Span><Span><Text>tamirhanede çalan radyoyu tanıyordu</Text><BeginOffset>2066</BeginOffset><EndOffset>2101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Cetvelleri resimlerden sildiğimiz zaman program hasta yaprakları tutan kişinin mavi eldivenini öğrendi. Eldivenleri silince gölgelerin açısını öğrendi, çünkü hasta parseller hep öğleden sonra ziyaret edilmişti. Diğer bir örnek, bir meslektaşımın bozuk motorları seslerinden tanıyan sistemidir. O sistem aslında tamirhanede çalan radyoyu tanıyordu</Text><BeginOffset>1755</BeginOffset><EndOffset>2101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar komik hikayeler, ama aynı teknoloji şu anda kimin kredi alacağına, kimin işe çağrılacağına ve kimin ameliyat edileceğine karar vermektedir</Text><BeginOffset>2103</BeginOffset><EndOffset>2248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2127</BeginOffset><EndOffset>2130</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunlar komik hikayeler</Text><BeginOffset>2103</BeginOffset><EndOffset>2125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı teknoloji şu anda kimin kredi alacağına, kimin işe çağrılacağına ve kimin ameliyat edileceğine karar vermektedir</Text><BeginOffset>2131</BeginOffset><EndOffset>2248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>ama aynı teknoloji şu anda kimin kredi alacağına, kimin işe çağrılacağına ve kimin ameliyat edileceğine karar vermektedir</Text><BeginOffset>2127</BeginOffset><EndOffset>2248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oralarda cetvel, bir posta kodu veya bir soyadı olabilir</Text><BeginOffset>2250</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Oralarda cetvel, bir posta kodu veya bir soyadı olabilir</Text><BeginOffset>2250</BeginOffset><EndOffset>2306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O çiftçiden özür dilemek için köyüne gittim</Text><BeginOffset>2308</BeginOffset><EndOffset>2351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2333</BeginOffset><EndOffset>2337</EndOffset></Span></Conn>
    <Arg1><Span><Text>köyüne gittim</Text><BeginOffset>2338</BeginOffset><EndOffset>2351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O çiftçiden özür dilemek</Text><BeginOffset>2308</BeginOffset><EndOffset>2332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>O çiftçiden özür dilemek için köyüne gittim</Text><BeginOffset>2308</BeginOffset><EndOffset>2351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana bağırmasını bekliyordum, fakat o beni tarlaya götürüp diz çöktürdü</Text><BeginOffset>2353</BeginOffset><EndOffset>2424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>2383</BeginOffset><EndOffset>2388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana bağırmasını bekliyordum</Text><BeginOffset>2353</BeginOffset><EndOffset>2381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o beni tarlaya götürüp diz çöktürdü</Text><BeginOffset>2389</BeginOffset><EndOffset>2424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>götürüp</Text><BeginOffset>2404</BeginOffset><EndOffset>2411</EndOffset></Span></Conn>
    <Arg1><Span><Text>diz çöktürdü</Text><BeginOffset>2412</BeginOffset><EndOffset>2424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fakat o beni tarlaya götürüp</Text><BeginOffset>2383</BeginOffset><EndOffset>2411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>fakat o beni tarlaya götürüp diz çöktürdü</Text><BeginOffset>2383</BeginOffset><EndOffset>2424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastalığın önce en alttaki yaprakların arka yüzünde başladığını gösterdi</Text><BeginOffset>2426</BeginOffset><EndOffset>2498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Hastalığın önce en alttaki yaprakların arka yüzünde başladığını gösterdi</Text><BeginOffset>2426</BeginOffset><EndOffset>2498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim arşivimizde bir yaprağın arkasına ait tek bir fotoğraf bile yoktu</Text><BeginOffset>2500</BeginOffset><EndOffset>2571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2573</BeginOffset><EndOffset>2578</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hastalığın önce en alttaki yaprakların arka yüzünde başladığını gösterdi</Text><BeginOffset>2426</BeginOffset><EndOffset>2498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana, o ilk lekeleri kendisinin de gördüğünü söyledi</Text><BeginOffset>2579</BeginOffset><EndOffset>2631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>2633</BeginOffset><EndOffset>2638</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bana, o ilk lekeleri kendisinin de gördüğünü söyledi</Text><BeginOffset>2573</BeginOffset><EndOffset>2631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefon üniversiteden geldiği için kendi gözlerine değil, ona inanmıştı</Text><BeginOffset>2639</BeginOffset><EndOffset>2710</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2669</BeginOffset><EndOffset>2673</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi gözlerine değil, ona inanmıştı</Text><BeginOffset>2674</BeginOffset><EndOffset>2710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ancak telefon üniversiteden geldiği</Text><BeginOffset>2633</BeginOffset><EndOffset>2668</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>2712</BeginOffset><EndOffset>2716</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ancak telefon üniversiteden geldiği için kendi gözlerine değil, ona inanmıştı</Text><BeginOffset>2633</BeginOffset><EndOffset>2710</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni hâlâ geceleri uyutmayan şey budur</Text><BeginOffset>2717</BeginOffset><EndOffset>2755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte beni hâlâ geceleri uyutmayan şey budur</Text><BeginOffset>2712</BeginOffset><EndOffset>2755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz ona işe yaramaz bir alet vermekle kalmamıştık, onun zaten sahip olduğu aleti de elinden almıştık</Text><BeginOffset>2757</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>vermekle kalmamıştık</Text><BeginOffset>2786</BeginOffset><EndOffset>2806</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz ona işe yaramaz bir alet</Text><BeginOffset>2757</BeginOffset><EndOffset>2785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onun zaten sahip olduğu aleti de elinden almıştık</Text><BeginOffset>2808</BeginOffset><EndOffset>2857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O zamandan beri</Text><BeginOffset>2859</BeginOffset><EndOffset>2874</EndOffset></Span></Conn>
    <Arg1><Span><Text>O çiftçiden özür dilemek için köyüne gittim</Text><BeginOffset>2308</BeginOffset><EndOffset>2351</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç şeyi farklı yapıyoruz</Text><BeginOffset>2875</BeginOffset><EndOffset>2899</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>O zamandan beri üç şeyi farklı yapıyoruz</Text><BeginOffset>2859</BeginOffset><EndOffset>2899</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birincisi, bütün fotoğrafları çiftçiler kendi çatlak telefonlarıyla, rüzgarda ve çamurda çekiyorlar</Text><BeginOffset>2901</BeginOffset><EndOffset>3000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Birincisi, bütün fotoğrafları çiftçiler kendi çatlak telefonlarıyla, rüzgarda ve çamurda çekiyorlar</Text><BeginOffset>2901</BeginOffset><EndOffset>3000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi, program her cevabında resmin neresine baktığını kırmızıyla boyamak zorunda</Text><BeginOffset>3002</BeginOffset><EndOffset>3086</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu şekilde</Text><BeginOffset>3088</BeginOffset><EndOffset>3098</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkincisi, program her cevabında resmin neresine baktığını kırmızıyla boyamak zorunda</Text><BeginOffset>3002</BeginOffset><EndOffset>3086</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer başparmağınıza bakıyorsa, bunu hemen görebiliyorsunuz</Text><BeginOffset>3100</BeginOffset><EndOffset>3158</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakıyorsa</Text><BeginOffset>3120</BeginOffset><EndOffset>3129</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunu hemen görebiliyorsunuz</Text><BeginOffset>3131</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu şekilde, eğer başparmağınıza bakıyorsa</Text><BeginOffset>3088</BeginOffset><EndOffset>3129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İkincisi, program her cevabında resmin neresine baktığını kırmızıyla boyamak zorunda. Bu şekilde, eğer başparmağınıza bakıyorsa, bunu hemen görebiliyorsunuz</Text><BeginOffset>3002</BeginOffset><EndOffset>3158</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncüsü, ona mühendislerin pek sevmediği bir kelime öğrettik: "Bilmiyorum</Text><BeginOffset>3160</BeginOffset><EndOffset>3234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üçüncüsü, ona mühendislerin pek sevmediği bir kelime öğrettik: "Bilmiyorum</Text><BeginOffset>3160</BeginOffset><EndOffset>3234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha önce gördüklerine benzemeyen bir yaprakla karşılaşırsa, fotoğrafı gerçek bir insana gönderiyor</Text><BeginOffset>3237</BeginOffset><EndOffset>3336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>karşılaşırsa</Text><BeginOffset>3284</BeginOffset><EndOffset>3296</EndOffset></Span></Conn>
    <Arg1><Span><Text>fotoğrafı gerçek bir insana gönderiyor</Text><BeginOffset>3298</BeginOffset><EndOffset>3336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha önce gördüklerine benzemeyen bir yaprakla karşılaşırsa</Text><BeginOffset>3237</BeginOffset><EndOffset>3296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Daha önce gördüklerine benzemeyen bir yaprakla karşılaşırsa, fotoğrafı gerçek bir insana gönderiyor</Text><BeginOffset>3237</BeginOffset><EndOffset>3336</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, yaklaşık her beş vakadan birinde oluyor</Text><BeginOffset>3338</BeginOffset><EndOffset>3381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>3383</BeginOffset><EndOffset>3395</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birincisi, bütün fotoğrafları çiftçiler kendi çatlak telefonlarıyla, rüzgarda ve çamurda çekiyorlar. İkincisi, program her cevabında resmin neresine baktığını kırmızıyla boyamak zorunda. Bu şekilde, eğer başparmağınıza bakıyorsa, bunu hemen görebiliyorsunuz. Üçüncüsü, ona mühendislerin pek sevmediği bir kelime öğrettik: "Bilmiyorum." Daha önce gördüklerine benzemeyen bir yaprakla karşılaşırsa, fotoğrafı gerçek bir insana gönderiyor. Bu, yaklaşık her beş vakadan birinde oluyor</Text><BeginOffset>2901</BeginOffset><EndOffset>3381</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğruluk oranımız yüzde doksan dokuzdan yüzde seksen dörde düştü</Text><BeginOffset>3397</BeginOffset><EndOffset>3461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3463</BeginOffset><EndOffset>3465</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç olarak, doğruluk oranımız yüzde doksan dokuzdan yüzde seksen dörde düştü</Text><BeginOffset>3383</BeginOffset><EndOffset>3461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hiçbir sayıyla bu kadar gurur duymamıştım</Text><BeginOffset>3466</BeginOffset><EndOffset>3511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve ben hiçbir sayıyla bu kadar gurur duymamıştım</Text><BeginOffset>3463</BeginOffset><EndOffset>3511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümüzdeki yıllarda pek çok insan size inanılmaz yüzdeler gösterecek</Text><BeginOffset>3513</BeginOffset><EndOffset>3581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Önümüzdeki yıllarda pek çok insan size inanılmaz yüzdeler gösterecek</Text><BeginOffset>3513</BeginOffset><EndOffset>3581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara itiraz etmek için matematik bilmenize gerek yok</Text><BeginOffset>3583</BeginOffset><EndOffset>3637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3603</BeginOffset><EndOffset>3607</EndOffset></Span></Conn>
    <Arg1><Span><Text>matematik bilmenize gerek yok</Text><BeginOffset>3608</BeginOffset><EndOffset>3637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara itiraz etmek</Text><BeginOffset>3583</BeginOffset><EndOffset>3602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>matematik bilmenize gerek yok</Text><BeginOffset>3608</BeginOffset><EndOffset>3637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece örneklerin nereden geldiğini, onları kimin topladığını ve makinenin en son ne zaman "Bilmiyorum" dediğini sorun</Text><BeginOffset>3639</BeginOffset><EndOffset>3757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3701</BeginOffset><EndOffset>3703</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sadece örneklerin nereden geldiğini, onları kimin topladığını</Text><BeginOffset>3639</BeginOffset><EndOffset>3700</EndOffset></Span></Arg1>
    <Arg2><Span><Text>makinenin en son ne zaman "Bilmiyorum" dediğini sorun</Text><BeginOffset>3704</BeginOffset><EndOffset>3757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sadece örneklerin nereden geldiğini, onları kimin topladığını ve makinenin en son ne zaman "Bilmiyorum" dediğini sorun</Text><BeginOffset>3639</BeginOffset><EndOffset>3757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu masamda, her gün görebileceğim bir yerde tutuyorum</Text><BeginOffset>3759</BeginOffset><EndOffset>3818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bunu masamda, her gün görebileceğim bir yerde tutuyorum</Text><BeginOffset>3759</BeginOffset><EndOffset>3818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On beş santim, sarı, plastik</Text><BeginOffset>3820</BeginOffset><EndOffset>3848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On beş santim, sarı, plastik</Text><BeginOffset>3820</BeginOffset><EndOffset>3848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her mükemmel sonucun içinde bir yerde bunlardan bir tane vardır</Text><BeginOffset>3850</BeginOffset><EndOffset>3913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Her mükemmel sonucun içinde bir yerde bunlardan bir tane vardır</Text><BeginOffset>3850</BeginOffset><EndOffset>3913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3915</BeginOffset><EndOffset>3930</EndOffset></Span></Arg2>
  </Relation>
</Document>
