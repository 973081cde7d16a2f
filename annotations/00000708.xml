<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başladığımda</Text><BeginOffset>42</BeginOffset><EndOffset>54</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes gibi ben de şempanzeleri veya yunusları çalışmak istiyordum</Text><BeginOffset>55</BeginOffset><EndOffset>121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktoraya başladığımda</Text><BeginOffset>32</BeginOffset><EndOffset>54</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>herkes gibi ben de şempanzeleri veya yunusları çalışmak istiyordum</Text><BeginOffset>55</BeginOffset><EndOffset>121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar hayvan zekâsı dünyasının film yıldızlarıdır</Text><BeginOffset>123</BeginOffset><EndOffset>173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunlar hayvan zekâsı dünyasının film yıldızlarıdır</Text><BeginOffset>123</BeginOffset><EndOffset>173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belgeselleri, vakıfları ve kendi takvimleri vardır</Text><BeginOffset>175</BeginOffset><EndOffset>225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>227</BeginOffset><EndOffset>230</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktoraya başladığımda herkes gibi ben de şempanzeleri veya yunusları çalışmak istiyordum</Text><BeginOffset>32</BeginOffset><EndOffset>121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bölümümüzün parası yoktu ve danışmanımın kayınbiraderinin bir keçi çiftliği vardı</Text><BeginOffset>231</BeginOffset><EndOffset>312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>256</BeginOffset><EndOffset>258</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bölümümüzün parası yoktu</Text><BeginOffset>227</BeginOffset><EndOffset>255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>danışmanımın kayınbiraderinin bir keçi çiftliği vardı</Text><BeginOffset>259</BeginOffset><EndOffset>312</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>327</BeginOffset><EndOffset>334</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bölümümüzün parası yoktu ve danışmanımın kayınbiraderinin bir keçi çiftliği vardı</Text><BeginOffset>227</BeginOffset><EndOffset>312</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendimi yağmurun altında, elimde bir not defteriyle, o not defterini yemeye çalışan yüz yirmi hayvanın ortasında buldum</Text><BeginOffset>335</BeginOffset><EndOffset>454</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Böylece kendimi yağmurun altında, elimde bir not defteriyle, o not defterini yemeye çalışan yüz yirmi hayvanın ortasında buldum</Text><BeginOffset>327</BeginOffset><EndOffset>454</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, on sekiz yıl önceydi ve ben hâlâ oradayım</Text><BeginOffset>456</BeginOffset><EndOffset>501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>481</BeginOffset><EndOffset>483</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, on sekiz yıl önceydi</Text><BeginOffset>456</BeginOffset><EndOffset>480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben hâlâ oradayım</Text><BeginOffset>484</BeginOffset><EndOffset>501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu, on sekiz yıl önceydi ve ben hâlâ oradayım</Text><BeginOffset>456</BeginOffset><EndOffset>501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz insanlar keçilerle yaklaşık on bin yıldır birlikte yaşıyoruz</Text><BeginOffset>503</BeginOffset><EndOffset>567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Biz insanlar keçilerle yaklaşık on bin yıldır birlikte yaşıyoruz</Text><BeginOffset>503</BeginOffset><EndOffset>567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onların sütü, yünü, parazitleri ve günde kaç gram kilo aldıkları hakkında kütüphaneler dolusu şey yazdık</Text><BeginOffset>569</BeginOffset><EndOffset>673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>675</BeginOffset><EndOffset>680</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onların sütü, yünü, parazitleri ve günde kaç gram kilo aldıkları hakkında kütüphaneler dolusu şey yazdık</Text><BeginOffset>569</BeginOffset><EndOffset>673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kafalarının içinde neler olduğunu sormak neredeyse hiç kimsenin aklına gelmedi</Text><BeginOffset>681</BeginOffset><EndOffset>759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>bunun nedeni</Text><BeginOffset>767</BeginOffset><EndOffset>779</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat kafalarının içinde neler olduğunu sormak neredeyse hiç kimsenin aklına gelmedi</Text><BeginOffset>675</BeginOffset><EndOffset>759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence bunun nedeni oldukça basit: yemeyi planladığınız birini çok yakından tanımak istemezsiniz</Text><BeginOffset>761</BeginOffset><EndOffset>856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bence bunun nedeni oldukça basit: yemeyi planladığınız birini çok yakından tanımak istemezsiniz</Text><BeginOffset>761</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size çalışma arkadaşlarımı biraz tanıtayım</Text><BeginOffset>858</BeginOffset><EndOffset>900</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Size çalışma arkadaşlarımı biraz tanıtayım</Text><BeginOffset>858</BeginOffset><EndOffset>900</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir keçinin gözbebeği yatay bir dikdörtgendir ve ona neredeyse kendi kuyruğunu görebileceği bir görüş açısı verir</Text><BeginOffset>902</BeginOffset><EndOffset>1015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>948</BeginOffset><EndOffset>950</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir keçinin gözbebeği yatay bir dikdörtgendir</Text><BeginOffset>902</BeginOffset><EndOffset>947</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona neredeyse kendi kuyruğunu görebileceği bir görüş açısı verir</Text><BeginOffset>951</BeginOffset><EndOffset>1015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bir keçinin gözbebeği yatay bir dikdörtgendir ve ona neredeyse kendi kuyruğunu görebileceği bir görüş açısı verir</Text><BeginOffset>902</BeginOffset><EndOffset>1015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üst dudağı ikiye ayrılmıştır ve bir çift parmak gibi çalışır</Text><BeginOffset>1017</BeginOffset><EndOffset>1077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1046</BeginOffset><EndOffset>1048</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üst dudağı ikiye ayrılmıştır</Text><BeginOffset>1017</BeginOffset><EndOffset>1045</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir çift parmak gibi çalışır</Text><BeginOffset>1049</BeginOffset><EndOffset>1077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına geliyor</Text><BeginOffset>1185</BeginOffset><EndOffset>1201</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üst dudağı ikiye ayrılmıştır ve bir çift parmak gibi çalışır</Text><BeginOffset>1017</BeginOffset><EndOffset>1077</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, çiftlikteki hiçbir kapı mandalının, hiçbir fermuarın ve hiçbir araştırma ekipmanının güvende olmadığı anlamına geliyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu, çiftlikteki hiçbir kapı mandalının, hiçbir fermuarın ve hiçbir araştırma ekipmanının güvende olmadığı anlamına geliyor</Text><BeginOffset>1079</BeginOffset><EndOffset>1201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yılımın bütçesindeki en büyük kalem kabloydu</Text><BeginOffset>1203</BeginOffset><EndOffset>1251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlk yılımın bütçesindeki en büyük kalem kabloydu</Text><BeginOffset>1203</BeginOffset><EndOffset>1251</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk deneyimiz için bu slaytta gördüğünüz kutuyu yaptık</Text><BeginOffset>1253</BeginOffset><EndOffset>1307</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk deneyimiz için bu slaytta gördüğünüz kutuyu yaptık</Text><BeginOffset>1253</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçindeki makarnaya ulaşmak için hayvanın bir ipi dişleriyle çekmesi ve ardından bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>1309</BeginOffset><EndOffset>1434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1336</BeginOffset><EndOffset>1340</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanın bir ipi dişleriyle çekmesi ve ardından bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>1341</BeginOffset><EndOffset>1434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçindeki makarnaya ulaşmak</Text><BeginOffset>1309</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1377</BeginOffset><EndOffset>1379</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanın bir ipi dişleriyle çekmesi</Text><BeginOffset>1341</BeginOffset><EndOffset>1376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ardından bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>1380</BeginOffset><EndOffset>1434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>1380</BeginOffset><EndOffset>1388</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanın bir ipi dişleriyle çekmesi</Text><BeginOffset>1341</BeginOffset><EndOffset>1376</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>1377</BeginOffset><EndOffset>1379</EndOffset></Span><Span><Text>bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>1389</BeginOffset><EndOffset>1434</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçindeki makarnaya ulaşmak için hayvanın bir ipi dişleriyle çekmesi ve ardından bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>1309</BeginOffset><EndOffset>1434</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, makarna; keçiler kuru makarna için her şeyi yaparlar</Text><BeginOffset>1436</BeginOffset><EndOffset>1494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evet, makarna; keçiler kuru makarna için her şeyi yaparlar</Text><BeginOffset>1436</BeginOffset><EndOffset>1494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunun haftalar alacağını düşünmüştüm</Text><BeginOffset>1496</BeginOffset><EndOffset>1536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben bunun haftalar alacağını düşünmüştüm</Text><BeginOffset>1496</BeginOffset><EndOffset>1536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu bir öğleden sonrada çözdü</Text><BeginOffset>1538</BeginOffset><EndOffset>1568</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Çoğu bir öğleden sonrada çözdü</Text><BeginOffset>1538</BeginOffset><EndOffset>1568</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesi, Zeytin adında yaşlı bir dişi, kutuyu devirip kapağın üzerinde zıplayarak deneyi sona erdirdi</Text><BeginOffset>1570</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>devirip</Text><BeginOffset>1619</BeginOffset><EndOffset>1626</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapağın üzerinde zıplayarak</Text><BeginOffset>1627</BeginOffset><EndOffset>1654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kutuyu devirip</Text><BeginOffset>1612</BeginOffset><EndOffset>1626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>zıplayarak</Text><BeginOffset>1644</BeginOffset><EndOffset>1654</EndOffset></Span></Conn>
    <Arg1><Span><Text>deneyi sona erdirdi</Text><BeginOffset>1655</BeginOffset><EndOffset>1674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kutuyu devirip kapağın üzerinde zıplayarak</Text><BeginOffset>1612</BeginOffset><EndOffset>1654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1676</BeginOffset><EndOffset>1678</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu bir öğleden sonrada çözdü. Bir tanesi, Zeytin adında yaşlı bir dişi, kutuyu devirip kapağın üzerinde zıplayarak deneyi sona erdirdi</Text><BeginOffset>1538</BeginOffset><EndOffset>1674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on ay sonra kutuyu geri getirdiğimizde hepsi çözümü hatırlıyordu, hem de bir dakikadan kısa bir sürede</Text><BeginOffset>1679</BeginOffset><EndOffset>1781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>getirdiğimizde</Text><BeginOffset>1703</BeginOffset><EndOffset>1717</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsi çözümü hatırlıyordu</Text><BeginOffset>1718</BeginOffset><EndOffset>1743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve on ay sonra kutuyu geri getirdiğimizde</Text><BeginOffset>1676</BeginOffset><EndOffset>1717</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>1745</BeginOffset><EndOffset>1751</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsi çözümü hatırlıyordu</Text><BeginOffset>1718</BeginOffset><EndOffset>1743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dakikadan kısa bir sürede</Text><BeginOffset>1752</BeginOffset><EndOffset>1781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ve on ay sonra kutuyu geri getirdiğimizde hepsi çözümü hatırlıyordu, hem de bir dakikadan kısa bir sürede</Text><BeginOffset>1676</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben geçen hafta değiştirdiğim şifremi hatırlamıyorum</Text><BeginOffset>1783</BeginOffset><EndOffset>1835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1837</BeginOffset><EndOffset>1840</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk deneyimiz için bu slaytta gördüğünüz kutuyu yaptık. İçindeki makarnaya ulaşmak için hayvanın bir ipi dişleriyle çekmesi ve ardından bir kolu burnuyla yukarı kaldırması gerekiyor. Evet, makarna; keçiler kuru makarna için her şeyi yaparlar. Ben bunun haftalar alacağını düşünmüştüm. Çoğu bir öğleden sonrada çözdü. Bir tanesi, Zeytin adında yaşlı bir dişi, kutuyu devirip kapağın üzerinde zıplayarak deneyi sona erdirdi. Ve on ay sonra kutuyu geri getirdiğimizde hepsi çözümü hatırlıyordu, hem de bir dakikadan kısa bir sürede</Text><BeginOffset>1253</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni asıl değiştiren şey bulmacalar değildi</Text><BeginOffset>1841</BeginOffset><EndOffset>1884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ama beni asıl değiştiren şey bulmacalar değildi</Text><BeginOffset>1837</BeginOffset><EndOffset>1884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her hayvanın boynuna, başka bir keçiye bir metreden fazla yaklaştığı her anı kaydeden küçük bir cihaz taktık</Text><BeginOffset>1886</BeginOffset><EndOffset>1994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her hayvanın boynuna, başka bir keçiye bir metreden fazla yaklaştığı her anı kaydeden küçük bir cihaz taktık</Text><BeginOffset>1886</BeginOffset><EndOffset>1994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte altı aylık verinin neye benzediği</Text><BeginOffset>1996</BeginOffset><EndOffset>2034</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte altı aylık verinin neye benzediği</Text><BeginOffset>1996</BeginOffset><EndOffset>2034</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her daire bir keçi ve çizgiler ne kadar kalınsa, iki hayvan o kadar çok birlikte vakit geçirmiş</Text><BeginOffset>2036</BeginOffset><EndOffset>2131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2055</BeginOffset><EndOffset>2057</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her daire bir keçi</Text><BeginOffset>2036</BeginOffset><EndOffset>2054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizgiler ne kadar kalınsa, iki hayvan o kadar çok birlikte vakit geçirmiş</Text><BeginOffset>2058</BeginOffset><EndOffset>2131</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalınsa</Text><BeginOffset>2076</BeginOffset><EndOffset>2083</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki hayvan o kadar çok birlikte vakit geçirmiş</Text><BeginOffset>2085</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve çizgiler ne kadar kalınsa</Text><BeginOffset>2055</BeginOffset><EndOffset>2083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her daire bir keçi ve çizgiler ne kadar kalınsa, iki hayvan o kadar çok birlikte vakit geçirmiş</Text><BeginOffset>2036</BeginOffset><EndOffset>2131</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir sürü sadece rastgele bir kalabalık olsaydı, burada gri bir yün yumağı görürdünüz</Text><BeginOffset>2133</BeginOffset><EndOffset>2222</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydı</Text><BeginOffset>2177</BeginOffset><EndOffset>2184</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada gri bir yün yumağı görürdünüz</Text><BeginOffset>2186</BeginOffset><EndOffset>2222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir sürü sadece rastgele bir kalabalık olsaydı</Text><BeginOffset>2133</BeginOffset><EndOffset>2184</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2224</BeginOffset><EndOffset>2236</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada gri bir yün yumağı görürdünüz</Text><BeginOffset>2186</BeginOffset><EndOffset>2222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çiftler, üçlüler ve küçük, kapalı klikler görüyorsunuz</Text><BeginOffset>2237</BeginOffset><EndOffset>2291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>2293</BeginOffset><EndOffset>2300</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine çiftler, üçlüler ve küçük, kapalı klikler görüyorsunuz</Text><BeginOffset>2224</BeginOffset><EndOffset>2291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, herhangi bir lise kantininin haritasından ayırt edilemez</Text><BeginOffset>2301</BeginOffset><EndOffset>2361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine çiftler, üçlüler ve küçük, kapalı klikler görüyorsunuz</Text><BeginOffset>2224</BeginOffset><EndOffset>2291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ üstteki şu iki noktaya bakın</Text><BeginOffset>2363</BeginOffset><EndOffset>2395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağ üstteki şu iki noktaya bakın</Text><BeginOffset>2363</BeginOffset><EndOffset>2395</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar Zeytin ve Düğme</Text><BeginOffset>2397</BeginOffset><EndOffset>2419</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar Zeytin ve Düğme</Text><BeginOffset>2397</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akraba değiller, aynı yaşta değiller ve farklı çiftliklerde doğmuşlar</Text><BeginOffset>2421</BeginOffset><EndOffset>2490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Akraba değiller</Text><BeginOffset>2421</BeginOffset><EndOffset>2436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı yaşta değiller</Text><BeginOffset>2438</BeginOffset><EndOffset>2457</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2458</BeginOffset><EndOffset>2460</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı yaşta değiller</Text><BeginOffset>2438</BeginOffset><EndOffset>2457</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farklı çiftliklerde doğmuşlar</Text><BeginOffset>2461</BeginOffset><EndOffset>2490</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>2492</BeginOffset><EndOffset>2499</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akraba değiller, aynı yaşta değiller ve farklı çiftliklerde doğmuşlar</Text><BeginOffset>2421</BeginOffset><EndOffset>2490</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedi yıl boyunca her gece sırt sırta uyudular</Text><BeginOffset>2500</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gene de yedi yıl boyunca her gece sırt sırta uyudular</Text><BeginOffset>2492</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sonbahar Düğme ayağındaki bir enfeksiyon yüzünden üç haftalığına kliniğe gitti</Text><BeginOffset>2547</BeginOffset><EndOffset>2629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bir sonbahar Düğme ayağındaki bir enfeksiyon yüzünden üç haftalığına kliniğe gitti</Text><BeginOffset>2547</BeginOffset><EndOffset>2629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zeytin o süre boyunca kapının yanında durdu, çok az yedi ve stres hormonları iki katına çıktı</Text><BeginOffset>2631</BeginOffset><EndOffset>2724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Zeytin o süre boyunca kapının yanında durdu</Text><BeginOffset>2631</BeginOffset><EndOffset>2674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok az yedi</Text><BeginOffset>2676</BeginOffset><EndOffset>2687</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2688</BeginOffset><EndOffset>2690</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok az yedi</Text><BeginOffset>2676</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>stres hormonları iki katına çıktı</Text><BeginOffset>2691</BeginOffset><EndOffset>2724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Zeytin o süre boyunca kapının yanında durdu, çok az yedi ve stres hormonları iki katına çıktı</Text><BeginOffset>2631</BeginOffset><EndOffset>2724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hoparlörden farklı keçilerin seslerini dinlettik</Text><BeginOffset>2726</BeginOffset><EndOffset>2778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ona hoparlörden farklı keçilerin seslerini dinlettik</Text><BeginOffset>2726</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğerlerine başını bile kaldırmadı, ama Düğme'nin sesini duyunca cevap verdi ve hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2780</BeginOffset><EndOffset>2893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2816</BeginOffset><EndOffset>2819</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diğerlerine başını bile kaldırmadı</Text><BeginOffset>2780</BeginOffset><EndOffset>2814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düğme'nin sesini duyunca cevap verdi ve hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2820</BeginOffset><EndOffset>2893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>duyunca</Text><BeginOffset>2837</BeginOffset><EndOffset>2844</EndOffset></Span></Conn>
    <Arg1><Span><Text>cevap verdi ve hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2845</BeginOffset><EndOffset>2893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama Düğme'nin sesini duyunca</Text><BeginOffset>2816</BeginOffset><EndOffset>2844</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2857</BeginOffset><EndOffset>2859</EndOffset></Span></Conn>
    <Arg1><Span><Text>cevap verdi</Text><BeginOffset>2845</BeginOffset><EndOffset>2856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2860</BeginOffset><EndOffset>2893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ama Düğme'nin sesini duyunca cevap verdi ve hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2816</BeginOffset><EndOffset>2893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O deneyi bir daha yapmadık</Text><BeginOffset>2895</BeginOffset><EndOffset>2921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O deneyi bir daha yapmadık</Text><BeginOffset>2895</BeginOffset><EndOffset>2921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilim insanları olarak bize bu tür şeyler için "tercihli sosyal yakınlık" gibi terimler kullanmamız öğretilir</Text><BeginOffset>2923</BeginOffset><EndOffset>3032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>3052</BeginOffset><EndOffset>3054</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilim insanları olarak bize bu tür şeyler için "tercihli sosyal yakınlık" gibi terimler kullanmamız öğretilir</Text><BeginOffset>2923</BeginOffset><EndOffset>3032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makalelerimde ben</Text><BeginOffset>3034</BeginOffset><EndOffset>3051</EndOffset></Span><Span><Text>öyle yazıyorum</Text><BeginOffset>3055</BeginOffset><EndOffset>3069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3071</BeginOffset><EndOffset>3074</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makalelerimde ben de öyle yazıyorum</Text><BeginOffset>3034</BeginOffset><EndOffset>3069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burada biz bizeyiz, o yüzden kelimeyi söyleyeceğim: onlar arkadaştı</Text><BeginOffset>3075</BeginOffset><EndOffset>3142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>3095</BeginOffset><EndOffset>3103</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama burada biz bizeyiz</Text><BeginOffset>3071</BeginOffset><EndOffset>3093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kelimeyi söyleyeceğim</Text><BeginOffset>3104</BeginOffset><EndOffset>3125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>o yüzden kelimeyi söyleyeceğim</Text><BeginOffset>3095</BeginOffset><EndOffset>3125</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar arkadaştı</Text><BeginOffset>3127</BeginOffset><EndOffset>3142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>onlar arkadaştı</Text><BeginOffset>3127</BeginOffset><EndOffset>3142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden önemli</Text><BeginOffset>3144</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>3147</BeginOffset><EndOffset>3152</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada yaklaşık bir milyar keçi var ve büyük çiftliklerde onları birkaç ayda bir ağırlıklarına ya da süt verimlerine göre yeniden gruplandırıyoruz</Text><BeginOffset>3161</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden önemli</Text><BeginOffset>3144</BeginOffset><EndOffset>3159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3198</BeginOffset><EndOffset>3200</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada yaklaşık bir milyar keçi var</Text><BeginOffset>3161</BeginOffset><EndOffset>3197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük çiftliklerde onları birkaç ayda bir ağırlıklarına ya da süt verimlerine göre yeniden gruplandırıyoruz</Text><BeginOffset>3201</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>3310</BeginOffset><EndOffset>3314</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve büyük çiftliklerde onları birkaç ayda bir ağırlıklarına ya da süt verimlerine göre yeniden gruplandırıyoruz</Text><BeginOffset>3198</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her mevsim, tanıdıkları herkesi ellerinden alıp onları bir oda dolusu yabancının içine koyuyoruz</Text><BeginOffset>3315</BeginOffset><EndOffset>3411</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>3358</BeginOffset><EndOffset>3362</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları bir oda dolusu yabancının içine koyuyoruz</Text><BeginOffset>3363</BeginOffset><EndOffset>3411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani her mevsim, tanıdıkları herkesi ellerinden alıp</Text><BeginOffset>3310</BeginOffset><EndOffset>3362</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>yol açıyor</Text><BeginOffset>3481</BeginOffset><EndOffset>3491</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani her mevsim, tanıdıkları herkesi ellerinden alıp onları bir oda dolusu yabancının içine koyuyoruz</Text><BeginOffset>3310</BeginOffset><EndOffset>3411</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, kavgalara, yaralanmalara ve haftalarca süren bir verim düşüşüne yol açıyor</Text><BeginOffset>3413</BeginOffset><EndOffset>3491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu, kavgalara, yaralanmalara ve haftalarca süren bir verim düşüşüne yol açıyor</Text><BeginOffset>3413</BeginOffset><EndOffset>3491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz on iki çiftçiden çok küçük bir değişiklik istedik</Text><BeginOffset>3493</BeginOffset><EndOffset>3546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz on iki çiftçiden çok küçük bir değişiklik istedik</Text><BeginOffset>3493</BeginOffset><EndOffset>3546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvanları taşırken her birini en yakın arkadaşıyla birlikte taşıyacaklardı</Text><BeginOffset>3548</BeginOffset><EndOffset>3623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>taşırken</Text><BeginOffset>3559</BeginOffset><EndOffset>3567</EndOffset></Span></Conn>
    <Arg1><Span><Text>her birini en yakın arkadaşıyla birlikte taşıyacaklardı</Text><BeginOffset>3568</BeginOffset><EndOffset>3623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvanları taşırken</Text><BeginOffset>3548</BeginOffset><EndOffset>3567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç</Text><BeginOffset>3625</BeginOffset><EndOffset>3630</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz on iki çiftçiden çok küçük bir değişiklik istedik. Hayvanları taşırken her birini en yakın arkadaşıyla birlikte taşıyacaklardı</Text><BeginOffset>3493</BeginOffset><EndOffset>3623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzde kırk daha az yaralanma ve yüzde altı daha fazla süt oldu</Text><BeginOffset>3632</BeginOffset><EndOffset>3694</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3696</BeginOffset><EndOffset>3698</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç, yüzde kırk daha az yaralanma ve yüzde altı daha fazla süt oldu</Text><BeginOffset>3625</BeginOffset><EndOffset>3694</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun maliyeti tam olarak sıfırdı</Text><BeginOffset>3699</BeginOffset><EndOffset>3732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz on iki çiftçiden çok küçük bir değişiklik istedik. Hayvanları taşırken her birini en yakın arkadaşıyla birlikte taşıyacaklardı. Sonuç, yüzde kırk daha az yaralanma ve yüzde altı daha fazla süt oldu. Ve bunun maliyeti tam olarak sıfırdı</Text><BeginOffset>3493</BeginOffset><EndOffset>3732</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiftçilere kimin kiminle arkadaş olduğunu göstermek için o pahalı tasmalarımı ve renkli grafiklerimi götürmüştüm</Text><BeginOffset>3734</BeginOffset><EndOffset>3846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3786</BeginOffset><EndOffset>3790</EndOffset></Span></Conn>
    <Arg1><Span><Text>o pahalı tasmalarımı ve renkli grafiklerimi götürmüştüm</Text><BeginOffset>3791</BeginOffset><EndOffset>3846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiftçilere kimin kiminle arkadaş olduğunu göstermek</Text><BeginOffset>3734</BeginOffset><EndOffset>3785</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Çiftçilere kimin kiminle arkadaş olduğunu göstermek için o pahalı tasmalarımı ve renkli grafiklerimi götürmüştüm</Text><BeginOffset>3734</BeginOffset><EndOffset>3846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Seksen yaşında bir kadın ekrana şöyle bir baktı ve "Şu ikisini yanlış yapmışsın, onlar nisanda küstü" dedi</Text><BeginOffset>3848</BeginOffset><EndOffset>3954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3896</BeginOffset><EndOffset>3898</EndOffset></Span></Conn>
    <Arg1><Span><Text>Seksen yaşında bir kadın ekrana şöyle bir baktı</Text><BeginOffset>3848</BeginOffset><EndOffset>3895</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu ikisini yanlış yapmışsın, onlar nisanda küstü" dedi</Text><BeginOffset>3900</BeginOffset><EndOffset>3954</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Seksen yaşında bir kadın ekrana şöyle bir baktı ve "Şu ikisini yanlış yapmışsın, onlar nisanda küstü" dedi</Text><BeginOffset>3848</BeginOffset><EndOffset>3954</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Verileri kontrol ettim</Text><BeginOffset>3956</BeginOffset><EndOffset>3978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Verileri kontrol ettim</Text><BeginOffset>3956</BeginOffset><EndOffset>3978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haklıydı</Text><BeginOffset>3980</BeginOffset><EndOffset>3988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Haklıydı</Text><BeginOffset>3980</BeginOffset><EndOffset>3988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zekâyı ve sevgiyi uzak ormanlarda, okyanusların dibinde, hatta başka gezegenlerde arıyoruz ve aramaya devam etmeliyiz</Text><BeginOffset>4003</BeginOffset><EndOffset>4120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4094</BeginOffset><EndOffset>4096</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zekâyı ve sevgiyi uzak ormanlarda, okyanusların dibinde, hatta başka gezegenlerde arıyoruz</Text><BeginOffset>4003</BeginOffset><EndOffset>4093</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aramaya devam etmeliyiz</Text><BeginOffset>4097</BeginOffset><EndOffset>4120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>4122</BeginOffset><EndOffset>4125</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zekâyı ve sevgiyi uzak ormanlarda, okyanusların dibinde, hatta başka gezegenlerde arıyoruz ve aramaya devam etmeliyiz</Text><BeginOffset>4003</BeginOffset><EndOffset>4120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kısmı on bin yıldır arka bahçemizde duruyor ve çamaşırlarımızı yiyor</Text><BeginOffset>4126</BeginOffset><EndOffset>4198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>4174</BeginOffset><EndOffset>4176</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bir kısmı on bin yıldır arka bahçemizde duruyor</Text><BeginOffset>4122</BeginOffset><EndOffset>4173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamaşırlarımızı yiyor</Text><BeginOffset>4177</BeginOffset><EndOffset>4198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama bir kısmı on bin yıldır arka bahçemizde duruyor ve çamaşırlarımızı yiyor</Text><BeginOffset>4122</BeginOffset><EndOffset>4198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4200</BeginOffset><EndOffset>4215</EndOffset></Span></Arg2>
  </Relation>
</Document>
