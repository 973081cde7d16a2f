<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çalışıyorsanız</Text><BeginOffset>66</BeginOffset><EndOffset>80</EndOffset></Span></Conn>
    <Arg1><Span><Text>hangi hayvanın bağış topladığını çok çabuk öğrenirsiniz</Text><BeginOffset>82</BeginOffset><EndOffset>137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir doğa koruma derneğinde çalışıyorsanız</Text><BeginOffset>39</BeginOffset><EndOffset>80</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir doğa koruma derneğinde çalışıyorsanız, hangi hayvanın bağış topladığını çok çabuk öğrenirsiniz</Text><BeginOffset>39</BeginOffset><EndOffset>137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük gözler, yuvarlak kulaklar ve yumuşak tüyler her zaman işe yarar</Text><BeginOffset>139</BeginOffset><EndOffset>208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>210</BeginOffset><EndOffset>212</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyük gözler, yuvarlak kulaklar ve yumuşak tüyler her zaman işe yarar</Text><BeginOffset>139</BeginOffset><EndOffset>208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonra benim hayvanım var</Text><BeginOffset>213</BeginOffset><EndOffset>237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve sonra benim hayvanım var</Text><BeginOffset>210</BeginOffset><EndOffset>237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kafası kel, boynu buruşuk ve serinlemek için kendi bacaklarına işiyor</Text><BeginOffset>239</BeginOffset><EndOffset>308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>265</BeginOffset><EndOffset>267</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kafası kel, boynu buruşuk</Text><BeginOffset>239</BeginOffset><EndOffset>264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>serinlemek için kendi bacaklarına işiyor</Text><BeginOffset>268</BeginOffset><EndOffset>308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>279</BeginOffset><EndOffset>283</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi bacaklarına işiyor</Text><BeginOffset>284</BeginOffset><EndOffset>308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve serinlemek</Text><BeginOffset>265</BeginOffset><EndOffset>278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kafası kel, boynu buruşuk ve serinlemek için kendi bacaklarına işiyor</Text><BeginOffset>239</BeginOffset><EndOffset>308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizgi filmlerde her zaman kötü adamdır; sevmediğimiz avukatlara ve yatırımcılara onun adını veririz</Text><BeginOffset>310</BeginOffset><EndOffset>409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çizgi filmlerde her zaman kötü adamdır</Text><BeginOffset>310</BeginOffset><EndOffset>348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sevmediğimiz avukatlara ve yatırımcılara onun adını veririz</Text><BeginOffset>350</BeginOffset><EndOffset>409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>411</BeginOffset><EndOffset>414</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çizgi filmlerde her zaman kötü adamdır; sevmediğimiz avukatlara ve yatırımcılara onun adını veririz</Text><BeginOffset>310</BeginOffset><EndOffset>409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önümüzdeki on dakika içinde sizi, bu kuşun dünyadaki en önemli halk sağlığı çalışanlarından biri olduğuna ikna etmeye çalışacağım</Text><BeginOffset>415</BeginOffset><EndOffset>544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama önümüzdeki on dakika içinde sizi, bu kuşun dünyadaki en önemli halk sağlığı çalışanlarından biri olduğuna ikna etmeye çalışacağım</Text><BeginOffset>411</BeginOffset><EndOffset>544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yemek yemiş olanlardan şimdiden özür dileyerek kısa bir video göstereceğim</Text><BeginOffset>546</BeginOffset><EndOffset>620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dileyerek</Text><BeginOffset>583</BeginOffset><EndOffset>592</EndOffset></Span></Conn>
    <Arg1><Span><Text>kısa bir video göstereceğim</Text><BeginOffset>593</BeginOffset><EndOffset>620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yemek yemiş olanlardan şimdiden özür dileyerek</Text><BeginOffset>546</BeginOffset><EndOffset>592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>kısa bir video göstereceğim</Text><BeginOffset>593</BeginOffset><EndOffset>620</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, sabah saat dokuzda bir yaylada ölmüş olan dört yüz kiloluk bir inektir</Text><BeginOffset>622</BeginOffset><EndOffset>696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu, sabah saat dokuzda bir yaylada ölmüş olan dört yüz kiloluk bir inektir</Text><BeginOffset>622</BeginOffset><EndOffset>696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk kuş dokuzu yirmi geçe geliyor</Text><BeginOffset>698</BeginOffset><EndOffset>731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk kuş dokuzu yirmi geçe geliyor</Text><BeginOffset>698</BeginOffset><EndOffset>731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akbabalar uçarken sadece yere değil, birbirlerine de bakarlar</Text><BeginOffset>733</BeginOffset><EndOffset>794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uçarken</Text><BeginOffset>743</BeginOffset><EndOffset>750</EndOffset></Span></Conn>
    <Arg1><Span><Text>sadece yere değil, birbirlerine de bakarlar</Text><BeginOffset>751</BeginOffset><EndOffset>794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uçarken</Text><BeginOffset>743</BeginOffset><EndOffset>750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Akbabalar uçarken sadece yere değil, birbirlerine de bakarlar</Text><BeginOffset>733</BeginOffset><EndOffset>794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesi alçalmaya başlayınca komşuları onu takip eder ve haber gökyüzünde elli kilometre boyunca yayılır</Text><BeginOffset>796</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>817</BeginOffset><EndOffset>827</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşuları onu takip eder</Text><BeginOffset>828</BeginOffset><EndOffset>852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir tanesi alçalmaya başlayınca</Text><BeginOffset>796</BeginOffset><EndOffset>827</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>853</BeginOffset><EndOffset>855</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşuları onu takip eder</Text><BeginOffset>828</BeginOffset><EndOffset>852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haber gökyüzünde elli kilometre boyunca yayılır</Text><BeginOffset>856</BeginOffset><EndOffset>903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Bir tanesi alçalmaya başlayınca komşuları onu takip eder ve haber gökyüzünde elli kilometre boyunca yayılır</Text><BeginOffset>796</BeginOffset><EndOffset>903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saat onda burada yüz yirmi kuş var</Text><BeginOffset>905</BeginOffset><EndOffset>939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>941</BeginOffset><EndOffset>943</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saat onda burada yüz yirmi kuş var</Text><BeginOffset>905</BeginOffset><EndOffset>939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>saat on birde geriye kalan şey bu: temiz, beyaz, neredeyse müzelik bir iskelet</Text><BeginOffset>944</BeginOffset><EndOffset>1022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ve saat on birde geriye kalan şey bu: temiz, beyaz, neredeyse müzelik bir iskelet</Text><BeginOffset>941</BeginOffset><EndOffset>1022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı ceset kendi haline bırakılsaydı, üç hafta boyunca sineklere, farelere ve aşağıdaki köyün içme suyuna mikrop dağıtacaktı</Text><BeginOffset>1024</BeginOffset><EndOffset>1148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bırakılsaydı</Text><BeginOffset>1048</BeginOffset><EndOffset>1060</EndOffset></Span></Conn>
    <Arg1><Span><Text>üç hafta boyunca sineklere, farelere ve aşağıdaki köyün içme suyuna mikrop dağıtacaktı</Text><BeginOffset>1062</BeginOffset><EndOffset>1148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi haline bırakılsaydı</Text><BeginOffset>1035</BeginOffset><EndOffset>1060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aynı ceset kendi haline bırakılsaydı, üç hafta boyunca sineklere, farelere ve aşağıdaki köyün içme suyuna mikrop dağıtacaktı</Text><BeginOffset>1024</BeginOffset><EndOffset>1148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki kuşlar neden hasta olmuyor</Text><BeginOffset>1150</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neden</Text><BeginOffset>1162</BeginOffset><EndOffset>1167</EndOffset></Span></Conn>
    <Arg1><Span><Text>Cevap midelerinde saklı</Text><BeginOffset>1183</BeginOffset><EndOffset>1206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki kuşlar neden hasta olmuyor</Text><BeginOffset>1150</BeginOffset><EndOffset>1181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cevap midelerinde saklı</Text><BeginOffset>1183</BeginOffset><EndOffset>1206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir akbabanın mide sıvısı, arabanızın aküsündeki asitle yarışacak güçtedir ve bizi öldürebilecek bakterilerin çoğunu birkaç dakika içinde parçalamaktadır</Text><BeginOffset>1208</BeginOffset><EndOffset>1361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1283</BeginOffset><EndOffset>1285</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir akbabanın mide sıvısı, arabanızın aküsündeki asitle yarışacak güçtedir</Text><BeginOffset>1208</BeginOffset><EndOffset>1282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizi öldürebilecek bakterilerin çoğunu birkaç dakika içinde parçalamaktadır</Text><BeginOffset>1286</BeginOffset><EndOffset>1361</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir akbabanın mide sıvısı, arabanızın aküsündeki asitle yarışacak güçtedir ve bizi öldürebilecek bakterilerin çoğunu birkaç dakika içinde parçalamaktadır</Text><BeginOffset>1208</BeginOffset><EndOffset>1361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diğer leş yiyiciler, örneğin köpekler ve sıçanlar, hastalığı alıp başka yerlere taşırlar</Text><BeginOffset>1363</BeginOffset><EndOffset>1451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>1424</BeginOffset><EndOffset>1428</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka yerlere taşırlar</Text><BeginOffset>1429</BeginOffset><EndOffset>1451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalığı alıp</Text><BeginOffset>1414</BeginOffset><EndOffset>1428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1460</BeginOffset><EndOffset>1463</EndOffset></Span></Conn>
    <Arg1><Span><Text>Diğer leş yiyiciler, örneğin köpekler ve sıçanlar, hastalığı alıp başka yerlere taşırlar</Text><BeginOffset>1363</BeginOffset><EndOffset>1451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akbaba</Text><BeginOffset>1453</BeginOffset><EndOffset>1459</EndOffset></Span><Span><Text>bir çıkmaz sokaktır</Text><BeginOffset>1464</BeginOffset><EndOffset>1483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Akbaba ise bir çıkmaz sokaktır</Text><BeginOffset>1453</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçine giren hastalık orada biter</Text><BeginOffset>1485</BeginOffset><EndOffset>1517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Başka bir deyişle</Text><BeginOffset>1519</BeginOffset><EndOffset>1536</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akbaba ise bir çıkmaz sokaktır. İçine giren hastalık orada biter</Text><BeginOffset>1453</BeginOffset><EndOffset>1517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başımızın üzerinde güneş enerjisiyle çalışan, maaş istemeyen ve hiç grev yapmayan bir tıbbi atık tesisi dolaşıyor</Text><BeginOffset>1538</BeginOffset><EndOffset>1651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1599</BeginOffset><EndOffset>1601</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başka bir deyişle, başımızın üzerinde güneş enerjisiyle çalışan, maaş istemeyen</Text><BeginOffset>1519</BeginOffset><EndOffset>1598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç grev yapmayan bir tıbbi atık tesisi dolaşıyor</Text><BeginOffset>1602</BeginOffset><EndOffset>1651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Başka bir deyişle, başımızın üzerinde güneş enerjisiyle çalışan, maaş istemeyen ve hiç grev yapmayan bir tıbbi atık tesisi dolaşıyor</Text><BeginOffset>1519</BeginOffset><EndOffset>1651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunun değerini, onu kaybettiğimiz zaman anladım</Text><BeginOffset>1653</BeginOffset><EndOffset>1704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>1691</BeginOffset><EndOffset>1696</EndOffset></Span></Conn>
    <Arg1><Span><Text>anladım</Text><BeginOffset>1697</BeginOffset><EndOffset>1704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun değerini, onu kaybettiğimiz</Text><BeginOffset>1657</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben bunun değerini, onu kaybettiğimiz zaman anladım</Text><BeginOffset>1653</BeginOffset><EndOffset>1704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalıştığım kanyonda beş yüz kuşluk bir koloni vardı</Text><BeginOffset>1706</BeginOffset><EndOffset>1757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çalıştığım kanyonda beş yüz kuşluk bir koloni vardı</Text><BeginOffset>1706</BeginOffset><EndOffset>1757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On iki yıl önce bir çoban, kuzularını kapan bir kurdu öldürmek için ölü bir koyunun içine tarım ilacı doldurdu</Text><BeginOffset>1759</BeginOffset><EndOffset>1869</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1822</BeginOffset><EndOffset>1826</EndOffset></Span></Conn>
    <Arg1><Span><Text>ölü bir koyunun içine tarım ilacı doldurdu</Text><BeginOffset>1827</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuzularını kapan bir kurdu öldürmek</Text><BeginOffset>1786</BeginOffset><EndOffset>1821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>On iki yıl önce bir çoban, kuzularını kapan bir kurdu öldürmek için ölü bir koyunun içine tarım ilacı doldurdu</Text><BeginOffset>1759</BeginOffset><EndOffset>1869</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurt hiç gelmedi</Text><BeginOffset>1871</BeginOffset><EndOffset>1887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>1889</BeginOffset><EndOffset>1894</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kurt hiç gelmedi</Text><BeginOffset>1871</BeginOffset><EndOffset>1887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size az önce anlattığım o harika haberleşme sistemi kusursuz bir şekilde çalıştı</Text><BeginOffset>1895</BeginOffset><EndOffset>1975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ancak size az önce anlattığım o harika haberleşme sistemi kusursuz bir şekilde çalıştı</Text><BeginOffset>1889</BeginOffset><EndOffset>1975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğrafı ertesi sabah çektim ve ona hâlâ uzun süre bakamıyorum</Text><BeginOffset>1977</BeginOffset><EndOffset>2043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2010</BeginOffset><EndOffset>2012</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu fotoğrafı ertesi sabah çektim</Text><BeginOffset>1977</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona hâlâ uzun süre bakamıyorum</Text><BeginOffset>2013</BeginOffset><EndOffset>2043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu fotoğrafı ertesi sabah çektim ve ona hâlâ uzun süre bakamıyorum</Text><BeginOffset>1977</BeginOffset><EndOffset>2043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek bir öğleden sonrada üç yüz kırk kuş kaybettik</Text><BeginOffset>2045</BeginOffset><EndOffset>2094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tek bir öğleden sonrada üç yüz kırk kuş kaybettik</Text><BeginOffset>2045</BeginOffset><EndOffset>2094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir akbaba yılda sadece bir yumurta bırakır; bu da böyle bir kaybın onlarca yıl kapanmayacağı anlamına gelir</Text><BeginOffset>2096</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>anlamına gelir</Text><BeginOffset>2190</BeginOffset><EndOffset>2204</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir akbaba yılda sadece bir yumurta bırakır</Text><BeginOffset>2096</BeginOffset><EndOffset>2139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu da böyle bir kaybın onlarca yıl kapanmayacağı anlamına gelir</Text><BeginOffset>2141</BeginOffset><EndOffset>2204</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir akbaba yılda sadece bir yumurta bırakır; bu da böyle bir kaybın onlarca yıl kapanmayacağı anlamına gelir</Text><BeginOffset>2096</BeginOffset><EndOffset>2204</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki yıllarda olanları bu grafikte görebilirsiniz</Text><BeginOffset>2206</BeginOffset><EndOffset>2258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonraki yıllarda olanları bu grafikte görebilirsiniz</Text><BeginOffset>2206</BeginOffset><EndOffset>2258</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mavi çizgi akbabaları, turuncu çizgi başıboş köpekleri göstermektedir</Text><BeginOffset>2260</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Mavi çizgi akbabaları, turuncu çizgi başıboş köpekleri göstermektedir</Text><BeginOffset>2260</BeginOffset><EndOffset>2329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada birdenbire tonlarca sahipsiz et olduğu için köpeklerin sayısı dörde katlandı</Text><BeginOffset>2331</BeginOffset><EndOffset>2414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2377</BeginOffset><EndOffset>2381</EndOffset></Span></Conn>
    <Arg1><Span><Text>köpeklerin sayısı dörde katlandı</Text><BeginOffset>2382</BeginOffset><EndOffset>2414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ortada birdenbire tonlarca sahipsiz et olduğu</Text><BeginOffset>2331</BeginOffset><EndOffset>2376</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2455</BeginOffset><EndOffset>2457</EndOffset></Span></Conn>
    <Arg1><Span><Text>köpeklerin sayısı dörde katlandı</Text><BeginOffset>2382</BeginOffset><EndOffset>2414</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçe hastanesine gelen ısırık vakaları</Text><BeginOffset>2416</BeginOffset><EndOffset>2454</EndOffset></Span><Span><Text>aynı hızla arttı</Text><BeginOffset>2458</BeginOffset><EndOffset>2474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İlçe hastanesine gelen ısırık vakaları da aynı hızla arttı</Text><BeginOffset>2416</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye ölü hayvanları toplamak ve yakmak için iki kamyon almak zorunda kaldı</Text><BeginOffset>2476</BeginOffset><EndOffset>2554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2509</BeginOffset><EndOffset>2511</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye ölü hayvanları toplamak</Text><BeginOffset>2476</BeginOffset><EndOffset>2508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yakmak için</Text><BeginOffset>2512</BeginOffset><EndOffset>2523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2519</BeginOffset><EndOffset>2523</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kamyon almak zorunda kaldı</Text><BeginOffset>2524</BeginOffset><EndOffset>2554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ölü hayvanları toplamak ve yakmak</Text><BeginOffset>2485</BeginOffset><EndOffset>2518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2556</BeginOffset><EndOffset>2558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye ölü hayvanları toplamak ve yakmak için iki kamyon almak zorunda kaldı</Text><BeginOffset>2476</BeginOffset><EndOffset>2554</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işin en acı tarafı, köpek sürüleri o kurdun hayal bile edemeyeceği kadar çok kuzu öldürdü</Text><BeginOffset>2559</BeginOffset><EndOffset>2648</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>2650</BeginOffset><EndOffset>2662</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ortada birdenbire tonlarca sahipsiz et olduğu için köpeklerin sayısı dörde katlandı. İlçe hastanesine gelen ısırık vakaları da aynı hızla arttı. Belediye ölü hayvanları toplamak ve yakmak için iki kamyon almak zorunda kaldı. Ve işin en acı tarafı, köpek sürüleri o kurdun hayal bile edemeyeceği kadar çok kuzu öldürdü</Text><BeginOffset>2331</BeginOffset><EndOffset>2648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o bir avuç zehrin vadiye maliyeti yılda yaklaşık yarım milyon dolar oldu</Text><BeginOffset>2664</BeginOffset><EndOffset>2736</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonuç olarak, o bir avuç zehrin vadiye maliyeti yılda yaklaşık yarım milyon dolar oldu</Text><BeginOffset>2650</BeginOffset><EndOffset>2736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O çobandan uzun süre nefret ettim</Text><BeginOffset>2738</BeginOffset><EndOffset>2771</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>2773</BeginOffset><EndOffset>2778</EndOffset></Span></Conn>
    <Arg1><Span><Text>O çobandan uzun süre nefret ettim</Text><BeginOffset>2738</BeginOffset><EndOffset>2771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir gün onunla çay içmeye gittim ve karşımda bir canavar bulamadım</Text><BeginOffset>2779</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2812</BeginOffset><EndOffset>2814</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra bir gün onunla çay içmeye gittim</Text><BeginOffset>2773</BeginOffset><EndOffset>2811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşımda bir canavar bulamadım</Text><BeginOffset>2815</BeginOffset><EndOffset>2845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>ve karşımda bir canavar bulamadım</Text><BeginOffset>2812</BeginOffset><EndOffset>2845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir gecede yıllık gelirinin üçte birini kaybetmiş, üç kez dilekçe yazmış ve hiç cevap alamamış bir adam buldum</Text><BeginOffset>2847</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2920</BeginOffset><EndOffset>2922</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gecede yıllık gelirinin üçte birini kaybetmiş, üç kez dilekçe yazmış</Text><BeginOffset>2847</BeginOffset><EndOffset>2919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiç cevap alamamış bir adam buldum</Text><BeginOffset>2923</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>2959</BeginOffset><EndOffset>2968</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir gecede yıllık gelirinin üçte birini kaybetmiş, üç kez dilekçe yazmış ve hiç cevap alamamış bir adam buldum</Text><BeginOffset>2847</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>broşür dağıtmayı bıraktık</Text><BeginOffset>2969</BeginOffset><EndOffset>2994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2996</BeginOffset><EndOffset>3008</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu yüzden broşür dağıtmayı bıraktık</Text><BeginOffset>2959</BeginOffset><EndOffset>2994</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çobanlara elektrikli çitler ve iyi eğitilmiş bekçi köpekleri ve kayıpları bir hafta içinde ödeyen bir fon sağladık</Text><BeginOffset>3009</BeginOffset><EndOffset>3123</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>3125</BeginOffset><EndOffset>3131</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine çobanlara elektrikli çitler ve iyi eğitilmiş bekçi köpekleri ve kayıpları bir hafta içinde ödeyen bir fon sağladık</Text><BeginOffset>2996</BeginOffset><EndOffset>3123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi kuşun sırtına küçük vericiler taktık</Text><BeginOffset>3132</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ayrıca yirmi kuşun sırtına küçük vericiler taktık</Text><BeginOffset>3125</BeginOffset><EndOffset>3174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir kuş yerde çok uzun süre hareketsiz kalırsa, telefonuma bir alarm geliyor</Text><BeginOffset>3176</BeginOffset><EndOffset>3257</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>kalırsa</Text><BeginOffset>3220</BeginOffset><EndOffset>3227</EndOffset></Span></Conn>
    <Arg1><Span><Text>telefonuma bir alarm geliyor</Text><BeginOffset>3229</BeginOffset><EndOffset>3257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bir kuş yerde çok uzun süre hareketsiz kalırsa</Text><BeginOffset>3176</BeginOffset><EndOffset>3227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu sayede</Text><BeginOffset>3259</BeginOffset><EndOffset>3268</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer bir kuş yerde çok uzun süre hareketsiz kalırsa, telefonuma bir alarm geliyor</Text><BeginOffset>3176</BeginOffset><EndOffset>3257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zehirli bir leşe diğerleri inmeden önce ulaşabiliyoruz</Text><BeginOffset>3269</BeginOffset><EndOffset>3323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>önce</Text><BeginOffset>3304</BeginOffset><EndOffset>3308</EndOffset></Span></Conn>
    <Arg1><Span><Text>ulaşabiliyoruz</Text><BeginOffset>3309</BeginOffset><EndOffset>3323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sayede zehirli bir leşe diğerleri inmeden</Text><BeginOffset>3259</BeginOffset><EndOffset>3303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu sayede zehirli bir leşe diğerleri inmeden önce ulaşabiliyoruz</Text><BeginOffset>3259</BeginOffset><EndOffset>3323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O alarmlara en hızlı koşan gönüllümüzün kim olduğunu tahmin edebilirsiniz</Text><BeginOffset>3325</BeginOffset><EndOffset>3398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O alarmlara en hızlı koşan gönüllümüzün kim olduğunu tahmin edebilirsiniz</Text><BeginOffset>3325</BeginOffset><EndOffset>3398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bahar kanyonda iki yüz on kuş saydık</Text><BeginOffset>3400</BeginOffset><EndOffset>3439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu bahar kanyonda iki yüz on kuş saydık</Text><BeginOffset>3400</BeginOffset><EndOffset>3439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu hâlâ beş yüz değil, ama altı yıldır tek bir zehirlenme yaşanmadı</Text><BeginOffset>3441</BeginOffset><EndOffset>3508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>3464</BeginOffset><EndOffset>3467</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu hâlâ beş yüz değil</Text><BeginOffset>3441</BeginOffset><EndOffset>3462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yıldır tek bir zehirlenme yaşanmadı</Text><BeginOffset>3468</BeginOffset><EndOffset>3508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu hâlâ beş yüz değil, ama altı yıldır tek bir zehirlenme yaşanmadı</Text><BeginOffset>3441</BeginOffset><EndOffset>3508</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doğada ve toplumda, en gerekli işler çoğu zaman bakmamayı tercih ettiklerimiz tarafından yapılır</Text><BeginOffset>3510</BeginOffset><EndOffset>3606</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Doğada ve toplumda, en gerekli işler çoğu zaman bakmamayı tercih ettiklerimiz tarafından yapılır</Text><BeginOffset>3510</BeginOffset><EndOffset>3606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onları ancak işe gelmedikleri gün fark ederiz</Text><BeginOffset>3608</BeginOffset><EndOffset>3653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onları ancak işe gelmedikleri gün fark ederiz</Text><BeginOffset>3608</BeginOffset><EndOffset>3653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden bir akbabayı güzel bulmanızı beklemiyorum</Text><BeginOffset>3655</BeginOffset><EndOffset>3703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Sizden bir akbabayı güzel bulmanızı beklemiyorum</Text><BeginOffset>3655</BeginOffset><EndOffset>3703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece, bir dahaki sefere gökyüzünde dönen o siyah noktaları gördüğünüzde, içinizden küçük bir teşekkür edin</Text><BeginOffset>3705</BeginOffset><EndOffset>3813</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüğünüzde</Text><BeginOffset>3766</BeginOffset><EndOffset>3778</EndOffset></Span></Conn>
    <Arg1><Span><Text>içinizden küçük bir teşekkür edin</Text><BeginOffset>3780</BeginOffset><EndOffset>3813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece, bir dahaki sefere gökyüzünde dönen o siyah noktaları gördüğünüzde</Text><BeginOffset>3705</BeginOffset><EndOffset>3778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3815</BeginOffset><EndOffset>3817</EndOffset></Span></Conn>
    <Arg1><Span><Text>içinizden küçük bir teşekkür edin</Text><BeginOffset>3780</BeginOffset><EndOffset>3813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belki, ne olur ne olmaz, biraz hareket edin</Text><BeginOffset>3818</BeginOffset><EndOffset>3861</EndOffset></Span></Arg2>
  </Relation>
</Document>
