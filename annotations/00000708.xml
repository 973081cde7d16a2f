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
    <Arg2><Span><Text>İlk deneyimiz için bu slaytta gördüğünüz kutuyu yaptık</Text><BeginOffset>858</BeginOffset><EndOffset>912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk deneyimiz için bu slaytta gördüğünüz kutuyu yaptık</Text><BeginOffset>858</BeginOffset><EndOffset>912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçindeki makarnaya ulaşmak için hayvanın bir ipi dişleriyle çekmesi ve ardından bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>914</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>941</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanın bir ipi dişleriyle çekmesi ve ardından bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>946</BeginOffset><EndOffset>1039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçindeki makarnaya ulaşmak</Text><BeginOffset>914</BeginOffset><EndOffset>940</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>982</BeginOffset><EndOffset>984</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanın bir ipi dişleriyle çekmesi</Text><BeginOffset>946</BeginOffset><EndOffset>981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ardından bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>985</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>985</BeginOffset><EndOffset>993</EndOffset></Span></Conn>
    <Arg1><Span><Text>hayvanın bir ipi dişleriyle çekmesi</Text><BeginOffset>946</BeginOffset><EndOffset>981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>982</BeginOffset><EndOffset>984</EndOffset></Span><Span><Text>bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>994</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçindeki makarnaya ulaşmak için hayvanın bir ipi dişleriyle çekmesi ve ardından bir kolu burnuyla yukarı kaldırması gerekiyor</Text><BeginOffset>914</BeginOffset><EndOffset>1039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, makarna; keçiler kuru makarna için her şeyi yaparlar</Text><BeginOffset>1041</BeginOffset><EndOffset>1099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evet, makarna; keçiler kuru makarna için her şeyi yaparlar</Text><BeginOffset>1041</BeginOffset><EndOffset>1099</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunun haftalar alacağını düşünmüştüm</Text><BeginOffset>1101</BeginOffset><EndOffset>1141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben bunun haftalar alacağını düşünmüştüm</Text><BeginOffset>1101</BeginOffset><EndOffset>1141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu bir öğleden sonrada çözdü</Text><BeginOffset>1143</BeginOffset><EndOffset>1173</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Çoğu bir öğleden sonrada çözdü</Text><BeginOffset>1143</BeginOffset><EndOffset>1173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesi, Zeytin adında yaşlı bir dişi, kutuyu devirip kapağın üzerinde zıplayarak deneyi sona erdirdi</Text><BeginOffset>1175</BeginOffset><EndOffset>1279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>devirip</Text><BeginOffset>1224</BeginOffset><EndOffset>1231</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapağın üzerinde zıplayarak</Text><BeginOffset>1232</BeginOffset><EndOffset>1259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesi, Zeytin adında yaşlı bir dişi, kutuyu devirip</Text><BeginOffset>1175</BeginOffset><EndOffset>1231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>zıplayarak</Text><BeginOffset>1249</BeginOffset><EndOffset>1259</EndOffset></Span></Conn>
    <Arg1><Span><Text>deneyi sona erdirdi</Text><BeginOffset>1260</BeginOffset><EndOffset>1279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesi, Zeytin adında yaşlı bir dişi, kutuyu devirip kapağın üzerinde zıplayarak</Text><BeginOffset>1175</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1281</BeginOffset><EndOffset>1283</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu bir öğleden sonrada çözdü. Bir tanesi, Zeytin adında yaşlı bir dişi, kutuyu devirip kapağın üzerinde zıplayarak deneyi sona erdirdi</Text><BeginOffset>1143</BeginOffset><EndOffset>1279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on ay sonra kutuyu geri getirdiğimizde hepsi çözümü hatırlıyordu, hem de bir dakikadan kısa bir sürede</Text><BeginOffset>1284</BeginOffset><EndOffset>1386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>getirdiğimizde</Text><BeginOffset>1308</BeginOffset><EndOffset>1322</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsi çözümü hatırlıyordu</Text><BeginOffset>1323</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve on ay sonra kutuyu geri getirdiğimizde</Text><BeginOffset>1281</BeginOffset><EndOffset>1322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>1350</BeginOffset><EndOffset>1356</EndOffset></Span></Conn>
    <Arg1><Span><Text>hepsi çözümü hatırlıyordu</Text><BeginOffset>1323</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir dakikadan kısa bir sürede</Text><BeginOffset>1357</BeginOffset><EndOffset>1386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ve on ay sonra kutuyu geri getirdiğimizde hepsi çözümü hatırlıyordu, hem de bir dakikadan kısa bir sürede</Text><BeginOffset>1281</BeginOffset><EndOffset>1386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben geçen hafta değiştirdiğim şifremi hatırlamıyorum</Text><BeginOffset>1388</BeginOffset><EndOffset>1440</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1442</BeginOffset><EndOffset>1445</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk deneyimiz için bu slaytta gördüğünüz kutuyu yaptık. İçindeki makarnaya ulaşmak için hayvanın bir ipi dişleriyle çekmesi ve ardından bir kolu burnuyla yukarı kaldırması gerekiyor. Evet, makarna; keçiler kuru makarna için her şeyi yaparlar. Ben bunun haftalar alacağını düşünmüştüm. Çoğu bir öğleden sonrada çözdü. Bir tanesi, Zeytin adında yaşlı bir dişi, kutuyu devirip kapağın üzerinde zıplayarak deneyi sona erdirdi. Ve on ay sonra kutuyu geri getirdiğimizde hepsi çözümü hatırlıyordu, hem de bir dakikadan kısa bir sürede</Text><BeginOffset>858</BeginOffset><EndOffset>1386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni asıl değiştiren şey bulmacalar değildi</Text><BeginOffset>1446</BeginOffset><EndOffset>1489</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ama beni asıl değiştiren şey bulmacalar değildi</Text><BeginOffset>1442</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her hayvanın boynuna, başka bir keçiye bir metreden fazla yaklaştığı her anı kaydeden küçük bir cihaz taktık</Text><BeginOffset>1491</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her hayvanın boynuna, başka bir keçiye bir metreden fazla yaklaştığı her anı kaydeden küçük bir cihaz taktık</Text><BeginOffset>1491</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte altı aylık verinin neye benzediği</Text><BeginOffset>1601</BeginOffset><EndOffset>1639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte altı aylık verinin neye benzediği</Text><BeginOffset>1601</BeginOffset><EndOffset>1639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her daire bir keçi ve çizgiler ne kadar kalınsa, iki hayvan o kadar çok birlikte vakit geçirmiş</Text><BeginOffset>1641</BeginOffset><EndOffset>1736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1660</BeginOffset><EndOffset>1662</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her daire bir keçi</Text><BeginOffset>1641</BeginOffset><EndOffset>1659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çizgiler ne kadar kalınsa, iki hayvan o kadar çok birlikte vakit geçirmiş</Text><BeginOffset>1663</BeginOffset><EndOffset>1736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalınsa</Text><BeginOffset>1681</BeginOffset><EndOffset>1688</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki hayvan o kadar çok birlikte vakit geçirmiş</Text><BeginOffset>1690</BeginOffset><EndOffset>1736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve çizgiler ne kadar kalınsa</Text><BeginOffset>1660</BeginOffset><EndOffset>1688</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her daire bir keçi ve çizgiler ne kadar kalınsa, iki hayvan o kadar çok birlikte vakit geçirmiş</Text><BeginOffset>1641</BeginOffset><EndOffset>1736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir sürü sadece rastgele bir kalabalık olsaydı, burada gri bir yün yumağı görürdünüz</Text><BeginOffset>1738</BeginOffset><EndOffset>1827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydı</Text><BeginOffset>1782</BeginOffset><EndOffset>1789</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada gri bir yün yumağı görürdünüz</Text><BeginOffset>1791</BeginOffset><EndOffset>1827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir sürü sadece rastgele bir kalabalık olsaydı</Text><BeginOffset>1738</BeginOffset><EndOffset>1789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>1829</BeginOffset><EndOffset>1841</EndOffset></Span></Conn>
    <Arg1><Span><Text>burada gri bir yün yumağı görürdünüz</Text><BeginOffset>1791</BeginOffset><EndOffset>1827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çiftler, üçlüler ve küçük, kapalı klikler görüyorsunuz</Text><BeginOffset>1842</BeginOffset><EndOffset>1896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1898</BeginOffset><EndOffset>1905</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine çiftler, üçlüler ve küçük, kapalı klikler görüyorsunuz</Text><BeginOffset>1829</BeginOffset><EndOffset>1896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu, herhangi bir lise kantininin haritasından ayırt edilemez</Text><BeginOffset>1906</BeginOffset><EndOffset>1966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine çiftler, üçlüler ve küçük, kapalı klikler görüyorsunuz</Text><BeginOffset>1829</BeginOffset><EndOffset>1896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ üstteki şu iki noktaya bakın</Text><BeginOffset>1968</BeginOffset><EndOffset>2000</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sağ üstteki şu iki noktaya bakın</Text><BeginOffset>1968</BeginOffset><EndOffset>2000</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar Zeytin ve Düğme</Text><BeginOffset>2002</BeginOffset><EndOffset>2024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar Zeytin ve Düğme</Text><BeginOffset>2002</BeginOffset><EndOffset>2024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akraba değiller, aynı yaşta değiller ve farklı çiftliklerde doğmuşlar</Text><BeginOffset>2026</BeginOffset><EndOffset>2095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Akraba değiller</Text><BeginOffset>2026</BeginOffset><EndOffset>2041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı yaşta değiller</Text><BeginOffset>2043</BeginOffset><EndOffset>2062</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2063</BeginOffset><EndOffset>2065</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı yaşta değiller</Text><BeginOffset>2043</BeginOffset><EndOffset>2062</EndOffset></Span></Arg1>
    <Arg2><Span><Text>farklı çiftliklerde doğmuşlar</Text><BeginOffset>2066</BeginOffset><EndOffset>2095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>2097</BeginOffset><EndOffset>2104</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akraba değiller, aynı yaşta değiller ve farklı çiftliklerde doğmuşlar</Text><BeginOffset>2026</BeginOffset><EndOffset>2095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedi yıl boyunca her gece sırt sırta uyudular</Text><BeginOffset>2105</BeginOffset><EndOffset>2150</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gene de yedi yıl boyunca her gece sırt sırta uyudular</Text><BeginOffset>2097</BeginOffset><EndOffset>2150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sonbahar Düğme ayağındaki bir enfeksiyon yüzünden üç haftalığına kliniğe gitti</Text><BeginOffset>2152</BeginOffset><EndOffset>2234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bir sonbahar Düğme ayağındaki bir enfeksiyon yüzünden üç haftalığına kliniğe gitti</Text><BeginOffset>2152</BeginOffset><EndOffset>2234</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zeytin o süre boyunca kapının yanında durdu, çok az yedi ve stres hormonları iki katına çıktı</Text><BeginOffset>2236</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Zeytin o süre boyunca kapının yanında durdu</Text><BeginOffset>2236</BeginOffset><EndOffset>2279</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok az yedi</Text><BeginOffset>2281</BeginOffset><EndOffset>2292</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2293</BeginOffset><EndOffset>2295</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok az yedi</Text><BeginOffset>2281</BeginOffset><EndOffset>2292</EndOffset></Span></Arg1>
    <Arg2><Span><Text>stres hormonları iki katına çıktı</Text><BeginOffset>2296</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Zeytin o süre boyunca kapının yanında durdu, çok az yedi ve stres hormonları iki katına çıktı</Text><BeginOffset>2236</BeginOffset><EndOffset>2329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona hoparlörden farklı keçilerin seslerini dinlettik</Text><BeginOffset>2331</BeginOffset><EndOffset>2383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ona hoparlörden farklı keçilerin seslerini dinlettik</Text><BeginOffset>2331</BeginOffset><EndOffset>2383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğerlerine başını bile kaldırmadı, ama Düğme'nin sesini duyunca cevap verdi ve hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2385</BeginOffset><EndOffset>2498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2421</BeginOffset><EndOffset>2424</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diğerlerine başını bile kaldırmadı</Text><BeginOffset>2385</BeginOffset><EndOffset>2419</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düğme'nin sesini duyunca cevap verdi ve hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2425</BeginOffset><EndOffset>2498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>duyunca</Text><BeginOffset>2442</BeginOffset><EndOffset>2449</EndOffset></Span></Conn>
    <Arg1><Span><Text>cevap verdi ve hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2450</BeginOffset><EndOffset>2498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ama Düğme'nin sesini duyunca</Text><BeginOffset>2421</BeginOffset><EndOffset>2449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2462</BeginOffset><EndOffset>2464</EndOffset></Span></Conn>
    <Arg1><Span><Text>cevap verdi</Text><BeginOffset>2450</BeginOffset><EndOffset>2461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2465</BeginOffset><EndOffset>2498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ama Düğme'nin sesini duyunca cevap verdi ve hoparlörün arkasına bakmaya gitti</Text><BeginOffset>2421</BeginOffset><EndOffset>2498</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O deneyi bir daha yapmadık</Text><BeginOffset>2500</BeginOffset><EndOffset>2526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O deneyi bir daha yapmadık</Text><BeginOffset>2500</BeginOffset><EndOffset>2526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilim insanları olarak bize bu tür şeyler için "tercihli sosyal yakınlık" gibi terimler kullanmamız öğretilir</Text><BeginOffset>2528</BeginOffset><EndOffset>2637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2657</BeginOffset><EndOffset>2659</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilim insanları olarak bize bu tür şeyler için "tercihli sosyal yakınlık" gibi terimler kullanmamız öğretilir</Text><BeginOffset>2528</BeginOffset><EndOffset>2637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makalelerimde ben</Text><BeginOffset>2639</BeginOffset><EndOffset>2656</EndOffset></Span><Span><Text>öyle yazıyorum</Text><BeginOffset>2660</BeginOffset><EndOffset>2674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2676</BeginOffset><EndOffset>2679</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makalelerimde ben de öyle yazıyorum</Text><BeginOffset>2639</BeginOffset><EndOffset>2674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>burada biz bizeyiz, o yüzden kelimeyi söyleyeceğim: onlar arkadaştı</Text><BeginOffset>2680</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="ALTLEX">
    <Conn><Span><Text>o yüzden</Text><BeginOffset>2700</BeginOffset><EndOffset>2708</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama burada biz bizeyiz</Text><BeginOffset>2676</BeginOffset><EndOffset>2698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kelimeyi söyleyeceğim</Text><BeginOffset>2709</BeginOffset><EndOffset>2730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>o yüzden kelimeyi söyleyeceğim</Text><BeginOffset>2700</BeginOffset><EndOffset>2730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlar arkadaştı</Text><BeginOffset>2732</BeginOffset><EndOffset>2747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>onlar arkadaştı</Text><BeginOffset>2732</BeginOffset><EndOffset>2747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden önemli</Text><BeginOffset>2749</BeginOffset><EndOffset>2764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>2752</BeginOffset><EndOffset>2757</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada yaklaşık bir milyar keçi var ve büyük çiftliklerde onları birkaç ayda bir ağırlıklarına ya da süt verimlerine göre yeniden gruplandırıyoruz</Text><BeginOffset>2766</BeginOffset><EndOffset>2913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu neden önemli</Text><BeginOffset>2749</BeginOffset><EndOffset>2764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2803</BeginOffset><EndOffset>2805</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dünyada yaklaşık bir milyar keçi var</Text><BeginOffset>2766</BeginOffset><EndOffset>2802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük çiftliklerde onları birkaç ayda bir ağırlıklarına ya da süt verimlerine göre yeniden gruplandırıyoruz</Text><BeginOffset>2806</BeginOffset><EndOffset>2913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>2915</BeginOffset><EndOffset>2919</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve büyük çiftliklerde onları birkaç ayda bir ağırlıklarına ya da süt verimlerine göre yeniden gruplandırıyoruz</Text><BeginOffset>2803</BeginOffset><EndOffset>2913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her mevsim, tanıdıkları herkesi ellerinden alıp onları bir oda dolusu yabancının içine koyuyoruz</Text><BeginOffset>2920</BeginOffset><EndOffset>3016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>2963</BeginOffset><EndOffset>2967</EndOffset></Span></Conn>
    <Arg1><Span><Text>onları bir oda dolusu yabancının içine koyuyoruz</Text><BeginOffset>2968</BeginOffset><EndOffset>3016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani her mevsim, tanıdıkları herkesi ellerinden alıp</Text><BeginOffset>2915</BeginOffset><EndOffset>2967</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>yol açıyor</Text><BeginOffset>3086</BeginOffset><EndOffset>3096</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani her mevsim, tanıdıkları herkesi ellerinden alıp onları bir oda dolusu yabancının içine koyuyoruz</Text><BeginOffset>2915</BeginOffset><EndOffset>3016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, kavgalara, yaralanmalara ve haftalarca süren bir verim düşüşüne yol açıyor</Text><BeginOffset>3018</BeginOffset><EndOffset>3096</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu, kavgalara, yaralanmalara ve haftalarca süren bir verim düşüşüne yol açıyor</Text><BeginOffset>3018</BeginOffset><EndOffset>3096</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz on iki çiftçiden çok küçük bir değişiklik istedik</Text><BeginOffset>3098</BeginOffset><EndOffset>3151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biz on iki çiftçiden çok küçük bir değişiklik istedik</Text><BeginOffset>3098</BeginOffset><EndOffset>3151</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvanları taşırken her birini en yakın arkadaşıyla birlikte taşıyacaklardı</Text><BeginOffset>3153</BeginOffset><EndOffset>3228</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>taşırken</Text><BeginOffset>3164</BeginOffset><EndOffset>3172</EndOffset></Span></Conn>
    <Arg1><Span><Text>her birini en yakın arkadaşıyla birlikte taşıyacaklardı</Text><BeginOffset>3173</BeginOffset><EndOffset>3228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayvanları taşırken</Text><BeginOffset>3153</BeginOffset><EndOffset>3172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç</Text><BeginOffset>3230</BeginOffset><EndOffset>3235</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz on iki çiftçiden çok küçük bir değişiklik istedik. Hayvanları taşırken her birini en yakın arkadaşıyla birlikte taşıyacaklardı</Text><BeginOffset>3098</BeginOffset><EndOffset>3228</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzde kırk daha az yaralanma ve yüzde altı daha fazla süt oldu</Text><BeginOffset>3237</BeginOffset><EndOffset>3299</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3301</BeginOffset><EndOffset>3303</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonuç, yüzde kırk daha az yaralanma ve yüzde altı daha fazla süt oldu</Text><BeginOffset>3230</BeginOffset><EndOffset>3299</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun maliyeti tam olarak sıfırdı</Text><BeginOffset>3304</BeginOffset><EndOffset>3337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz on iki çiftçiden çok küçük bir değişiklik istedik. Hayvanları taşırken her birini en yakın arkadaşıyla birlikte taşıyacaklardı. Sonuç, yüzde kırk daha az yaralanma ve yüzde altı daha fazla süt oldu. Ve bunun maliyeti tam olarak sıfırdı</Text><BeginOffset>3098</BeginOffset><EndOffset>3337</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiftçilere kimin kiminle arkadaş olduğunu göstermek için o pahalı tasmalarımı ve renkli grafiklerimi götürmüştüm</Text><BeginOffset>3339</BeginOffset><EndOffset>3451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3391</BeginOffset><EndOffset>3395</EndOffset></Span></Conn>
    <Arg1><Span><Text>o pahalı tasmalarımı ve renkli grafiklerimi götürmüştüm</Text><BeginOffset>3396</BeginOffset><EndOffset>3451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çiftçilere kimin kiminle arkadaş olduğunu göstermek</Text><BeginOffset>3339</BeginOffset><EndOffset>3390</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Çiftçilere kimin kiminle arkadaş olduğunu göstermek için o pahalı tasmalarımı ve renkli grafiklerimi götürmüştüm</Text><BeginOffset>3339</BeginOffset><EndOffset>3451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Seksen yaşında bir kadın ekrana şöyle bir baktı ve "Şu ikisini yanlış yapmışsın, onlar nisanda küstü" dedi</Text><BeginOffset>3453</BeginOffset><EndOffset>3559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3501</BeginOffset><EndOffset>3503</EndOffset></Span></Conn>
    <Arg1><Span><Text>Seksen yaşında bir kadın ekrana şöyle bir baktı</Text><BeginOffset>3453</BeginOffset><EndOffset>3500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu ikisini yanlış yapmışsın, onlar nisanda küstü" dedi</Text><BeginOffset>3505</BeginOffset><EndOffset>3559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Seksen yaşında bir kadın ekrana şöyle bir baktı ve "Şu ikisini yanlış yapmışsın, onlar nisanda küstü" dedi</Text><BeginOffset>3453</BeginOffset><EndOffset>3559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Verileri kontrol ettim</Text><BeginOffset>3561</BeginOffset><EndOffset>3583</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Verileri kontrol ettim</Text><BeginOffset>3561</BeginOffset><EndOffset>3583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haklıydı</Text><BeginOffset>3585</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Haklıydı</Text><BeginOffset>3585</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zekâyı ve sevgiyi uzak ormanlarda, okyanusların dibinde, hatta başka gezegenlerde arıyoruz ve aramaya devam etmeliyiz</Text><BeginOffset>3608</BeginOffset><EndOffset>3725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3699</BeginOffset><EndOffset>3701</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zekâyı ve sevgiyi uzak ormanlarda, okyanusların dibinde, hatta başka gezegenlerde arıyoruz</Text><BeginOffset>3608</BeginOffset><EndOffset>3698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aramaya devam etmeliyiz</Text><BeginOffset>3702</BeginOffset><EndOffset>3725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3727</BeginOffset><EndOffset>3730</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zekâyı ve sevgiyi uzak ormanlarda, okyanusların dibinde, hatta başka gezegenlerde arıyoruz ve aramaya devam etmeliyiz</Text><BeginOffset>3608</BeginOffset><EndOffset>3725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kısmı on bin yıldır arka bahçemizde duruyor ve çamaşırlarımızı yiyor</Text><BeginOffset>3731</BeginOffset><EndOffset>3803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3779</BeginOffset><EndOffset>3781</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bir kısmı on bin yıldır arka bahçemizde duruyor</Text><BeginOffset>3727</BeginOffset><EndOffset>3778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamaşırlarımızı yiyor</Text><BeginOffset>3782</BeginOffset><EndOffset>3803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama bir kısmı on bin yıldır arka bahçemizde duruyor ve çamaşırlarımızı yiyor</Text><BeginOffset>3727</BeginOffset><EndOffset>3803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3805</BeginOffset><EndOffset>3820</EndOffset></Span></Arg2>
  </Relation>
</Document>
