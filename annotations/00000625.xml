<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>78</BeginOffset><EndOffset>80</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önümdeki ekranda bu konuşmanın notları var</Text><BeginOffset>35</BeginOffset><EndOffset>77</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben onları okuyabiliyorum</Text><BeginOffset>81</BeginOffset><EndOffset>106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve ben onları okuyabiliyorum</Text><BeginOffset>78</BeginOffset><EndOffset>106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun sizin için pek etkileyici olmadığını biliyorum</Text><BeginOffset>108</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>162</BeginOffset><EndOffset>165</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun sizin için pek etkileyici olmadığını biliyorum</Text><BeginOffset>108</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yıl önce bu ekran benim için bir avuç dökülmüş karabiberden farksız olurdu</Text><BeginOffset>166</BeginOffset><EndOffset>245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ama altı yıl önce bu ekran benim için bir avuç dökülmüş karabiberden farksız olurdu</Text><BeginOffset>162</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırk dört yaşıma kadar kendi adımdan ve birkaç trafik levhasından başka hiçbir şeyi okuyamıyordum</Text><BeginOffset>247</BeginOffset><EndOffset>344</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Kırk dört yaşıma kadar kendi adımdan ve birkaç trafik levhasından başka hiçbir şeyi okuyamıyordum</Text><BeginOffset>247</BeginOffset><EndOffset>344</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu süre içinde evlendim, iki çocuk büyüttüm ve on iki kişinin çalıştığı bir çatı firması kurdum</Text><BeginOffset>346</BeginOffset><EndOffset>441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>390</BeginOffset><EndOffset>392</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu süre içinde evlendim, iki çocuk büyüttüm</Text><BeginOffset>346</BeginOffset><EndOffset>389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on iki kişinin çalıştığı bir çatı firması kurdum</Text><BeginOffset>393</BeginOffset><EndOffset>441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>443</BeginOffset><EndOffset>445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu süre içinde evlendim, iki çocuk büyüttüm ve on iki kişinin çalıştığı bir çatı firması kurdum</Text><BeginOffset>346</BeginOffset><EndOffset>441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eşim dışında hiç kimse bilmiyordu</Text><BeginOffset>446</BeginOffset><EndOffset>479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve eşim dışında hiç kimse bilmiyordu</Text><BeginOffset>443</BeginOffset><EndOffset>479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir insan dokuz yıl okula gidip nasıl okuma öğrenmez</Text><BeginOffset>481</BeginOffset><EndOffset>533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>507</BeginOffset><EndOffset>512</EndOffset></Span></Conn>
    <Arg1><Span><Text>nasıl okuma öğrenmez</Text><BeginOffset>513</BeginOffset><EndOffset>533</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuz yıl okula gidip</Text><BeginOffset>491</BeginOffset><EndOffset>512</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>513</BeginOffset><EndOffset>518</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, sandığınızdan çok daha kolaydır</Text><BeginOffset>535</BeginOffset><EndOffset>570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir insan dokuz yıl okula gidip nasıl okuma öğrenmez</Text><BeginOffset>481</BeginOffset><EndOffset>533</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, sandığınızdan çok daha kolaydır</Text><BeginOffset>535</BeginOffset><EndOffset>570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam mevsimlik işçi olduğu için birinci sınıfı üç farklı okulda okudum</Text><BeginOffset>572</BeginOffset><EndOffset>643</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>600</BeginOffset><EndOffset>604</EndOffset></Span></Conn>
    <Arg1><Span><Text>birinci sınıfı üç farklı okulda okudum</Text><BeginOffset>605</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam mevsimlik işçi olduğu</Text><BeginOffset>572</BeginOffset><EndOffset>599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>birinci sınıfı üç farklı okulda okudum</Text><BeginOffset>605</BeginOffset><EndOffset>643</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birinde alfabenin başka bir kısmını kaçırdım</Text><BeginOffset>645</BeginOffset><EndOffset>693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her birinde alfabenin başka bir kısmını kaçırdım</Text><BeginOffset>645</BeginOffset><EndOffset>693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü sınıfa geldiğinizde artık kimse size okumayı öğretmez; herkes bunu bildiğinizi varsayar</Text><BeginOffset>695</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinizde</Text><BeginOffset>709</BeginOffset><EndOffset>721</EndOffset></Span></Conn>
    <Arg1><Span><Text>artık kimse size okumayı öğretmez</Text><BeginOffset>722</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü sınıfa geldiğinizde</Text><BeginOffset>695</BeginOffset><EndOffset>721</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>artık kimse size okumayı öğretmez</Text><BeginOffset>722</BeginOffset><EndOffset>755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkes bunu bildiğinizi varsayar</Text><BeginOffset>757</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>791</BeginOffset><EndOffset>793</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçüncü sınıfa geldiğinizde artık kimse size okumayı öğretmez; herkes bunu bildiğinizi varsayar</Text><BeginOffset>695</BeginOffset><EndOffset>789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sekiz yaşında bir çocuk, aptal görünmek ile yaramaz görünmek arasında seçim yapmak zorunda kalırsa, her seferinde yaramazlığı seçer</Text><BeginOffset>794</BeginOffset><EndOffset>925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırsa</Text><BeginOffset>885</BeginOffset><EndOffset>892</EndOffset></Span></Conn>
    <Arg1><Span><Text>her seferinde yaramazlığı seçer</Text><BeginOffset>894</BeginOffset><EndOffset>925</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aptal görünmek ile yaramaz görünmek arasında seçim yapmak zorunda kalırsa</Text><BeginOffset>819</BeginOffset><EndOffset>892</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve sekiz yaşında bir çocuk, aptal görünmek ile yaramaz görünmek arasında seçim yapmak zorunda kalırsa, her seferinde yaramazlığı seçer</Text><BeginOffset>791</BeginOffset><EndOffset>925</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesli okuma sırası bana yaklaşırken yanımdaki çocuğa vururdum</Text><BeginOffset>927</BeginOffset><EndOffset>988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaklaşırken</Text><BeginOffset>951</BeginOffset><EndOffset>962</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanımdaki çocuğa vururdum</Text><BeginOffset>963</BeginOffset><EndOffset>988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesli okuma sırası bana yaklaşırken</Text><BeginOffset>927</BeginOffset><EndOffset>962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Sesli okuma sırası bana yaklaşırken yanımdaki çocuğa vururdum</Text><BeginOffset>927</BeginOffset><EndOffset>988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğitim hayatımın büyük kısmını koridorda, gayet rahatlamış bir şekilde geçirdim</Text><BeginOffset>990</BeginOffset><EndOffset>1069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eğitim hayatımın büyük kısmını koridorda, gayet rahatlamış bir şekilde geçirdim</Text><BeginOffset>990</BeginOffset><EndOffset>1069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karnelerimde "tembel" ve "saygısız" ve "ilgisiz" yazıyormuş</Text><BeginOffset>1071</BeginOffset><EndOffset>1130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karnelerimde "tembel" ve "saygısız" ve "ilgisiz" yazıyormuş</Text><BeginOffset>1071</BeginOffset><EndOffset>1130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları geçen yıl ilk kez okudum</Text><BeginOffset>1132</BeginOffset><EndOffset>1164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunları geçen yıl ilk kez okudum</Text><BeginOffset>1132</BeginOffset><EndOffset>1164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar okuma bilmeyenlerin zeki olmadığını düşünürler</Text><BeginOffset>1166</BeginOffset><EndOffset>1221</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1223</BeginOffset><EndOffset>1230</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar okuma bilmeyenlerin zeki olmadığını düşünürler</Text><BeginOffset>1166</BeginOffset><EndOffset>1221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, bir casusun hayatına benzeyen tam zamanlı bir zihinsel iştir</Text><BeginOffset>1231</BeginOffset><EndOffset>1295</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aslında bu, bir casusun hayatına benzeyen tam zamanlı bir zihinsel iştir</Text><BeginOffset>1223</BeginOffset><EndOffset>1295</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bazı meslek sırlarını vereyim</Text><BeginOffset>1297</BeginOffset><EndOffset>1331</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Size bazı meslek sırlarını vereyim</Text><BeginOffset>1297</BeginOffset><EndOffset>1331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gözlüğümü her zaman arabada unutmuş olurdum; gözlerim mükemmeldir</Text><BeginOffset>1333</BeginOffset><EndOffset>1398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Gözlüğümü her zaman arabada unutmuş olurdum</Text><BeginOffset>1333</BeginOffset><EndOffset>1376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerim mükemmeldir</Text><BeginOffset>1378</BeginOffset><EndOffset>1398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Gözlüğümü her zaman arabada unutmuş olurdum; gözlerim mükemmeldir</Text><BeginOffset>1333</BeginOffset><EndOffset>1398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Restoranlarda en son ben sipariş verir ve "Ben de aynısından alayım" derdim</Text><BeginOffset>1400</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1439</BeginOffset><EndOffset>1441</EndOffset></Span></Conn>
    <Arg1><Span><Text>Restoranlarda en son ben sipariş verir</Text><BeginOffset>1400</BeginOffset><EndOffset>1438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben de aynısından alayım" derdim</Text><BeginOffset>1443</BeginOffset><EndOffset>1475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Restoranlarda en son ben sipariş verir ve "Ben de aynısından alayım" derdim</Text><BeginOffset>1400</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankaya gitmem gerektiği zaman sağ elimi bandajla sarardım, böylece formu memur doldururdu</Text><BeginOffset>1477</BeginOffset><EndOffset>1567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1502</BeginOffset><EndOffset>1507</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağ elimi bandajla sarardım</Text><BeginOffset>1508</BeginOffset><EndOffset>1535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bankaya gitmem gerektiği</Text><BeginOffset>1477</BeginOffset><EndOffset>1501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylece</Text><BeginOffset>1537</BeginOffset><EndOffset>1544</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağ elimi bandajla sarardım</Text><BeginOffset>1508</BeginOffset><EndOffset>1535</EndOffset></Span></Arg1>
    <Arg2><Span><Text>formu memur doldururdu</Text><BeginOffset>1545</BeginOffset><EndOffset>1567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bankaya gitmem gerektiği zaman sağ elimi bandajla sarardım, böylece formu memur doldururdu</Text><BeginOffset>1477</BeginOffset><EndOffset>1567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğraf benim eski iş defterim</Text><BeginOffset>1569</BeginOffset><EndOffset>1603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğraf benim eski iş defterim</Text><BeginOffset>1569</BeginOffset><EndOffset>1603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz küçük resimlerin her biri bir müşteridir: şu bıyık, şu havlayan köpek, şu eğri baca</Text><BeginOffset>1605</BeginOffset><EndOffset>1699</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Gördüğünüz küçük resimlerin her biri bir müşteridir: şu bıyık, şu havlayan köpek, şu eğri baca</Text><BeginOffset>1605</BeginOffset><EndOffset>1699</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yüz çatının ölçülerini, fiyatlarını ve adreslerini kafamda taşıyordum</Text><BeginOffset>1701</BeginOffset><EndOffset>1773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Üç yüz çatının ölçülerini, fiyatlarını ve adreslerini kafamda taşıyordum</Text><BeginOffset>1701</BeginOffset><EndOffset>1773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kimsenin şüphelenmemesi için her sabah bir gazete alıp kamyonetin önüne koyardım</Text><BeginOffset>1775</BeginOffset><EndOffset>1859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1803</BeginOffset><EndOffset>1807</EndOffset></Span></Conn>
    <Arg1><Span><Text>her sabah bir gazete alıp kamyonetin önüne koyardım</Text><BeginOffset>1808</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç kimsenin şüphelenmemesi</Text><BeginOffset>1775</BeginOffset><EndOffset>1802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1829</BeginOffset><EndOffset>1833</EndOffset></Span></Conn>
    <Arg1><Span><Text>kamyonetin önüne koyardım</Text><BeginOffset>1834</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her sabah bir gazete alıp</Text><BeginOffset>1808</BeginOffset><EndOffset>1833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gözlüğümü her zaman arabada unutmuş olurdum; gözlerim mükemmeldir. Restoranlarda en son ben sipariş verir ve "Ben de aynısından alayım" derdim. Bankaya gitmem gerektiği zaman sağ elimi bandajla sarardım, böylece formu memur doldururdu. Bu fotoğraf benim eski iş defterim. Gördüğünüz küçük resimlerin her biri bir müşteridir: şu bıyık, şu havlayan köpek, şu eğri baca. Üç yüz çatının ölçülerini, fiyatlarını ve adreslerini kafamda taşıyordum. Hiç kimsenin şüphelenmemesi için her sabah bir gazete alıp kamyonetin önüne koyardım</Text><BeginOffset>1333</BeginOffset><EndOffset>1859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunları şimdi komik hikayeler olarak anlatıyorum, fakat her gün, bütün gün korkuyordum</Text><BeginOffset>1861</BeginOffset><EndOffset>1947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1911</BeginOffset><EndOffset>1916</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunları şimdi komik hikayeler olarak anlatıyorum</Text><BeginOffset>1861</BeginOffset><EndOffset>1909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her gün, bütün gün korkuyordum</Text><BeginOffset>1917</BeginOffset><EndOffset>1947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>fakat her gün, bütün gün korkuyordum</Text><BeginOffset>1911</BeginOffset><EndOffset>1947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızıma uyku masallarını resimlere bakarak uydururdum</Text><BeginOffset>1949</BeginOffset><EndOffset>2001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bakarak</Text><BeginOffset>1983</BeginOffset><EndOffset>1990</EndOffset></Span></Conn>
    <Arg1><Span><Text>uydururdum</Text><BeginOffset>1991</BeginOffset><EndOffset>2001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızıma uyku masallarını resimlere bakarak</Text><BeginOffset>1949</BeginOffset><EndOffset>1990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kızıma uyku masallarını resimlere bakarak uydururdum</Text><BeginOffset>1949</BeginOffset><EndOffset>2001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yaşına gelince parmağını sayfaya koydu ve "Baba, burada öyle yazmıyor," dedi</Text><BeginOffset>2003</BeginOffset><EndOffset>2084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gelince</Text><BeginOffset>2015</BeginOffset><EndOffset>2022</EndOffset></Span></Conn>
    <Arg1><Span><Text>parmağını sayfaya koydu ve "Baba, burada öyle yazmıyor," dedi</Text><BeginOffset>2023</BeginOffset><EndOffset>2084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yaşına gelince</Text><BeginOffset>2003</BeginOffset><EndOffset>2022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2047</BeginOffset><EndOffset>2049</EndOffset></Span></Conn>
    <Arg1><Span><Text>parmağını sayfaya koydu</Text><BeginOffset>2023</BeginOffset><EndOffset>2046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baba, burada öyle yazmıyor," dedi</Text><BeginOffset>2051</BeginOffset><EndOffset>2084</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve "Baba, burada öyle yazmıyor," dedi</Text><BeginOffset>2047</BeginOffset><EndOffset>2084</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona artık masal için fazla büyüdüğünü söyledim</Text><BeginOffset>2086</BeginOffset><EndOffset>2132</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ona artık masal için fazla büyüdüğünü söyledim</Text><BeginOffset>2086</BeginOffset><EndOffset>2132</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha o odaya kitapla girmedim ve o yıllarca benim ondan sıkıldığımı sandı</Text><BeginOffset>2134</BeginOffset><EndOffset>2211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2168</BeginOffset><EndOffset>2170</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir daha o odaya kitapla girmedim</Text><BeginOffset>2134</BeginOffset><EndOffset>2167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yıllarca benim ondan sıkıldığımı sandı</Text><BeginOffset>2171</BeginOffset><EndOffset>2211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bir daha o odaya kitapla girmedim ve o yıllarca benim ondan sıkıldığımı sandı</Text><BeginOffset>2134</BeginOffset><EndOffset>2211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bile beni değiştirmeye yetmedi</Text><BeginOffset>2213</BeginOffset><EndOffset>2246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bu bile beni değiştirmeye yetmedi</Text><BeginOffset>2213</BeginOffset><EndOffset>2246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni değiştiren şey, eşimin hastanede olduğu bir gece oğlumun ateşinin kırka çıkmasıydı</Text><BeginOffset>2248</BeginOffset><EndOffset>2335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Beni değiştiren şey, eşimin hastanede olduğu bir gece oğlumun ateşinin kırka çıkmasıydı</Text><BeginOffset>2248</BeginOffset><EndOffset>2335</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Banyoda, elimde birbirinin aynısı iki kahverengi şişeyle duruyordum</Text><BeginOffset>2337</BeginOffset><EndOffset>2404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Banyoda, elimde birbirinin aynısı iki kahverengi şişeyle duruyordum</Text><BeginOffset>2337</BeginOffset><EndOffset>2404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biri şuruptu, diğeri ise bit ilacıydı</Text><BeginOffset>2406</BeginOffset><EndOffset>2443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2427</BeginOffset><EndOffset>2430</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biri şuruptu</Text><BeginOffset>2406</BeginOffset><EndOffset>2418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>diğeri</Text><BeginOffset>2420</BeginOffset><EndOffset>2426</EndOffset></Span><Span><Text>bit ilacıydı</Text><BeginOffset>2431</BeginOffset><EndOffset>2443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Banyoda, elimde birbirinin aynısı iki kahverengi şişeyle duruyordum. Biri şuruptu, diğeri ise bit ilacıydı</Text><BeginOffset>2337</BeginOffset><EndOffset>2443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece üçte komşunun kapısını çaldım ve hayatımda ilk kez o cümleyi söyledim</Text><BeginOffset>2445</BeginOffset><EndOffset>2519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2480</BeginOffset><EndOffset>2482</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece üçte komşunun kapısını çaldım</Text><BeginOffset>2445</BeginOffset><EndOffset>2479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayatımda ilk kez o cümleyi söyledim</Text><BeginOffset>2483</BeginOffset><EndOffset>2519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gece üçte komşunun kapısını çaldım ve hayatımda ilk kez o cümleyi söyledim</Text><BeginOffset>2445</BeginOffset><EndOffset>2519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşum emekli bir kütüphaneci çıktı</Text><BeginOffset>2521</BeginOffset><EndOffset>2556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Komşum emekli bir kütüphaneci çıktı</Text><BeginOffset>2521</BeginOffset><EndOffset>2556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana doğru şişeyi gösterdi ve sadece "Salı, saat yedi," dedi</Text><BeginOffset>2558</BeginOffset><EndOffset>2618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2585</BeginOffset><EndOffset>2587</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bana doğru şişeyi gösterdi</Text><BeginOffset>2558</BeginOffset><EndOffset>2584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece "Salı, saat yedi," dedi</Text><BeginOffset>2588</BeginOffset><EndOffset>2618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bana doğru şişeyi gösterdi ve sadece "Salı, saat yedi," dedi</Text><BeginOffset>2558</BeginOffset><EndOffset>2618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk haftalarda ördekler ve tavşanlar hakkındaki kitaplarla çalıştık ve ben neredeyse bırakıyordum</Text><BeginOffset>2620</BeginOffset><EndOffset>2717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2688</BeginOffset><EndOffset>2690</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk haftalarda ördekler ve tavşanlar hakkındaki kitaplarla çalıştık</Text><BeginOffset>2620</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben neredeyse bırakıyordum</Text><BeginOffset>2691</BeginOffset><EndOffset>2717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ve ben neredeyse bırakıyordum</Text><BeginOffset>2688</BeginOffset><EndOffset>2717</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir yetişkin için bundan daha aşağılayıcı bir şey yoktur</Text><BeginOffset>2719</BeginOffset><EndOffset>2775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2777</BeginOffset><EndOffset>2786</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve ben neredeyse bırakıyordum. Bir yetişkin için bundan daha aşağılayıcı bir şey yoktur</Text><BeginOffset>2688</BeginOffset><EndOffset>2775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ördekleri kaldırıp masaya bir kiremit kataloğu koydu</Text><BeginOffset>2787</BeginOffset><EndOffset>2839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaldırıp</Text><BeginOffset>2797</BeginOffset><EndOffset>2805</EndOffset></Span></Conn>
    <Arg1><Span><Text>masaya bir kiremit kataloğu koydu</Text><BeginOffset>2806</BeginOffset><EndOffset>2839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yüzden ördekleri kaldırıp</Text><BeginOffset>2777</BeginOffset><EndOffset>2805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden ördekleri kaldırıp masaya bir kiremit kataloğu koydu</Text><BeginOffset>2777</BeginOffset><EndOffset>2839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi başıma okuduğum ilk kelime "oluk" oldu</Text><BeginOffset>2841</BeginOffset><EndOffset>2885</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Kendi başıma okuduğum ilk kelime "oluk" oldu</Text><BeginOffset>2841</BeginOffset><EndOffset>2885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kitabımı bitirmem on dört ay sürdü</Text><BeginOffset>2887</BeginOffset><EndOffset>2925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlk kitabımı bitirmem on dört ay sürdü</Text><BeginOffset>2887</BeginOffset><EndOffset>2925</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimsenin beni uyarmadığı şey, bunun bir kapatma düğmesinin olmamasıydı</Text><BeginOffset>2927</BeginOffset><EndOffset>2997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kimsenin beni uyarmadığı şey, bunun bir kapatma düğmesinin olmamasıydı</Text><BeginOffset>2927</BeginOffset><EndOffset>2997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otobüsler ve duvarlar ve şampuan şişeleri, bütün dünya birdenbire bana bağırıyordu</Text><BeginOffset>2999</BeginOffset><EndOffset>3081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otobüsler ve duvarlar ve şampuan şişeleri, bütün dünya birdenbire bana bağırıyordu</Text><BeginOffset>2999</BeginOffset><EndOffset>3081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz buna nasıl dayanıyorsunuz, bilmiyorum</Text><BeginOffset>3083</BeginOffset><EndOffset>3124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Siz buna nasıl dayanıyorsunuz, bilmiyorum</Text><BeginOffset>3083</BeginOffset><EndOffset>3124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zengin ülkelerde bile yaklaşık her altı yetişkinden biri basit bir ilaç etiketini okumakta zorlanmaktadır</Text><BeginOffset>3139</BeginOffset><EndOffset>3244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>3278</BeginOffset><EndOffset>3294</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zengin ülkelerde bile yaklaşık her altı yetişkinden biri basit bir ilaç etiketini okumakta zorlanmaktadır</Text><BeginOffset>3139</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, onlardan birini tanıdığınız anlamına geliyor</Text><BeginOffset>3246</BeginOffset><EndOffset>3294</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3296</BeginOffset><EndOffset>3298</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zengin ülkelerde bile yaklaşık her altı yetişkinden biri basit bir ilaç etiketini okumakta zorlanmaktadır. Bu, onlardan birini tanıdığınız anlamına geliyor</Text><BeginOffset>3139</BeginOffset><EndOffset>3294</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz onlara nasıl ulaşmaya çalışıyoruz</Text><BeginOffset>3299</BeginOffset><EndOffset>3336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>3310</BeginOffset><EndOffset>3315</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üzerinde "Okuma öğrenmek ister misiniz?" yazan afişler asıyoruz</Text><BeginOffset>3338</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve biz onlara nasıl ulaşmaya çalışıyoruz</Text><BeginOffset>3296</BeginOffset><EndOffset>3336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Üzerinde "Okuma öğrenmek ister misiniz?" yazan afişler asıyoruz</Text><BeginOffset>3338</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben başka bir şey denedim</Text><BeginOffset>3403</BeginOffset><EndOffset>3428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben başka bir şey denedim</Text><BeginOffset>3403</BeginOffset><EndOffset>3428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sabah bütün ekibimi toplayıp onlara gerçeği anlattım</Text><BeginOffset>3430</BeginOffset><EndOffset>3486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>toplayıp</Text><BeginOffset>3454</BeginOffset><EndOffset>3462</EndOffset></Span></Conn>
    <Arg1><Span><Text>onlara gerçeği anlattım</Text><BeginOffset>3463</BeginOffset><EndOffset>3486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sabah bütün ekibimi toplayıp</Text><BeginOffset>3430</BeginOffset><EndOffset>3462</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bir sabah bütün ekibimi toplayıp onlara gerçeği anlattım</Text><BeginOffset>3430</BeginOffset><EndOffset>3486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O hafta içinde üç adamım, ayrı ayrı, kamyonetimin camını tıklattı</Text><BeginOffset>3488</BeginOffset><EndOffset>3553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O hafta içinde üç adamım, ayrı ayrı, kamyonetimin camını tıklattı</Text><BeginOffset>3488</BeginOffset><EndOffset>3553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biriyle on bir yıldır yan yana çalışıyorduk; ikimiz de birbirimizden saklanmak için aynı gazeteyi alıyormuşuz</Text><BeginOffset>3555</BeginOffset><EndOffset>3664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biriyle on bir yıldır yan yana çalışıyorduk</Text><BeginOffset>3555</BeginOffset><EndOffset>3598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikimiz de birbirimizden saklanmak için aynı gazeteyi alıyormuşuz</Text><BeginOffset>3600</BeginOffset><EndOffset>3664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3634</BeginOffset><EndOffset>3638</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı gazeteyi alıyormuşuz</Text><BeginOffset>3639</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birbirimizden saklanmak</Text><BeginOffset>3610</BeginOffset><EndOffset>3633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>O yüzden</Text><BeginOffset>3666</BeginOffset><EndOffset>3674</EndOffset></Span></Conn>
    <Arg1><Span><Text>O hafta içinde üç adamım, ayrı ayrı, kamyonetimin camını tıklattı. Biriyle on bir yıldır yan yana çalışıyorduk; ikimiz de birbirimizden saklanmak için aynı gazeteyi alıyormuşuz</Text><BeginOffset>3488</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer çevrenizde gözlüğünü sürekli unutan biri varsa, onu yakalamaya çalışmayın</Text><BeginOffset>3676</BeginOffset><EndOffset>3754</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>3722</BeginOffset><EndOffset>3727</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu yakalamaya çalışmayın</Text><BeginOffset>3729</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yüzden, eğer çevrenizde gözlüğünü sürekli unutan biri varsa</Text><BeginOffset>3666</BeginOffset><EndOffset>3727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>onu yakalamaya çalışmayın</Text><BeginOffset>3729</BeginOffset><EndOffset>3754</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece ona kendi beceremediğiniz bir şeyi anlatın</Text><BeginOffset>3756</BeginOffset><EndOffset>3805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sadece ona kendi beceremediğiniz bir şeyi anlatın</Text><BeginOffset>3756</BeginOffset><EndOffset>3805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızım şimdi yirmi iki yaşında, başka bir şehirde yaşıyor</Text><BeginOffset>3807</BeginOffset><EndOffset>3863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kızım şimdi yirmi iki yaşında, başka bir şehirde yaşıyor</Text><BeginOffset>3807</BeginOffset><EndOffset>3863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her pazar akşamı onu arıyorum ve ona bir bölüm okuyorum</Text><BeginOffset>3865</BeginOffset><EndOffset>3920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3895</BeginOffset><EndOffset>3897</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her pazar akşamı onu arıyorum</Text><BeginOffset>3865</BeginOffset><EndOffset>3894</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona bir bölüm okuyorum</Text><BeginOffset>3898</BeginOffset><EndOffset>3920</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her pazar akşamı onu arıyorum ve ona bir bölüm okuyorum</Text><BeginOffset>3865</BeginOffset><EndOffset>3920</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ arada bir beni düzeltiyor</Text><BeginOffset>3922</BeginOffset><EndOffset>3952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hâlâ arada bir beni düzeltiyor</Text><BeginOffset>3922</BeginOffset><EndOffset>3952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkürler</Text><BeginOffset>3954</BeginOffset><EndOffset>3965</EndOffset></Span></Arg2>
  </Relation>
</Document>
