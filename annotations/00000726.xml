<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu harikaydı, teşekkür ederiz</Text><BeginOffset>59</BeginOffset><EndOffset>88</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gitmeden önce size birkaç soru sormak istiyorum, çünkü sanırım buradaki herkes aynı şeyi düşünüyor</Text><BeginOffset>90</BeginOffset><EndOffset>188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>99</BeginOffset><EndOffset>103</EndOffset></Span></Conn>
    <Arg1><Span><Text>size birkaç soru sormak istiyorum</Text><BeginOffset>104</BeginOffset><EndOffset>137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gitmeden</Text><BeginOffset>90</BeginOffset><EndOffset>98</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>139</BeginOffset><EndOffset>144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gitmeden önce size birkaç soru sormak istiyorum</Text><BeginOffset>90</BeginOffset><EndOffset>137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sanırım buradaki herkes aynı şeyi düşünüyor</Text><BeginOffset>145</BeginOffset><EndOffset>188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çünkü sanırım buradaki herkes aynı şeyi düşünüyor</Text><BeginOffset>139</BeginOffset><EndOffset>188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi yıl boyunca binaları havaya uçurdunuz ve bir gün bunu bırakıp onları vida vida sökmeye başladınız. Ne oldu</Text><BeginOffset>190</BeginOffset><EndOffset>302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>234</BeginOffset><EndOffset>236</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yirmi yıl boyunca binaları havaya uçurdunuz</Text><BeginOffset>190</BeginOffset><EndOffset>233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün bunu bırakıp onları vida vida sökmeye başladınız</Text><BeginOffset>237</BeginOffset><EndOffset>293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bırakıp</Text><BeginOffset>250</BeginOffset><EndOffset>257</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları vida vida sökmeye başladınız</Text><BeginOffset>258</BeginOffset><EndOffset>293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bir gün bunu bırakıp</Text><BeginOffset>234</BeginOffset><EndOffset>257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yirmi yıl boyunca binaları havaya uçurdunuz ve bir gün bunu bırakıp onları vida vida sökmeye başladınız</Text><BeginOffset>190</BeginOffset><EndOffset>293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne oldu</Text><BeginOffset>295</BeginOffset><EndOffset>302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Ne</Text><BeginOffset>295</BeginOffset><EndOffset>297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok belirli bir gün oldu. Bir pazar sabahı, şehir merkezindeki on dört katlı bir sigorta binasını dokuz saniyede indirdik</Text><BeginOffset>304</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ne oldu</Text><BeginOffset>295</BeginOffset><EndOffset>302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çok belirli bir gün oldu</Text><BeginOffset>304</BeginOffset><EndOffset>328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir pazar sabahı, şehir merkezindeki on dört katlı bir sigorta binasını dokuz saniyede indirdik</Text><BeginOffset>330</BeginOffset><EndOffset>425</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir pazar sabahı, şehir merkezindeki on dört katlı bir sigorta binasını dokuz saniyede indirdik</Text><BeginOffset>330</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mükemmel bir işti; karşı kaldırımdaki çiçekçinin vitrininde tek bir çizik yoktu</Text><BeginOffset>427</BeginOffset><EndOffset>506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Mükemmel bir işti</Text><BeginOffset>427</BeginOffset><EndOffset>444</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşı kaldırımdaki çiçekçinin vitrininde tek bir çizik yoktu</Text><BeginOffset>446</BeginOffset><EndOffset>506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir pazar sabahı, şehir merkezindeki on dört katlı bir sigorta binasını dokuz saniyede indirdik. Mükemmel bir işti; karşı kaldırımdaki çiçekçinin vitrininde tek bir çizik yoktu</Text><BeginOffset>330</BeginOffset><EndOffset>506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki altı hafta boyunca bin iki yüz kamyon, o binayı şehrin dışındaki bir çukura taşıdı</Text><BeginOffset>508</BeginOffset><EndOffset>598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>600</BeginOffset><EndOffset>602</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraki altı hafta boyunca bin iki yüz kamyon, o binayı şehrin dışındaki bir çukura taşıdı</Text><BeginOffset>508</BeginOffset><EndOffset>598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bir sabah kapıda dururken, çıkan kamyonların içeri giren kamyonlara yol verdiğini gördüm</Text><BeginOffset>603</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dururken</Text><BeginOffset>624</BeginOffset><EndOffset>632</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıkan kamyonların içeri giren kamyonlara yol verdiğini gördüm</Text><BeginOffset>634</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sabah kapıda dururken</Text><BeginOffset>607</BeginOffset><EndOffset>632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çıkan kamyonların içeri giren kamyonlara yol verdiğini gördüm</Text><BeginOffset>634</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıkanlar çelik, cam ve beton taşıyordu. Girenler de çelik, cam ve beton taşıyordu</Text><BeginOffset>697</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>746</BeginOffset><EndOffset>748</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çıkanlar çelik, cam ve beton taşıyordu</Text><BeginOffset>697</BeginOffset><EndOffset>735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Girenler</Text><BeginOffset>737</BeginOffset><EndOffset>745</EndOffset></Span><Span><Text>çelik, cam ve beton taşıyordu</Text><BeginOffset>749</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Girenler de çelik, cam ve beton taşıyordu</Text><BeginOffset>737</BeginOffset><EndOffset>778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı arsaya on altı katlı bir sigorta binası yapılıyordu</Text><BeginOffset>780</BeginOffset><EndOffset>836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>851</BeginOffset><EndOffset>855</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çıkanlar çelik, cam ve beton taşıyordu. Girenler de çelik, cam ve beton taşıyordu. Aynı arsaya on altı katlı bir sigorta binası yapılıyordu</Text><BeginOffset>697</BeginOffset><EndOffset>836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün o gürültüyü iki kat için çıkarmıştık</Text><BeginOffset>856</BeginOffset><EndOffset>898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>900</BeginOffset><EndOffset>903</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraki altı hafta boyunca bin iki yüz kamyon, o binayı şehrin dışındaki bir çukura taşıdı. Ve ben bir sabah kapıda dururken, çıkan kamyonların içeri giren kamyonlara yol verdiğini gördüm. Çıkanlar çelik, cam ve beton taşıyordu. Girenler de çelik, cam ve beton taşıyordu. Aynı arsaya on altı katlı bir sigorta binası yapılıyordu. (Gülüşmeler) Yani bütün o gürültüyü iki kat için çıkarmıştık</Text><BeginOffset>508</BeginOffset><EndOffset>898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bize hep inşaat atıklarının büyük bir kısmının geri dönüştürüldüğü söyleniyor</Text><BeginOffset>904</BeginOffset><EndOffset>981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama bize hep inşaat atıklarının büyük bir kısmının geri dönüştürüldüğü söyleniyor</Text><BeginOffset>900</BeginOffset><EndOffset>981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu doğru değil mi</Text><BeginOffset>983</BeginOffset><EndOffset>1000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mi</Text><BeginOffset>998</BeginOffset><EndOffset>1000</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâğıt üzerinde doğru, ancak kelimeye dikkat etmeniz gerekiyor</Text><BeginOffset>1002</BeginOffset><EndOffset>1063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu doğru değil mi</Text><BeginOffset>983</BeginOffset><EndOffset>1000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>1024</BeginOffset><EndOffset>1029</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kâğıt üzerinde doğru</Text><BeginOffset>1002</BeginOffset><EndOffset>1022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kelimeye dikkat etmeniz gerekiyor</Text><BeginOffset>1030</BeginOffset><EndOffset>1063</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ancak kelimeye dikkat etmeniz gerekiyor</Text><BeginOffset>1024</BeginOffset><EndOffset>1063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beton için geri dönüşüm, onu kırıp bir otoyolun altına dökmek anlamına geliyor</Text><BeginOffset>1065</BeginOffset><EndOffset>1143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kırıp</Text><BeginOffset>1094</BeginOffset><EndOffset>1099</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir otoyolun altına dökmek anlamına geliyor</Text><BeginOffset>1100</BeginOffset><EndOffset>1143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kırıp</Text><BeginOffset>1090</BeginOffset><EndOffset>1099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beton için geri dönüşüm, onu kırıp bir otoyolun altına dökmek anlamına geliyor</Text><BeginOffset>1065</BeginOffset><EndOffset>1143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir piyanoyu yakıp ısındığınız için kendinizi tebrik etmeye benziyor</Text><BeginOffset>1145</BeginOffset><EndOffset>1217</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yakıp</Text><BeginOffset>1162</BeginOffset><EndOffset>1167</EndOffset></Span></Conn>
    <Arg1><Span><Text>ısındığınız için</Text><BeginOffset>1168</BeginOffset><EndOffset>1184</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir piyanoyu yakıp</Text><BeginOffset>1149</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1180</BeginOffset><EndOffset>1184</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendinizi tebrik etmeye benziyor</Text><BeginOffset>1185</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir piyanoyu yakıp ısındığınız</Text><BeginOffset>1149</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu, bir piyanoyu yakıp ısındığınız için kendinizi tebrik etmeye benziyor</Text><BeginOffset>1145</BeginOffset><EndOffset>1217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kirişin değeri içindeki malzemede değil, birinin onu kiriş hâline getirmek için harcadığı enerjide ve siz onu parçaladığınız anda bu değer yok oluyor</Text><BeginOffset>1219</BeginOffset><EndOffset>1372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1298</BeginOffset><EndOffset>1302</EndOffset></Span></Conn>
    <Arg1><Span><Text>harcadığı enerjide</Text><BeginOffset>1303</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kiriş hâline getirmek</Text><BeginOffset>1272</BeginOffset><EndOffset>1297</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1322</BeginOffset><EndOffset>1324</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kirişin değeri içindeki malzemede değil, birinin onu kiriş hâline getirmek için harcadığı enerjide</Text><BeginOffset>1219</BeginOffset><EndOffset>1321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>siz onu parçaladığınız anda bu değer yok oluyor</Text><BeginOffset>1325</BeginOffset><EndOffset>1372</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bir kirişin değeri içindeki malzemede değil, birinin onu kiriş hâline getirmek için harcadığı enerjide ve siz onu parçaladığınız anda bu değer yok oluyor</Text><BeginOffset>1219</BeginOffset><EndOffset>1372</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altmış yıllık bir çelik kiriş, eğer paslanmamışsa ve bir yangın görmemişse, fabrikadan çıktığı günkü kadar güçlüdür</Text><BeginOffset>1374</BeginOffset><EndOffset>1489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>paslanmamışsa</Text><BeginOffset>1410</BeginOffset><EndOffset>1423</EndOffset></Span></Conn>
    <Arg1><Span><Text>fabrikadan çıktığı günkü kadar güçlüdür</Text><BeginOffset>1450</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer paslanmamışsa</Text><BeginOffset>1405</BeginOffset><EndOffset>1423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1424</BeginOffset><EndOffset>1426</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altmış yıllık bir çelik kiriş, eğer paslanmamışsa</Text><BeginOffset>1374</BeginOffset><EndOffset>1423</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir yangın görmemişse</Text><BeginOffset>1427</BeginOffset><EndOffset>1448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görmemişse</Text><BeginOffset>1438</BeginOffset><EndOffset>1448</EndOffset></Span></Conn>
    <Arg1><Span><Text>fabrikadan çıktığı günkü kadar güçlüdür</Text><BeginOffset>1450</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve bir yangın görmemişse</Text><BeginOffset>1424</BeginOffset><EndOffset>1448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="aslında">
    <Conn/>
    <Arg1><Span><Text>Altmış yıllık bir çelik kiriş, eğer paslanmamışsa ve bir yangın görmemişse, fabrikadan çıktığı günkü kadar güçlüdür</Text><BeginOffset>1374</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binalar nadiren yaşlılıktan ölür</Text><BeginOffset>1491</BeginOffset><EndOffset>1523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Binalar nadiren yaşlılıktan ölür</Text><BeginOffset>1491</BeginOffset><EndOffset>1523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genellikle tavanları alçak bulunduğu veya arsaları fazla değerlendiği için ölürler</Text><BeginOffset>1525</BeginOffset><EndOffset>1607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>1562</BeginOffset><EndOffset>1566</EndOffset></Span></Conn>
    <Arg1><Span><Text>Genellikle tavanları alçak bulunduğu</Text><BeginOffset>1525</BeginOffset><EndOffset>1561</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arsaları fazla değerlendiği için</Text><BeginOffset>1567</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1595</BeginOffset><EndOffset>1599</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölürler</Text><BeginOffset>1600</BeginOffset><EndOffset>1607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Genellikle tavanları alçak bulunduğu veya arsaları fazla değerlendiği</Text><BeginOffset>1525</BeginOffset><EndOffset>1594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Genellikle tavanları alçak bulunduğu veya arsaları fazla değerlendiği için ölürler</Text><BeginOffset>1525</BeginOffset><EndOffset>1607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir binayı pratikte nasıl söküyorsunuz</Text><BeginOffset>1609</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>1634</BeginOffset><EndOffset>1639</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnşaatın filmini geriye doğru oynatarak söküyoruz</Text><BeginOffset>1654</BeginOffset><EndOffset>1703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki bir binayı pratikte nasıl söküyorsunuz</Text><BeginOffset>1609</BeginOffset><EndOffset>1652</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>oynatarak</Text><BeginOffset>1684</BeginOffset><EndOffset>1693</EndOffset></Span></Conn>
    <Arg1><Span><Text>söküyoruz</Text><BeginOffset>1694</BeginOffset><EndOffset>1703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnşaatın filmini geriye doğru oynatarak</Text><BeginOffset>1654</BeginOffset><EndOffset>1693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İnşaatın filmini geriye doğru oynatarak söküyoruz</Text><BeginOffset>1654</BeginOffset><EndOffset>1703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce iki kişi bir tarayıcıyla her odayı dolaşıyor ve her kapının, her lavabonun, her tavan panelinin bir kaydını çıkarıyor</Text><BeginOffset>1705</BeginOffset><EndOffset>1827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1755</BeginOffset><EndOffset>1757</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce iki kişi bir tarayıcıyla her odayı dolaşıyor</Text><BeginOffset>1705</BeginOffset><EndOffset>1754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kapının, her lavabonun, her tavan panelinin bir kaydını çıkarıyor</Text><BeginOffset>1758</BeginOffset><EndOffset>1827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Önce iki kişi bir tarayıcıyla her odayı dolaşıyor ve her kapının, her lavabonun, her tavan panelinin bir kaydını çıkarıyor</Text><BeginOffset>1705</BeginOffset><EndOffset>1827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu listeyi, daha tek bir vidaya dokunmadan internete koyuyoruz</Text><BeginOffset>1829</BeginOffset><EndOffset>1891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>dokunmadan</Text><BeginOffset>1861</BeginOffset><EndOffset>1871</EndOffset></Span></Conn>
    <Arg1><Span><Text>internete koyuyoruz</Text><BeginOffset>1872</BeginOffset><EndOffset>1891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu listeyi, daha tek bir vidaya dokunmadan</Text><BeginOffset>1829</BeginOffset><EndOffset>1871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>1893</BeginOffset><EndOffset>1902</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu listeyi, daha tek bir vidaya dokunmadan internete koyuyoruz</Text><BeginOffset>1829</BeginOffset><EndOffset>1891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>parçaların çoğu hâlâ duvardayken satılmış oluyor ve bizim bir depoya para ödememiz gerekmiyor</Text><BeginOffset>1903</BeginOffset><EndOffset>1996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duvardayken</Text><BeginOffset>1924</BeginOffset><EndOffset>1935</EndOffset></Span></Conn>
    <Arg1><Span><Text>satılmış oluyor</Text><BeginOffset>1936</BeginOffset><EndOffset>1951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ duvardayken</Text><BeginOffset>1919</BeginOffset><EndOffset>1935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1952</BeginOffset><EndOffset>1954</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu sayede parçaların çoğu hâlâ duvardayken satılmış oluyor</Text><BeginOffset>1893</BeginOffset><EndOffset>1951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim bir depoya para ödememiz gerekmiyor</Text><BeginOffset>1955</BeginOffset><EndOffset>1996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>bunun iyi bir örneği</Text><BeginOffset>2011</BeginOffset><EndOffset>2031</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce iki kişi bir tarayıcıyla her odayı dolaşıyor ve her kapının, her lavabonun, her tavan panelinin bir kaydını çıkarıyor. Bu listeyi, daha tek bir vidaya dokunmadan internete koyuyoruz. Bu sayede parçaların çoğu hâlâ duvardayken satılmış oluyor ve bizim bir depoya para ödememiz gerekmiyor</Text><BeginOffset>1705</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son projemiz bunun iyi bir örneği</Text><BeginOffset>1998</BeginOffset><EndOffset>2031</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Son projemiz bunun iyi bir örneği</Text><BeginOffset>1998</BeginOffset><EndOffset>2031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski bir kız lisesinin spor salonunun çatısı bugün kırk kilometre ötede bir sebze halinin üzerinde duruyor</Text><BeginOffset>2033</BeginOffset><EndOffset>2139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eski bir kız lisesinin spor salonunun çatısı bugün kırk kilometre ötede bir sebze halinin üzerinde duruyor</Text><BeginOffset>2033</BeginOffset><EndOffset>2139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Parkeleri bir dans okuluna gitti, tuğlaları ise on bir farklı eve</Text><BeginOffset>2141</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2185</BeginOffset><EndOffset>2188</EndOffset></Span></Conn>
    <Arg1><Span><Text>Parkeleri bir dans okuluna gitti</Text><BeginOffset>2141</BeginOffset><EndOffset>2173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tuğlaları</Text><BeginOffset>2175</BeginOffset><EndOffset>2184</EndOffset></Span><Span><Text>on bir farklı eve</Text><BeginOffset>2189</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>Eski bir kız lisesinin spor salonunun çatısı bugün kırk kilometre ötede bir sebze halinin üzerinde duruyor. Parkeleri bir dans okuluna gitti, tuğlaları ise on bir farklı eve</Text><BeginOffset>2033</BeginOffset><EndOffset>2206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağırlık olarak binanın yalnızca yüzde yedisi çöpe gitti</Text><BeginOffset>2208</BeginOffset><EndOffset>2263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2265</BeginOffset><EndOffset>2267</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eski bir kız lisesinin spor salonunun çatısı bugün kırk kilometre ötede bir sebze halinin üzerinde duruyor. Parkeleri bir dans okuluna gitti, tuğlaları ise on bir farklı eve. Ağırlık olarak binanın yalnızca yüzde yedisi çöpe gitti</Text><BeginOffset>2033</BeginOffset><EndOffset>2263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eski mezunlardan biri, üzerine kendi adını kazıdığı tuvalet kapısını satın aldı</Text><BeginOffset>2268</BeginOffset><EndOffset>2347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Önce iki kişi bir tarayıcıyla her odayı dolaşıyor ve her kapının, her lavabonun, her tavan panelinin bir kaydını çıkarıyor. Bu listeyi, daha tek bir vidaya dokunmadan internete koyuyoruz. Bu sayede parçaların çoğu hâlâ duvardayken satılmış oluyor ve bizim bir depoya para ödememiz gerekmiyor. Son projemiz bunun iyi bir örneği. Eski bir kız lisesinin spor salonunun çatısı bugün kırk kilometre ötede bir sebze halinin üzerinde duruyor. Parkeleri bir dans okuluna gitti, tuğlaları ise on bir farklı eve. Ağırlık olarak binanın yalnızca yüzde yedisi çöpe gitti. Ve eski mezunlardan biri, üzerine kendi adını kazıdığı tuvalet kapısını satın aldı</Text><BeginOffset>1705</BeginOffset><EndOffset>2347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kadar mantıklıysa neden herkes bunu yapmıyor</Text><BeginOffset>2362</BeginOffset><EndOffset>2409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>mantıklıysa</Text><BeginOffset>2371</BeginOffset><EndOffset>2382</EndOffset></Span></Conn>
    <Arg1><Span><Text>neden herkes bunu yapmıyor</Text><BeginOffset>2383</BeginOffset><EndOffset>2409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kadar mantıklıysa</Text><BeginOffset>2362</BeginOffset><EndOffset>2382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2383</BeginOffset><EndOffset>2388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birinci sebep zaman. Benim eskiden dokuz saniyede yaptığım iş dört ay sürüyor ve bir müteahhit için her gün, bankaya ödenen faiz demek. İkinci sebep sigorta. Yeni bir kirişin bir sertifikası vardır, ama benim kirişimin yalnızca bir geçmişi var. Bu nedenle her birini tek tek laboratuvarda test ettirmek zorundayız. Fakat en büyük düşmanım, buna inanmayacaksınız, yapıştırıcı</Text><BeginOffset>2411</BeginOffset><EndOffset>2785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu kadar mantıklıysa neden herkes bunu yapmıyor</Text><BeginOffset>2362</BeginOffset><EndOffset>2409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Birinci sebep zaman</Text><BeginOffset>2411</BeginOffset><EndOffset>2430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim eskiden dokuz saniyede yaptığım iş dört ay sürüyor ve bir müteahhit için her gün, bankaya ödenen faiz demek</Text><BeginOffset>2432</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2489</BeginOffset><EndOffset>2491</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim eskiden dokuz saniyede yaptığım iş dört ay sürüyor</Text><BeginOffset>2432</BeginOffset><EndOffset>2488</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir müteahhit için her gün, bankaya ödenen faiz demek</Text><BeginOffset>2492</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>İkinci sebep</Text><BeginOffset>2547</BeginOffset><EndOffset>2559</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birinci sebep zaman. Benim eskiden dokuz saniyede yaptığım iş dört ay sürüyor ve bir müteahhit için her gün, bankaya ödenen faiz demek</Text><BeginOffset>2411</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sigorta</Text><BeginOffset>2560</BeginOffset><EndOffset>2567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İkinci sebep sigorta</Text><BeginOffset>2547</BeginOffset><EndOffset>2567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeni bir kirişin bir sertifikası vardır, ama benim kirişimin yalnızca bir geçmişi var</Text><BeginOffset>2569</BeginOffset><EndOffset>2654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2610</BeginOffset><EndOffset>2613</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni bir kirişin bir sertifikası vardır</Text><BeginOffset>2569</BeginOffset><EndOffset>2608</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim kirişimin yalnızca bir geçmişi var</Text><BeginOffset>2614</BeginOffset><EndOffset>2654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu nedenle</Text><BeginOffset>2656</BeginOffset><EndOffset>2666</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yeni bir kirişin bir sertifikası vardır, ama benim kirişimin yalnızca bir geçmişi var</Text><BeginOffset>2569</BeginOffset><EndOffset>2654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birini tek tek laboratuvarda test ettirmek zorundayız</Text><BeginOffset>2667</BeginOffset><EndOffset>2724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>2726</BeginOffset><EndOffset>2731</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birinci sebep zaman. Benim eskiden dokuz saniyede yaptığım iş dört ay sürüyor ve bir müteahhit için her gün, bankaya ödenen faiz demek. İkinci sebep sigorta. Yeni bir kirişin bir sertifikası vardır, ama benim kirişimin yalnızca bir geçmişi var. Bu nedenle her birini tek tek laboratuvarda test ettirmek zorundayız</Text><BeginOffset>2411</BeginOffset><EndOffset>2724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en büyük düşmanım, buna inanmayacaksınız, yapıştırıcı</Text><BeginOffset>2732</BeginOffset><EndOffset>2785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Fakat en büyük düşmanım, buna inanmayacaksınız, yapıştırıcı</Text><BeginOffset>2726</BeginOffset><EndOffset>2785</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz yıllık bir binayı sökmek bir zevktir, çünkü her şey cıvatalarla, çivilerle ve yumuşak bir kireç harcıyla tutturulmuştur. Son kırk yılda ise her şeyi her şeye köpükle ve silikonla yapıştırdık</Text><BeginOffset>2787</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2829</BeginOffset><EndOffset>2834</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüz yıllık bir binayı sökmek bir zevktir</Text><BeginOffset>2787</BeginOffset><EndOffset>2827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şey cıvatalarla, çivilerle ve yumuşak bir kireç harcıyla tutturulmuştur</Text><BeginOffset>2835</BeginOffset><EndOffset>2910</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2927</BeginOffset><EndOffset>2930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüz yıllık bir binayı sökmek bir zevktir, çünkü her şey cıvatalarla, çivilerle ve yumuşak bir kireç harcıyla tutturulmuştur</Text><BeginOffset>2787</BeginOffset><EndOffset>2910</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son kırk yılda</Text><BeginOffset>2912</BeginOffset><EndOffset>2926</EndOffset></Span><Span><Text>her şeyi her şeye köpükle ve silikonla yapıştırdık</Text><BeginOffset>2931</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>2983</BeginOffset><EndOffset>2995</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son kırk yılda ise her şeyi her şeye köpükle ve silikonla yapıştırdık</Text><BeginOffset>2912</BeginOffset><EndOffset>2981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yeni, en "yeşil" binalarımız, hiçbir zaman parçalarına ayrılamayacak dev sandviçler</Text><BeginOffset>2996</BeginOffset><EndOffset>3082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak en yeni, en "yeşil" binalarımız, hiçbir zaman parçalarına ayrılamayacak dev sandviçler</Text><BeginOffset>2983</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu salonda çok sayıda mimar var</Text><BeginOffset>3084</BeginOffset><EndOffset>3115</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu salonda çok sayıda mimar var</Text><BeginOffset>3084</BeginOffset><EndOffset>3115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan tek bir şey isteyebilseydiniz, bu ne olurdu</Text><BeginOffset>3117</BeginOffset><EndOffset>3169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>isteyebilseydiniz</Text><BeginOffset>3138</BeginOffset><EndOffset>3155</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu ne olurdu</Text><BeginOffset>3157</BeginOffset><EndOffset>3169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan tek bir şey isteyebilseydiniz</Text><BeginOffset>3117</BeginOffset><EndOffset>3155</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>3160</BeginOffset><EndOffset>3162</EndOffset></Span></Conn>
    <Arg1><Span><Text>Binalarının bir gün öleceğini kabul etmelerini isterdim</Text><BeginOffset>3171</BeginOffset><EndOffset>3226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan tek bir şey isteyebilseydiniz, bu ne olurdu</Text><BeginOffset>3117</BeginOffset><EndOffset>3169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Binalarının bir gün öleceğini kabul etmelerini isterdim</Text><BeginOffset>3171</BeginOffset><EndOffset>3226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun zor olduğunu biliyorum, çünkü kimse bir bebeğe bakıp vasiyetini düşünmek istemez</Text><BeginOffset>3228</BeginOffset><EndOffset>3314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>3258</BeginOffset><EndOffset>3263</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun zor olduğunu biliyorum</Text><BeginOffset>3228</BeginOffset><EndOffset>3256</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse bir bebeğe bakıp vasiyetini düşünmek istemez</Text><BeginOffset>3264</BeginOffset><EndOffset>3314</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>3281</BeginOffset><EndOffset>3286</EndOffset></Span></Conn>
    <Arg1><Span><Text>vasiyetini düşünmek istemez</Text><BeginOffset>3287</BeginOffset><EndOffset>3314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir bebeğe bakıp</Text><BeginOffset>3270</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3316</BeginOffset><EndOffset>3319</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun zor olduğunu biliyorum, çünkü kimse bir bebeğe bakıp vasiyetini düşünmek istemez</Text><BeginOffset>3228</BeginOffset><EndOffset>3314</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi dolarlık bir kitaplığın bile kutusundan bir kılavuz çıkıyor</Text><BeginOffset>3320</BeginOffset><EndOffset>3385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Similarity" type="IMPLICIT" inserted="aynı şekilde">
    <Conn/>
    <Arg1><Span><Text>Ama yirmi dolarlık bir kitaplığın bile kutusundan bir kılavuz çıkıyor</Text><BeginOffset>3316</BeginOffset><EndOffset>3385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben her binanın bodrumunda, içinde neyin bulunduğunu ve hangi sırayla söküleceğini anlatan bir dosya olmasını istiyorum</Text><BeginOffset>3387</BeginOffset><EndOffset>3506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3440</BeginOffset><EndOffset>3442</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben her binanın bodrumunda, içinde neyin bulunduğunu</Text><BeginOffset>3387</BeginOffset><EndOffset>3439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangi sırayla söküleceğini anlatan bir dosya olmasını istiyorum</Text><BeginOffset>3443</BeginOffset><EndOffset>3506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ben her binanın bodrumunda, içinde neyin bulunduğunu ve hangi sırayla söküleceğini anlatan bir dosya olmasını istiyorum</Text><BeginOffset>3387</BeginOffset><EndOffset>3506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen yıl 1931'den kalma bir depoda, bir kolonun içinde, ustanın kurşun kalemle yazdığı bir not bulduk</Text><BeginOffset>3508</BeginOffset><EndOffset>3610</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen yıl 1931'den kalma bir depoda, bir kolonun içinde, ustanın kurşun kalemle yazdığı bir not bulduk</Text><BeginOffset>3508</BeginOffset><EndOffset>3610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üzerinde şöyle yazıyordu: "Bunu sökecek olana, soldaki cıvata terstir, kusura bakma</Text><BeginOffset>3612</BeginOffset><EndOffset>3695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Üzerinde şöyle yazıyordu: "Bunu sökecek olana, soldaki cıvata terstir, kusura bakma</Text><BeginOffset>3612</BeginOffset><EndOffset>3695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O adam doksan yıl öncesinden beni düşünmüştü</Text><BeginOffset>3698</BeginOffset><EndOffset>3742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3744</BeginOffset><EndOffset>3746</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen yıl 1931'den kalma bir depoda, bir kolonun içinde, ustanın kurşun kalemle yazdığı bir not bulduk. Üzerinde şöyle yazıyordu: "Bunu sökecek olana, soldaki cıvata terstir, kusura bakma." O adam doksan yıl öncesinden beni düşünmüştü</Text><BeginOffset>3508</BeginOffset><EndOffset>3742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben o notu hâlâ cüzdanımda taşıyorum</Text><BeginOffset>3747</BeginOffset><EndOffset>3783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve ben o notu hâlâ cüzdanımda taşıyorum</Text><BeginOffset>3744</BeginOffset><EndOffset>3783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son olarak, patlamaları özlüyor musunuz</Text><BeginOffset>3785</BeginOffset><EndOffset>3824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>musunuz</Text><BeginOffset>3817</BeginOffset><EndOffset>3824</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her gün</Text><BeginOffset>3826</BeginOffset><EndOffset>3833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son olarak, patlamaları özlüyor musunuz</Text><BeginOffset>3785</BeginOffset><EndOffset>3824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Her gün</Text><BeginOffset>3826</BeginOffset><EndOffset>3833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir cıvatayı söktüğünüz zaman kimse alkışlamıyor</Text><BeginOffset>3848</BeginOffset><EndOffset>3896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3872</BeginOffset><EndOffset>3877</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimse alkışlamıyor</Text><BeginOffset>3878</BeginOffset><EndOffset>3896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir cıvatayı söktüğünüz</Text><BeginOffset>3848</BeginOffset><EndOffset>3871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3898</BeginOffset><EndOffset>3901</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her gün. (Gülüşmeler) Bir cıvatayı söktüğünüz zaman kimse alkışlamıyor</Text><BeginOffset>3826</BeginOffset><EndOffset>3896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eskiden kızımı şehirde gezdirirken ona yalnızca boşlukları gösterebiliyordum. Bugün ona bir çatıyı gösteriyorum ve onu daha önce nerede tanıdığımı anlatıyorum</Text><BeginOffset>3902</BeginOffset><EndOffset>4060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gezdirirken</Text><BeginOffset>3925</BeginOffset><EndOffset>3936</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona yalnızca boşlukları gösterebiliyordum</Text><BeginOffset>3937</BeginOffset><EndOffset>3978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama eskiden kızımı şehirde gezdirirken</Text><BeginOffset>3898</BeginOffset><EndOffset>3936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ama eskiden kızımı şehirde gezdirirken ona yalnızca boşlukları gösterebiliyordum</Text><BeginOffset>3898</BeginOffset><EndOffset>3978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün ona bir çatıyı gösteriyorum ve onu daha önce nerede tanıdığımı anlatıyorum</Text><BeginOffset>3980</BeginOffset><EndOffset>4060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4014</BeginOffset><EndOffset>4016</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün ona bir çatıyı gösteriyorum</Text><BeginOffset>3980</BeginOffset><EndOffset>4013</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu daha önce nerede tanıdığımı anlatıyorum</Text><BeginOffset>4017</BeginOffset><EndOffset>4060</EndOffset></Span></Arg2>
  </Relation>
</Document>
