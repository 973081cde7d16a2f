<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>119</BeginOffset><EndOffset>126</EndOffset></Span></Conn>
    <Arg1><Span><Text>on bir mahallede sular kesildi</Text><BeginOffset>127</BeginOffset><EndOffset>157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karapelit ilçesine içme suyu taşıyan ana hattın pazartesi gecesi patlaması</Text><BeginOffset>44</BeginOffset><EndOffset>118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karapelit ilçesine içme suyu taşıyan ana hattın pazartesi gecesi patlaması üzerine on bir mahallede sular kesildi</Text><BeginOffset>44</BeginOffset><EndOffset>157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık 46 bin kişiyi etkileyen kesinti dün üçüncü gününe girerken belediye, onarımın cumartesiden önce bitmeyeceğini duyurdu</Text><BeginOffset>159</BeginOffset><EndOffset>285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>girerken</Text><BeginOffset>218</BeginOffset><EndOffset>226</EndOffset></Span></Conn>
    <Arg1><Span><Text>belediye, onarımın cumartesiden önce bitmeyeceğini duyurdu</Text><BeginOffset>227</BeginOffset><EndOffset>285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaklaşık 46 bin kişiyi etkileyen kesinti dün üçüncü gününe girerken</Text><BeginOffset>159</BeginOffset><EndOffset>226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yaklaşık 46 bin kişiyi etkileyen kesinti dün üçüncü gününe girerken belediye, onarımın cumartesiden önce bitmeyeceğini duyurdu</Text><BeginOffset>159</BeginOffset><EndOffset>285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçedeki okullar iki gün tatil edildi</Text><BeginOffset>287</BeginOffset><EndOffset>324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>346</BeginOffset><EndOffset>349</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlçedeki okullar iki gün tatil edildi</Text><BeginOffset>287</BeginOffset><EndOffset>324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devlet hastanesinde</Text><BeginOffset>326</BeginOffset><EndOffset>345</EndOffset></Span><Span><Text>acil olmayan ameliyatlar ertelendi</Text><BeginOffset>350</BeginOffset><EndOffset>384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Devlet hastanesinde ise acil olmayan ameliyatlar ertelendi</Text><BeginOffset>326</BeginOffset><EndOffset>384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arıza, saat 23.40 sıralarında Değirmenaltı mevkisinde meydana geldi</Text><BeginOffset>386</BeginOffset><EndOffset>453</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Arıza, saat 23.40 sıralarında Değirmenaltı mevkisinde meydana geldi</Text><BeginOffset>386</BeginOffset><EndOffset>453</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir metre çapındaki borudan fışkıran su, asfaltı parçalayarak yamaçtaki evlere ulaştı</Text><BeginOffset>455</BeginOffset><EndOffset>540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>parçalayarak</Text><BeginOffset>504</BeginOffset><EndOffset>516</EndOffset></Span></Conn>
    <Arg1><Span><Text>yamaçtaki evlere ulaştı</Text><BeginOffset>517</BeginOffset><EndOffset>540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asfaltı parçalayarak</Text><BeginOffset>496</BeginOffset><EndOffset>516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonuçta">
    <Conn/>
    <Arg1><Span><Text>Bir metre çapındaki borudan fışkıran su, asfaltı parçalayarak yamaçtaki evlere ulaştı</Text><BeginOffset>455</BeginOffset><EndOffset>540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi evin bodrumu suyla doldu, park halindeki iki otomobil dereye sürüklendi</Text><BeginOffset>542</BeginOffset><EndOffset>618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yedi evin bodrumu suyla doldu</Text><BeginOffset>542</BeginOffset><EndOffset>571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>park halindeki iki otomobil dereye sürüklendi</Text><BeginOffset>573</BeginOffset><EndOffset>618</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Yedi evin bodrumu suyla doldu, park halindeki iki otomobil dereye sürüklendi</Text><BeginOffset>542</BeginOffset><EndOffset>618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gürültüyü duyan mahalleli deprem olduğunu sanıp sokağa döküldü</Text><BeginOffset>620</BeginOffset><EndOffset>682</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>sanıp</Text><BeginOffset>662</BeginOffset><EndOffset>667</EndOffset></Span></Conn>
    <Arg1><Span><Text>sokağa döküldü</Text><BeginOffset>668</BeginOffset><EndOffset>682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>deprem olduğunu sanıp</Text><BeginOffset>646</BeginOffset><EndOffset>667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Gürültüyü duyan mahalleli deprem olduğunu sanıp sokağa döküldü</Text><BeginOffset>620</BeginOffset><EndOffset>682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekipler vanayı ancak iki saat sonra kapatabildi</Text><BeginOffset>684</BeginOffset><EndOffset>731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ekipler vanayı ancak iki saat sonra kapatabildi</Text><BeginOffset>684</BeginOffset><EndOffset>731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Olayda yaralanan olmadı</Text><BeginOffset>733</BeginOffset><EndOffset>756</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>758</BeginOffset><EndOffset>764</EndOffset></Span></Conn>
    <Arg1><Span><Text>Olayda yaralanan olmadı</Text><BeginOffset>733</BeginOffset><EndOffset>756</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ahırda mahsur kalan hayvanlarını çıkarmaya çalışan bir kişi soğuktan etkilendiği için hastaneye götürüldü</Text><BeginOffset>766</BeginOffset><EndOffset>871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>847</BeginOffset><EndOffset>851</EndOffset></Span></Conn>
    <Arg1><Span><Text>hastaneye götürüldü</Text><BeginOffset>852</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>soğuktan etkilendiği</Text><BeginOffset>826</BeginOffset><EndOffset>846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>ahırda mahsur kalan hayvanlarını çıkarmaya çalışan bir kişi soğuktan etkilendiği için hastaneye götürüldü</Text><BeginOffset>766</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su ve Kanalizasyon Müdürü Nedim Akçalı, bölgede incelemelerde bulunduktan sonra gazetecilerin sorularını yanıtladı</Text><BeginOffset>873</BeginOffset><EndOffset>987</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>947</BeginOffset><EndOffset>952</EndOffset></Span></Conn>
    <Arg1><Span><Text>gazetecilerin sorularını yanıtladı</Text><BeginOffset>953</BeginOffset><EndOffset>987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bölgede incelemelerde bulunduktan</Text><BeginOffset>913</BeginOffset><EndOffset>946</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>gazetecilerin sorularını yanıtladı</Text><BeginOffset>953</BeginOffset><EndOffset>987</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hattın 1978'de döşendiğini hatırlatan Akçalı, ilk gün yapılan kaynağın basınca dayanmadığını söyledi</Text><BeginOffset>989</BeginOffset><EndOffset>1089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hattın 1978'de döşendiğini hatırlatan Akçalı, ilk gün yapılan kaynağın basınca dayanmadığını söyledi</Text><BeginOffset>989</BeginOffset><EndOffset>1089</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akçalı, "Bir yeri yamıyoruz, on metre ötesi açılıyor. Yamayla vakit kaybedeceğimize iki yüz metrelik bölümü tümüyle değiştirelim dedik. Borular yola çıktı. Yağmur bastırmazsa cuma gecesi hatta su vereceğiz" dedi</Text><BeginOffset>1091</BeginOffset><EndOffset>1302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Akçalı, "Bir yeri yamıyoruz</Text><BeginOffset>1091</BeginOffset><EndOffset>1118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on metre ötesi açılıyor</Text><BeginOffset>1120</BeginOffset><EndOffset>1143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Akçalı, "Bir yeri yamıyoruz, on metre ötesi açılıyor</Text><BeginOffset>1091</BeginOffset><EndOffset>1143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yamayla vakit kaybedeceğimize iki yüz metrelik bölümü tümüyle değiştirelim dedik</Text><BeginOffset>1145</BeginOffset><EndOffset>1225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>kaybedeceğimize</Text><BeginOffset>1159</BeginOffset><EndOffset>1174</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki yüz metrelik bölümü tümüyle değiştirelim dedik</Text><BeginOffset>1175</BeginOffset><EndOffset>1225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yamayla vakit kaybedeceğimize</Text><BeginOffset>1145</BeginOffset><EndOffset>1174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yamayla vakit kaybedeceğimize iki yüz metrelik bölümü tümüyle değiştirelim dedik</Text><BeginOffset>1145</BeginOffset><EndOffset>1225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Borular yola çıktı</Text><BeginOffset>1227</BeginOffset><EndOffset>1245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Borular yola çıktı</Text><BeginOffset>1227</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağmur bastırmazsa cuma gecesi hatta su vereceğiz" dedi</Text><BeginOffset>1247</BeginOffset><EndOffset>1302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>bastırmazsa</Text><BeginOffset>1254</BeginOffset><EndOffset>1265</EndOffset></Span></Conn>
    <Arg1><Span><Text>cuma gecesi hatta su vereceğiz</Text><BeginOffset>1266</BeginOffset><EndOffset>1296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yağmur bastırmazsa</Text><BeginOffset>1247</BeginOffset><EndOffset>1265</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ayrıca</Text><BeginOffset>1311</BeginOffset><EndOffset>1317</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akçalı, "Bir yeri yamıyoruz, on metre ötesi açılıyor. Yamayla vakit kaybedeceğimize iki yüz metrelik bölümü tümüyle değiştirelim dedik. Borular yola çıktı. Yağmur bastırmazsa cuma gecesi hatta su vereceğiz" dedi</Text><BeginOffset>1091</BeginOffset><EndOffset>1302</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akçalı</Text><BeginOffset>1304</BeginOffset><EndOffset>1310</EndOffset></Span><Span><Text>musluklardan ilk saatlerde bulanık su akabileceğini belirterek yurttaşlardan tahlil sonuçları açıklanana kadar bu suyu içmemelerini istedi</Text><BeginOffset>1319</BeginOffset><EndOffset>1457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>belirterek</Text><BeginOffset>1371</BeginOffset><EndOffset>1381</EndOffset></Span></Conn>
    <Arg1><Span><Text>yurttaşlardan tahlil sonuçları açıklanana kadar bu suyu içmemelerini istedi</Text><BeginOffset>1382</BeginOffset><EndOffset>1457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayrıca, musluklardan ilk saatlerde bulanık su akabileceğini belirterek</Text><BeginOffset>1311</BeginOffset><EndOffset>1381</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>1424</BeginOffset><EndOffset>1429</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu suyu içmemelerini</Text><BeginOffset>1430</BeginOffset><EndOffset>1450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tahlil sonuçları açıklanana</Text><BeginOffset>1396</BeginOffset><EndOffset>1423</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Akçalı ayrıca, musluklardan ilk saatlerde bulanık su akabileceğini belirterek yurttaşlardan tahlil sonuçları açıklanana kadar bu suyu içmemelerini istedi</Text><BeginOffset>1304</BeginOffset><EndOffset>1457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çevre ilçelerden gönderilen 14 tanker, su dağıtmak üzere meydanlarda ve cami avlularında konuşlandırıldı</Text><BeginOffset>1459</BeginOffset><EndOffset>1563</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>1510</BeginOffset><EndOffset>1515</EndOffset></Span></Conn>
    <Arg1><Span><Text>meydanlarda ve cami avlularında konuşlandırıldı</Text><BeginOffset>1516</BeginOffset><EndOffset>1563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>su dağıtmak</Text><BeginOffset>1498</BeginOffset><EndOffset>1509</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1565</BeginOffset><EndOffset>1570</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çevre ilçelerden gönderilen 14 tanker, su dağıtmak üzere meydanlarda ve cami avlularında konuşlandırıldı</Text><BeginOffset>1459</BeginOffset><EndOffset>1563</EndOffset></Span></Arg1>
    <Arg2><Span><Text>araçlar dar sokaklara giremediğinden yukarı mahallelerde yaşayanlar bidonlarını yüzlerce metre taşımak zorunda kalıyor</Text><BeginOffset>1571</BeginOffset><EndOffset>1689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>giremediğinden</Text><BeginOffset>1593</BeginOffset><EndOffset>1607</EndOffset></Span></Conn>
    <Arg1><Span><Text>yukarı mahallelerde yaşayanlar bidonlarını yüzlerce metre taşımak zorunda kalıyor</Text><BeginOffset>1608</BeginOffset><EndOffset>1689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>araçlar dar sokaklara giremediğinden</Text><BeginOffset>1571</BeginOffset><EndOffset>1607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>araçlar dar sokaklara giremediğinden yukarı mahallelerde yaşayanlar bidonlarını yüzlerce metre taşımak zorunda kalıyor</Text><BeginOffset>1571</BeginOffset><EndOffset>1689</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuyrukta bekleyen 68 yaşındaki Saadet Erbil, evde yatalak bir eşi olduğunu anlattı</Text><BeginOffset>1691</BeginOffset><EndOffset>1773</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kuyrukta bekleyen 68 yaşındaki Saadet Erbil, evde yatalak bir eşi olduğunu anlattı</Text><BeginOffset>1691</BeginOffset><EndOffset>1773</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erbil, "Sular kesileli ne çamaşır yıkayabildim ne de bir tencere yemek pişirebildim. Komşunun oğlu olmasa bu bidonu yokuştan çıkaramam" diye konuştu</Text><BeginOffset>1775</BeginOffset><EndOffset>1923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kesileli</Text><BeginOffset>1789</BeginOffset><EndOffset>1797</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne çamaşır yıkayabildim ne de bir tencere yemek pişirebildim</Text><BeginOffset>1798</BeginOffset><EndOffset>1858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sular kesileli</Text><BeginOffset>1783</BeginOffset><EndOffset>1797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>1798</BeginOffset><EndOffset>1800</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>1822</BeginOffset><EndOffset>1827</EndOffset></Span></Conn>
    <Arg1><Span><Text>çamaşır yıkayabildim</Text><BeginOffset>1801</BeginOffset><EndOffset>1821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir tencere yemek pişirebildim</Text><BeginOffset>1828</BeginOffset><EndOffset>1858</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Erbil, "Sular kesileli ne çamaşır yıkayabildim ne de bir tencere yemek pişirebildim</Text><BeginOffset>1775</BeginOffset><EndOffset>1858</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşunun oğlu olmasa bu bidonu yokuştan çıkaramam" diye konuştu</Text><BeginOffset>1860</BeginOffset><EndOffset>1923</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>olmasa</Text><BeginOffset>1874</BeginOffset><EndOffset>1880</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu bidonu yokuştan çıkaramam" diye konuştu</Text><BeginOffset>1881</BeginOffset><EndOffset>1923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Komşunun oğlu olmasa</Text><BeginOffset>1860</BeginOffset><EndOffset>1880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>araçlar dar sokaklara giremediğinden yukarı mahallelerde yaşayanlar bidonlarını yüzlerce metre taşımak zorunda kalıyor. Kuyrukta bekleyen 68 yaşındaki Saadet Erbil, evde yatalak bir eşi olduğunu anlattı. Erbil, "Sular kesileli ne çamaşır yıkayabildim ne de bir tencere yemek pişirebildim. Komşunun oğlu olmasa bu bidonu yokuştan çıkaramam" diye konuştu</Text><BeginOffset>1571</BeginOffset><EndOffset>1923</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kesinti esnafı da vurdu</Text><BeginOffset>1925</BeginOffset><EndOffset>1948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Kesinti esnafı da vurdu</Text><BeginOffset>1925</BeginOffset><EndOffset>1948</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçedeki dokuz fırından dördü üretimi durdurdu</Text><BeginOffset>1950</BeginOffset><EndOffset>1996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İlçedeki dokuz fırından dördü üretimi durdurdu</Text><BeginOffset>1950</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Berberler ve lokantaların çoğu kepenk açmadı</Text><BeginOffset>1998</BeginOffset><EndOffset>2042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Berberler ve lokantaların çoğu kepenk açmadı</Text><BeginOffset>1998</BeginOffset><EndOffset>2042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Marketlerde şişe suyu ilk sabah tükenince bazı satıcılar damacana fiyatını iki katına çıkardı</Text><BeginOffset>2044</BeginOffset><EndOffset>2137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason; Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>tükenince</Text><BeginOffset>2076</BeginOffset><EndOffset>2085</EndOffset></Span></Conn>
    <Arg1><Span><Text>bazı satıcılar damacana fiyatını iki katına çıkardı</Text><BeginOffset>2086</BeginOffset><EndOffset>2137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Marketlerde şişe suyu ilk sabah tükenince</Text><BeginOffset>2044</BeginOffset><EndOffset>2085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>2139</BeginOffset><EndOffset>2152</EndOffset></Span></Conn>
    <Arg1><Span><Text>bazı satıcılar damacana fiyatını iki katına çıkardı</Text><BeginOffset>2086</BeginOffset><EndOffset>2137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zabıta ekipleri denetim başlattı ve beş işletmeye ceza kesti</Text><BeginOffset>2153</BeginOffset><EndOffset>2213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2186</BeginOffset><EndOffset>2188</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun üzerine zabıta ekipleri denetim başlattı</Text><BeginOffset>2139</BeginOffset><EndOffset>2185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş işletmeye ceza kesti</Text><BeginOffset>2189</BeginOffset><EndOffset>2213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun üzerine zabıta ekipleri denetim başlattı ve beş işletmeye ceza kesti</Text><BeginOffset>2139</BeginOffset><EndOffset>2213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşıda otuz yıldır çay ocağı işleten Rıfat Gönen, müşterisini kaçırmamak için her sabah köyündeki çeşmeden su getirdiğini söyledi</Text><BeginOffset>2215</BeginOffset><EndOffset>2345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2289</BeginOffset><EndOffset>2293</EndOffset></Span></Conn>
    <Arg1><Span><Text>her sabah köyündeki çeşmeden su getirdiğini</Text><BeginOffset>2294</BeginOffset><EndOffset>2337</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müşterisini kaçırmamak</Text><BeginOffset>2266</BeginOffset><EndOffset>2288</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Çarşıda otuz yıldır çay ocağı işleten Rıfat Gönen, müşterisini kaçırmamak için her sabah köyündeki çeşmeden su getirdiğini söyledi</Text><BeginOffset>2215</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gönen'e göre üç günlük kazanç mazot parasını bile karşılamıyor</Text><BeginOffset>2347</BeginOffset><EndOffset>2409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>2411</BeginOffset><EndOffset>2421</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kesinti esnafı da vurdu. İlçedeki dokuz fırından dördü üretimi durdurdu. Berberler ve lokantaların çoğu kepenk açmadı. Marketlerde şişe suyu ilk sabah tükenince bazı satıcılar damacana fiyatını iki katına çıkardı. Bunun üzerine zabıta ekipleri denetim başlattı ve beş işletmeye ceza kesti. Çarşıda otuz yıldır çay ocağı işleten Rıfat Gönen, müşterisini kaçırmamak için her sabah köyündeki çeşmeden su getirdiğini söyledi. Gönen'e göre üç günlük kazanç mazot parasını bile karşılamıyor</Text><BeginOffset>1925</BeginOffset><EndOffset>2409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hattın yenilenmesi gerektiğinin yıllardır bilindiği ortaya çıktı</Text><BeginOffset>2423</BeginOffset><EndOffset>2487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>hattın yenilenmesi gerektiğinin yıllardır bilindiği ortaya çıktı</Text><BeginOffset>2423</BeginOffset><EndOffset>2487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye meclisine dört yıl önce sunulan bir raporda, boru çeperinin yer yer yarı yarıya inceldiği belirtiliyor</Text><BeginOffset>2489</BeginOffset><EndOffset>2600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Belediye meclisine dört yıl önce sunulan bir raporda, boru çeperinin yer yer yarı yarıya inceldiği belirtiliyor</Text><BeginOffset>2489</BeginOffset><EndOffset>2600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rapora göre barajdan çıkan suyun yüzde 41'i musluklara ulaşmadan toprağa karışıyor</Text><BeginOffset>2602</BeginOffset><EndOffset>2684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ulaşmadan</Text><BeginOffset>2657</BeginOffset><EndOffset>2666</EndOffset></Span></Conn>
    <Arg1><Span><Text>toprağa karışıyor</Text><BeginOffset>2667</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>musluklara ulaşmadan</Text><BeginOffset>2646</BeginOffset><EndOffset>2666</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Belediye meclisine dört yıl önce sunulan bir raporda, boru çeperinin yer yer yarı yarıya inceldiği belirtiliyor. Rapora göre barajdan çıkan suyun yüzde 41'i musluklara ulaşmadan toprağa karışıyor</Text><BeginOffset>2489</BeginOffset><EndOffset>2684</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yenileme işi iki kez ihaleye çıkarılmasına karşın teklif veren firma olmadı</Text><BeginOffset>2686</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>karşın</Text><BeginOffset>2729</BeginOffset><EndOffset>2735</EndOffset></Span></Conn>
    <Arg1><Span><Text>teklif veren firma olmadı</Text><BeginOffset>2736</BeginOffset><EndOffset>2761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yenileme işi iki kez ihaleye çıkarılmasına</Text><BeginOffset>2686</BeginOffset><EndOffset>2728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yenileme işi iki kez ihaleye çıkarılmasına karşın teklif veren firma olmadı</Text><BeginOffset>2686</BeginOffset><EndOffset>2761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhalefet üyeleri, ayrılan ödeneğin sahil düzenlemesine aktarıldığını öne sürüyor</Text><BeginOffset>2763</BeginOffset><EndOffset>2844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2864</BeginOffset><EndOffset>2867</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhalefet üyeleri, ayrılan ödeneğin sahil düzenlemesine aktarıldığını öne sürüyor</Text><BeginOffset>2763</BeginOffset><EndOffset>2844</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye yönetimi</Text><BeginOffset>2846</BeginOffset><EndOffset>2863</EndOffset></Span><Span><Text>iddiayı reddediyor ve gecikmeyi artan çelik fiyatlarına bağlıyor</Text><BeginOffset>2868</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2887</BeginOffset><EndOffset>2889</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye yönetimi ise iddiayı reddediyor</Text><BeginOffset>2846</BeginOffset><EndOffset>2886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gecikmeyi artan çelik fiyatlarına bağlıyor</Text><BeginOffset>2890</BeginOffset><EndOffset>2932</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belediye yönetimi ise iddiayı reddediyor ve gecikmeyi artan çelik fiyatlarına bağlıyor</Text><BeginOffset>2846</BeginOffset><EndOffset>2932</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnşaat mühendisi Leyla Sarptaş, asıl sorunun ilçenin tek bir hatta bağlı olmasından kaynaklandığını vurguladı</Text><BeginOffset>2934</BeginOffset><EndOffset>3043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İnşaat mühendisi Leyla Sarptaş, asıl sorunun ilçenin tek bir hatta bağlı olmasından kaynaklandığını vurguladı</Text><BeginOffset>2934</BeginOffset><EndOffset>3043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sarptaş şunları kaydetti: "Bu boru döşendiği sırada burada on iki bin kişi yaşıyordu. Şimdi yaz nüfusu yüz bini geçiyor. Depolar ilçeye sekiz saat bile yetmiyor. İkinci bir hat yapılmadığı sürece her arızada aynı manzarayı görürüz. Çalışmalara bu kış başlanmalı, yoksa bir dahaki patlak temmuz sıcağına denk gelir</Text><BeginOffset>3045</BeginOffset><EndOffset>3358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>3090</BeginOffset><EndOffset>3096</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada on iki bin kişi yaşıyordu</Text><BeginOffset>3097</BeginOffset><EndOffset>3129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu boru döşendiği</Text><BeginOffset>3072</BeginOffset><EndOffset>3089</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>3131</BeginOffset><EndOffset>3136</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sarptaş şunları kaydetti: "Bu boru döşendiği sırada burada on iki bin kişi yaşıyordu</Text><BeginOffset>3045</BeginOffset><EndOffset>3129</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaz nüfusu yüz bini geçiyor</Text><BeginOffset>3137</BeginOffset><EndOffset>3164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>yaz nüfusu yüz bini geçiyor</Text><BeginOffset>3137</BeginOffset><EndOffset>3164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Depolar ilçeye sekiz saat bile yetmiyor</Text><BeginOffset>3166</BeginOffset><EndOffset>3205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Depolar ilçeye sekiz saat bile yetmiyor</Text><BeginOffset>3166</BeginOffset><EndOffset>3205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci bir hat yapılmadığı sürece her arızada aynı manzarayı görürüz</Text><BeginOffset>3207</BeginOffset><EndOffset>3275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>3234</BeginOffset><EndOffset>3240</EndOffset></Span></Conn>
    <Arg1><Span><Text>her arızada aynı manzarayı görürüz</Text><BeginOffset>3241</BeginOffset><EndOffset>3275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci bir hat yapılmadığı</Text><BeginOffset>3207</BeginOffset><EndOffset>3233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İkinci bir hat yapılmadığı sürece her arızada aynı manzarayı görürüz</Text><BeginOffset>3207</BeginOffset><EndOffset>3275</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışmalara bu kış başlanmalı, yoksa bir dahaki patlak temmuz sıcağına denk gelir</Text><BeginOffset>3277</BeginOffset><EndOffset>3358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>yoksa</Text><BeginOffset>3308</BeginOffset><EndOffset>3313</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çalışmalara bu kış başlanmalı</Text><BeginOffset>3277</BeginOffset><EndOffset>3306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dahaki patlak temmuz sıcağına denk gelir</Text><BeginOffset>3314</BeginOffset><EndOffset>3358</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çalışmalara bu kış başlanmalı, yoksa bir dahaki patlak temmuz sıcağına denk gelir</Text><BeginOffset>3277</BeginOffset><EndOffset>3358</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçe sağlık müdürlüğü, kaynağı belirsiz suların kullanılmaması konusunda uyarı yayımladı</Text><BeginOffset>3361</BeginOffset><EndOffset>3449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İlçe sağlık müdürlüğü, kaynağı belirsiz suların kullanılmaması konusunda uyarı yayımladı</Text><BeginOffset>3361</BeginOffset><EndOffset>3449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son iki günde mide ve bağırsak şikâyetiyle acil servise başvuranların sayısı 37'ye yükseldi</Text><BeginOffset>3451</BeginOffset><EndOffset>3542</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Son iki günde mide ve bağırsak şikâyetiyle acil servise başvuranların sayısı 37'ye yükseldi</Text><BeginOffset>3451</BeginOffset><EndOffset>3542</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastaların çoğunun, yıllardır kullanılmayan bahçe kuyularından su içtiği belirlendi</Text><BeginOffset>3544</BeginOffset><EndOffset>3627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Hastaların çoğunun, yıllardır kullanılmayan bahçe kuyularından su içtiği belirlendi</Text><BeginOffset>3544</BeginOffset><EndOffset>3627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuyulardan alınan örnekler il merkezindeki laboratuvara gönderildi</Text><BeginOffset>3629</BeginOffset><EndOffset>3695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kuyulardan alınan örnekler il merkezindeki laboratuvara gönderildi</Text><BeginOffset>3629</BeginOffset><EndOffset>3695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonuçların iki gün içinde çıkması bekleniyor</Text><BeginOffset>3697</BeginOffset><EndOffset>3741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuçların iki gün içinde çıkması bekleniyor</Text><BeginOffset>3697</BeginOffset><EndOffset>3741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaymakamlık, evinden çıkamayan yaşlı ve engelliler için bir destek hattı kurulduğunu bildirdi</Text><BeginOffset>3743</BeginOffset><EndOffset>3836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kaymakamlık, evinden çıkamayan yaşlı ve engelliler için bir destek hattı kurulduğunu bildirdi</Text><BeginOffset>3743</BeginOffset><EndOffset>3836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hattı arayanların kapısına günde yirmi litre su bırakılacak</Text><BeginOffset>3838</BeginOffset><EndOffset>3897</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hattı arayanların kapısına günde yirmi litre su bırakılacak</Text><BeginOffset>3838</BeginOffset><EndOffset>3897</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye meclisi yarın olağanüstü toplanacak</Text><BeginOffset>3899</BeginOffset><EndOffset>3943</EndOffset></Span></Arg2>
  </Relation>
</Document>
